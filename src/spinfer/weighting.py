"""Sequence weights that discount near-duplicates (Weigt et al., PNAS 106, 67, 2009)."""

from dataclasses import replace

import numpy as np

from spinfer.errors import require
from spinfer.jit import inlined, kernel
from spinfer.machine import in_parallel, spans
from spinfer.samples import Samples

DEFAULT_IDENTITY = 0.8
RUN = 248  # columns whose matches are counted in bytes, which fill the most vector lanes


def weighted(samples: Samples, identity: float | None = None) -> Samples:
    """Weigh each row by 1 over the number of rows at least `identity` alike, gaps included.

    The default is 0.8 for alignments. Other data, and an identity of 0, get no weights.
    """
    if identity is None:
        identity = DEFAULT_IDENTITY if samples.is_alignment and samples.weights is None else 0
    require(0 <= identity <= 1, f"identity must lie between 0 and 1, not {identity}")
    if not identity:
        return samples
    require(samples.n < 2**16, "identity weights take fewer than 65,536 columns")
    needed = int(np.ceil(identity * samples.n - 1e-9))
    states = samples.by_sample
    neighbours = np.ones(samples.count)
    blocks = spans(samples.count, 512)[::-1]
    for counts in in_parallel(
        lambda block: _count_neighbours(states[: block.stop], block.start, needed),
        blocks,
        "weights",
    ):
        neighbours[: len(counts)] += counts
    return replace(samples, weights=1 / neighbours)


@kernel
def _count_neighbours(states: np.ndarray, start: int, needed: int) -> np.ndarray:
    """For each row, its close pairs among those whose later row is `start` or beyond."""
    count, n = states.shape
    block, width = states[start:].T.copy(), count - start
    counts, matches = np.zeros(count, np.int32), np.empty(width, np.uint16)
    in_block, in_run = counts[start:], np.empty(width, np.uint8)
    for s in range(count):
        matches[:] = 0
        for j in range(0, n, RUN):
            _count_matches(states[s, j : j + RUN], block[j:], in_run)
            for t in range(width):
                matches[t] += in_run[t]
        matches[: max(s + 1 - start, 0)] = 0
        close = 0
        for t in range(width):
            in_block[t] += matches[t] >= needed
            close += matches[t] >= needed
        counts[s] += close
    return counts


@inlined
def _count_matches(symbols: np.ndarray, columns: np.ndarray, matches: np.ndarray) -> None:
    matches[:] = 0
    whole = len(symbols) // 8 * 8
    for j in range(0, whole, 8):
        lines, eight = columns[j:], symbols[j:]
        for t in range(len(matches)):
            same = matches[t]
            for k in range(8):
                same = np.uint8(same + (lines[k, t] == eight[k]))
            matches[t] = same
    for j in range(whole, len(symbols)):
        for t in range(len(matches)):
            matches[t] += columns[j, t] == symbols[j]
