"""Exact, independent samples of ferromagnets by random-cluster coupling from the past.

Propp and Wilson, Random Struct. Alg. 9, 223 (1996). With p = 1 − e^(−J/T), the heat-bath update
opens an edge if u < p/(p + q(1 − p)), closes it if u ≥ p, and in between opens it only if its ends
are already connected. That is monotone, so when chains started full and empty agree, all do.
"""

from typing import NamedTuple

import numpy as np
from scipy import sparse

from spinfer.errors import require
from spinfer.jit import inlined, kernel
from spinfer.machine import in_parallel, spans
from spinfer.sampling.counter import random_bits, uniform
from spinfer.sampling.forest import VERTEX_BITS, connected, join, root, stamp_at
from spinfer.streams import derive_seed

PILOT_RUNS = 24
PILOT_SWEEPS = 2048


class Bonds(NamedTuple):
    ends: np.ndarray  # edges × 2, as forest labels
    possible: np.ndarray  # p, relative to the largest p
    certain: np.ndarray  # p/(p + q(1 − p)), likewise
    mean_skip: float  # sweeps visit only the edges with u below the largest p
    labels: np.ndarray  # the forest label of each variable


def sample_exactly(
    couplings: sparse.csr_array, q: int, count: int, seed: int, first: int = 0
) -> np.ndarray:
    """Samples `first` to `first + count` of the Potts model with these couplings J/T ≥ 0."""
    bonds = _bonds(couplings, q)
    depth = _pilot(bonds, q, seed)
    key = np.uint64(derive_seed(seed, "exact samples"))
    states = np.empty((count, len(bonds.labels)), np.uint8)
    batch = max(1, 2**18 // (depth * len(bonds.labels)))
    in_parallel(
        lambda rows: _sample(bonds, q, key, first + rows.start, depth, states[rows]),
        spans(count, batch),
        "sampling",
    )
    return states


def _bonds(couplings: sparse.csr_array, q: int) -> Bonds:
    n = couplings.shape[0]
    require(n < 2**VERTEX_BITS, f"exact sampling takes fewer than {2**VERTEX_BITS:,} variables")
    edges = sparse.triu(couplings, 1).tocoo()
    labels = np.random.default_rng(0).permutation(n).astype(np.uint32)
    strongest = edges.data.max(initial=1e-12)
    p, largest = -np.expm1(-edges.data), -np.expm1(-strongest)
    ends = np.column_stack([labels[edges.row], labels[edges.col]])
    return Bonds(ends, p / largest, p / (p + q * (1 - p)) / largest, 1 / strongest, labels)


def _pilot(bonds: Bonds, q: int, seed: int) -> int:
    """How far back to start so that few samples need a second try. No sample depends on it."""
    key = np.uint64(derive_seed(seed, "pilot"))

    def run(index: int) -> int:
        sweeps = _sweeps_to_agree(bonds, key, index)
        require(
            sweeps,
            f"exact sampling would not finish: at q = {q} and n = {len(bonds.labels)} a pilot "
            f"run did not coalesce in {PILOT_SWEEPS:,} sweeps, as happens around a first-order "
            "transition. Use Markov chains: `sampler: chains` in config.yaml, "
            '`--sampler chains` on the command line or `sampler="chains"` in Python',
        )
        return sweeps

    sweeps = in_parallel(run, range(PILOT_RUNS))
    return int(np.quantile(sweeps, 0.85, method="higher"))


@inlined
def _draw_candidates(bonds: Bonds, key: np.uint64, candidates: np.ndarray) -> int:
    """List the edges with u < p, by geometric skips. The low bit marks those sure to open.

    Apart from the sweep, whose unpredictable branches would stall the logarithms.
    """
    edge, draw, count = -1, 0, 0
    while True:
        edge += 1 + int(-np.log(1 - uniform(key, draw)) * bonds.mean_skip)
        if edge >= len(bonds.ends):
            return count
        u = uniform(key, draw + 1)
        candidates[count] = 2 * edge + (u < bonds.certain[edge])
        count += u < bonds.possible[edge]
        draw += 2


@inlined
def _run(bonds: Bonds, key: np.uint64, depth: int, scratch: tuple, finish: bool) -> int:
    """Run both chains from `depth` sweeps ago. Returns the sweeps to agree, or 0 if they do not."""
    ends, edges = bonds.ends, len(bonds.ends)
    lower, upper, candidates = scratch
    for vertex in range(len(lower)):
        lower[vertex] = upper[vertex] = 0
    agreed_after, last_difference = 0, 2 * edges - 1
    for sweep in range(1, depth + 1):
        for k in range(_draw_candidates(bonds, random_bits(key, 1 + depth - sweep), candidates)):
            edge, certain = candidates[k] >> 1, candidates[k] & 1
            time = sweep * edges + edge
            now, expired = stamp_at(time), stamp_at(time - edges)
            a, b = np.uint64(ends[edge, 0]), np.uint64(ends[edge, 1])
            opens = certain == 1 or connected(lower, a, b, expired)
            if opens:
                join(lower, a, b, now, expired)
            if time - edges > last_difference:
                continue  # every edge agrees, so one chain is enough
            if opens or sweep == 1 or connected(upper, a, b, expired):
                join(upper, a, b, now, expired)
                if not opens:
                    last_difference = max(time, last_difference)
        if not agreed_after and last_difference < sweep * edges:
            agreed_after = sweep
            if not finish:
                break
    return agreed_after


@kernel
def _scratch(bonds: Bonds) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    n = len(bonds.labels)
    return np.empty(n, np.uint64), np.empty(n, np.uint64), np.empty(len(bonds.ends), np.int64)


@kernel
def _sweeps_to_agree(bonds: Bonds, key: np.uint64, run: int) -> int:
    return _run(bonds, random_bits(key, run), PILOT_SWEEPS, _scratch(bonds), False)


@kernel
def _sample(
    bonds: Bonds, q: int, key: np.uint64, first: int, first_depth: int, states: np.ndarray
) -> None:
    scratch = _scratch(bonds)
    for row in range(len(states)):
        sample_key = random_bits(key, first + row)
        depth = first_depth
        while not _run(bonds, sample_key, depth, scratch, True):
            depth *= 2  # the same random numbers again; dropping a slow sample would bias the rest
        colour_key = random_bits(sample_key, 0)
        expired = stamp_at(max(depth * len(bonds.possible) - 1, 0))
        for i in range(len(bonds.labels)):
            cluster = root(scratch[0], np.uint64(bonds.labels[i]), expired)
            states[row, i] = int(q * uniform(colour_key, cluster))
