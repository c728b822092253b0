"""Products with the one-hot matrix of some samples, which is never formed."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce

import numpy as np

from spinfer.jit import kernel
from spinfer.machine import even_spans, in_parallel


@dataclass(frozen=True)
class OneHot:
    """Its rows are samples, and its columns the `observed` (variable, state) pairs."""

    states: np.ndarray
    observed: np.ndarray  # a mask over variables × states

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.states), int(self.observed.sum())

    def table(self, vectors: np.ndarray) -> np.ndarray:
        """Vectors as … × variables × states, with zeros where a state is unobserved."""
        table = np.zeros((*vectors.shape[:-1], *self.observed.shape))
        table[..., self.observed] = vectors
        return table

    def dense(self) -> np.ndarray:
        variable, state = self.observed.nonzero()
        return (self.states[:, variable] == state).astype(float)

    def times(self, vector: np.ndarray) -> np.ndarray:
        table = self.table(vector)
        return np.concatenate(self._by_rows(lambda rows: _look_up(self.states[rows], table)))

    def weighted_sum(self, weights: np.ndarray) -> np.ndarray:
        q = self.observed.shape[1]
        return self._summed(lambda rows: _tally(self.states[rows], weights[rows], q))

    def covariance_times(
        self, weights: np.ndarray, mean: np.ndarray, vector: np.ndarray
    ) -> np.ndarray:
        """Cv for the weighted covariance of the rows."""
        table, centre = self.table(vector), (mean * vector).sum()
        return self._summed(lambda rows: _spread(self.states[rows], weights[rows], table, centre))

    def _summed(self, work: Callable[[slice], np.ndarray]) -> np.ndarray:
        return reduce(np.add, self._by_rows(work))[self.observed]

    def _by_rows(self, work: Callable[[slice], np.ndarray]) -> list[np.ndarray]:
        return in_parallel(work, even_spans(len(self.states), self.states.size // 2**20))


@kernel
def _spread(
    states: np.ndarray, weights: np.ndarray, table: np.ndarray, centre: float
) -> np.ndarray:
    return _tally(states, weights * (_look_up(states, table) - centre), table.shape[1])


@kernel
def _tally(states: np.ndarray, weights: np.ndarray, q: int) -> np.ndarray:
    table = np.zeros((states.shape[1], q))
    for s, weight in enumerate(weights):
        for i in range(len(table)):
            table[i, states[s, i]] += weight
    return table


@kernel
def _look_up(states: np.ndarray, table: np.ndarray) -> np.ndarray:
    sums = np.empty(len(states))
    for s in range(len(states)):
        total = 0.0
        for i in range(len(table)):
            total += table[i, states[s, i]]
        sums[s] = total
    return sums
