"""Cluster chains for ferromagnets that cross a first-order transition, which tempering cannot.

This is Swendsen–Wang in a multibondic ensemble (Janke and Kappler, PRL 74, 212, 1995). Spins whose
satisfied couplings sum to S carry N ~ Poisson(S) bonds. At fixed N there is no barrier, and
P(N + 1)/P(N) = ⟨S⟩/(N + 1), so one scan over N gives P(N). A boost g(N) ≥ 1 then fills the valley
between the two phases, and a sweep counts with probability 1/g(N). Errors in g cost only time.
"""

from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.special import softmax

from spinfer.jit import inlined, kernel
from spinfer.machine import in_parallel
from spinfer.sampling.forest import join, root, stamp_at
from spinfer.sampling.hamiltonian import Hamiltonian

SCAN_POINTS = 160
SCAN_SWEEPS = 300


class Edges(NamedTuple):
    first: np.ndarray
    second: np.ndarray
    strength: np.ndarray
    strongest: float


class ClusterChains:
    count = 16

    def __init__(self, model: Hamiltonian, rng: np.random.Generator) -> None:
        upper = sparse.triu(model.couplings, 1).tocoo()
        order = rng.permutation(upper.nnz)
        ends = upper.row[order].astype(np.uint32), upper.col[order].astype(np.uint32)
        self._edges = Edges(*ends, upper.data[order], upper.data.max())
        self._q, self._rngs = model.q, rng.spawn(self.count)
        self.observe, self.work_per_sweep = model.observe, 20.0 * upper.nnz * self.count

        total = upper.data.sum()
        bonds = np.arange(int(total + 10 * total**0.5) + 40)
        grid = np.unique(np.linspace(0, bonds[-1], SCAN_POINTS).astype(int))
        states, satisfied = _scan(self._edges, model.n, model.q, grid, rng)
        self._log_factorial = np.cumsum(np.log(np.maximum(bonds, 1)))
        ratios = np.log(np.interp(bonds[:-1], grid, satisfied))
        log_p = np.append(0, np.cumsum(ratios)) - self._log_factorial
        filled = np.minimum(np.maximum.accumulate(log_p), np.maximum.accumulate(log_p[::-1])[::-1])
        self._log_boost = filled - log_p
        starting_bonds = rng.choice(bonds, self.count, p=softmax(log_p))
        self._states = states[np.searchsorted(grid, starting_bonds)]

    def draw(self, draws: int, interval: int) -> np.ndarray:
        def run(chain: int) -> np.ndarray:
            weights = self._log_boost, self._log_factorial
            state, rng = self._states[chain], self._rngs[chain]
            return _draw(self._edges, self._q, *weights, state, draws, interval, rng)

        label = f"sampling, {interval} sweeps apart"
        return np.stack(in_parallel(run, range(self.count), label), axis=1)


@inlined
def _satisfied(edges: Edges, state: np.ndarray, found: np.ndarray) -> tuple[int, float]:
    count, total = 0, 0.0
    for edge in range(len(found)):
        found[count] = edge
        count += state[edges.first[edge]] == state[edges.second[edge]]
    for k in range(count):
        total += edges.strength[found[k]]
    return count, total


@kernel
def _recolour(
    edges: Edges, q: int, found: np.ndarray, bonds: int, state: np.ndarray, rng: np.random.Generator
) -> None:
    """Scatter bonds over the satisfied edges, by strength, and colour the clusters."""
    forest, expired = np.zeros(len(state), np.uint64), stamp_at(0)
    while bonds:
        position = rng.random() * len(found)
        edge = found[int(position)]
        if (position - int(position)) * edges.strongest < edges.strength[edge]:
            a, b = np.uint64(edges.first[edge]), np.uint64(edges.second[edge])
            join(forest, a, b, stamp_at(1), expired)
            bonds -= 1
    for i in range(len(state) - 1, -1, -1):
        cluster = root(forest, np.uint64(i), expired)
        state[i] = int(q * rng.random()) if cluster == i else state[cluster]


@kernel
def _scan(
    edges: Edges, n: int, q: int, grid: np.ndarray, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """A typical state and ⟨S⟩ at each number of bonds, from ordered to disordered."""
    states, means = np.zeros((len(grid), n), np.uint8), np.full(len(grid), 1e-12)
    state, found = np.zeros(n, np.uint8), np.empty(len(edges.first), np.uint32)
    for point in range(len(grid) - 1, -1, -1):
        for sweep in range(-SCAN_SWEEPS // 4, SCAN_SWEEPS):
            count, total = _satisfied(edges, state, found)
            means[point] += total / SCAN_SWEEPS if sweep >= 0 else 0
            _recolour(edges, q, found[:count], grid[point] if count else 0, state, rng)
        states[point] = state
    return states, means


@kernel
def _draw(
    edges: Edges,
    q: int,
    log_boost: np.ndarray,
    log_factorial: np.ndarray,
    state: np.ndarray,
    draws: int,
    interval: int,
    rng: np.random.Generator,
) -> np.ndarray:
    states, found = np.empty((draws, len(state)), np.uint8), np.empty(len(edges.first), np.uint32)
    choices, counted = np.arange(len(log_boost)), 0
    while counted < draws * interval:
        count, total = _satisfied(edges, state, found)
        bonds = 0
        if count:
            log_p = choices * np.log(total) - log_factorial + log_boost
            log_p -= log_p.max()
            likely = np.flatnonzero(log_p > -36)
            cumulative = np.cumsum(np.exp(log_p[likely]))
            bonds = likely[(cumulative < rng.random() * cumulative[-1]).sum()]
        _recolour(edges, q, found[:count], bonds, state, rng)
        if rng.random() < np.exp(-log_boost[bonds]):
            states[counted // interval] = state
            counted += 1
    return states
