"""Products with the one-hot matrix of some samples, which is never formed."""

from collections.abc import Callable
from dataclasses import dataclass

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
        return self._tallied(lambda rows: weights[rows].astype(float))

    def covariance_times(
        self, weights: np.ndarray, mean: np.ndarray, vector: np.ndarray
    ) -> np.ndarray:
        """Cv for the weighted covariance of the rows, in one pass over them."""
        table, centre = self.table(vector), (mean * vector).sum()
        return self._tallied(
            lambda rows: weights[rows] * (_look_up(self.states[rows], table) - centre)
        )

    def _tallied(self, weights_of: Callable[[slice], np.ndarray]) -> np.ndarray:
        q = self.observed.shape[1]
        parts = self._by_rows(lambda rows: _tally(self.states[rows], weights_of(rows), q))
        return np.sum(parts, axis=0)[self.observed]

    def _by_rows(self, work: Callable[[slice], np.ndarray]) -> list[np.ndarray]:
        return in_parallel(work, even_spans(len(self.states), self.states.size // 2**20))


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
