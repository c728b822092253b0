"""Joint frequencies of pairs of variables, from which every pairwise statistic follows."""

from collections.abc import Callable
from functools import partial

import numpy as np

from spinfer.jit import kernel
from spinfer.machine import in_parallel, spans
from spinfer.samples import Samples
from spinfer.triangles import for_rows
from spinfer.vector_math import popcount

MAX_STATES_FOR_BITS = 12  # bit sets cost (q − 1)²/64 per sample, and histograms at most 1

Counter = Callable[[np.ndarray], None]  # fills the joint frequencies of one variable


def for_each_variable(samples: Samples, use: Callable[[int, np.ndarray], None]) -> np.ndarray:
    """Call `use(i, joint)`, where joint[j, a, b] is the frequency of s_i = a and s_j = b, j ≤ i.

    One variable at a time, so that the n²q² joint frequencies never exist at once. Returns the
    single frequencies.
    """
    by_bits = samples.weights is None and samples.q <= MAX_STATES_FOR_BITS
    count = _bit_counter(samples) if by_bits else _histogram_counter(samples)
    singles = np.empty((samples.n, samples.q))

    def run(i: int) -> None:
        joint = np.zeros((i + 1, samples.q, samples.q))
        count(joint)
        singles[i] = joint[i].diagonal()
        use(i, joint)

    for_rows(run, samples.n, "counting pairs")
    return singles


def _bit_counter(samples: Samples) -> Counter:
    columns = samples.by_variable
    bits = np.zeros((samples.n, samples.q - 1, -(-samples.count // 512) * 64), np.uint8)

    def pack(some: slice) -> None:
        for a in range(1, samples.q):
            packed = np.packbits(columns[some] == a, axis=1)
            bits[some, a - 1, : packed.shape[1]] = packed

    in_parallel(pack, spans(samples.n, 256))
    words = bits.view(np.uint64)
    return partial(_count_bits, words, np.bitwise_count(words).sum(-1, float), samples.count)


def _histogram_counter(samples: Samples) -> Counter:
    """Where states are few, several variables share a byte, so one addition counts them all."""
    q, columns, group = samples.q, samples.by_variable, 1
    while q ** (group + 1) <= min(256, samples.count / (4 * q * (group + 1))):
        group += 1
    shares = samples.row_weights / samples.effective_count
    if group == 1:
        return lambda joint: _count_histograms(columns[len(joint) - 1], columns, shares, joint)

    codes = columns[::group].copy()
    for k in range(1, group):
        codes[: len(columns[k::group])] += columns[k::group] * np.uint8(q**k)
    digits = (np.arange(q**group) // q ** np.arange(group)[:, None] % q).astype(np.uint8)

    def count(joint: np.ndarray) -> None:
        tables = np.zeros((-(-len(joint) // group), q, q**group))
        _count_histograms(columns[len(joint) - 1], codes, shares, tables)
        _ungroup(tables, digits, joint)

    return count


@kernel
def _count_bits(bits: np.ndarray, totals: np.ndarray, count: int, joint: np.ndarray) -> None:
    i, states = len(joint) - 1, bits.shape[1]
    for j in range(i + 1):
        joint[j, 0, 0] = count
    for a in range(states):
        for j in range(i + 1):
            joint[j, 0, 0] -= totals[i, a] + totals[j, a]
            joint[j, a + 1, 0], joint[j, 0, a + 1] = totals[i, a], totals[j, a]
    for a in range(states):
        for b in range(states):
            for j in range(i + 1):
                both = 0
                for word in range(bits.shape[2]):
                    both += popcount(bits[i, a, word] & bits[j, b, word])
                joint[j, a + 1, b + 1] = both
                joint[j, a + 1, 0] -= both
                joint[j, 0, b + 1] -= both
                joint[j, 0, 0] += both
    cells = joint.reshape(-1)
    for k in range(len(cells)):
        cells[k] /= count


@kernel
def _count_histograms(
    column: np.ndarray, others: np.ndarray, shares: np.ndarray, tables: np.ndarray
) -> None:
    cells = tables.reshape(len(tables), -1)
    rows = column.astype(np.uint32) * np.uint32(tables.shape[2])
    whole = len(tables) // 4 * 4  # four at once hide the wait between additions to one cell
    for j in range(0, whole, 4):
        for s in range(len(shares)):
            row, share = np.uint64(rows[s]), shares[s]
            for k in range(4):
                cells[np.uint64(j + k), row + others[np.uint64(j + k), s]] += share
    for j in range(whole, len(tables)):
        for s in range(len(shares)):
            cells[j, rows[s] + others[j, s]] += shares[s]


@kernel
def _ungroup(tables: np.ndarray, digits: np.ndarray, joint: np.ndarray) -> None:
    for j in range(len(joint)):
        table, state_of = tables[j // len(digits)], digits[j % len(digits)]
        for code in range(len(state_of)):
            for own in range(len(table)):
                joint[j, own, state_of[code]] += table[own, code]
