"""An approximate inverse of the pseudolikelihood's Hessian.

Scaled by its diagonal, the Hessian acts on a matrix of couplings G about as (CG + GC)/2, with C
the variables' correlation matrix. Below a transition, a few modes of C are hundreds of times
stiffer than the rest. Those are inverted exactly, and the rest count as alike.
"""

from functools import reduce

import numpy as np

from spinfer.jit import kernel
from spinfer.machine import in_parallel, spans
from spinfer.one_hot import OneHot
from spinfer.samples import Samples
from spinfer.vector_math import f32

MODES = 16


class Preconditioner:
    """For vectors of fields, then a table for each pair i > j. A spin's table is 1 × 1."""

    def __init__(
        self, samples: Samples, singles: np.ndarray, penalty: float, curvature: np.ndarray
    ) -> None:
        values, modes = _leading_modes(samples, singles, penalty)
        rest = max((len(modes) - values.sum()) / (len(modes) - len(values)), 1e-4)
        stiffness = np.maximum(values / rest, 1)
        self._scale, self._modes = curvature**-0.5, modes.astype(f32)
        self._states = len(modes) // samples.n
        self._blocks = spans(samples.n, 128 // self._states)
        # What to take from the parts of G with one index along a mode, and with both.
        self._along_one = 1 - 2 / (stiffness + 1)
        both = 2 / (stiffness + stiffness[:, None]) - 1
        self._along_both = both + self._along_one + self._along_one[:, None]

    def __call__(self, vector: np.ndarray) -> None:
        """In place."""
        vector *= self._scale
        self._soften(vector[len(self._modes) :].reshape(-1, self._states, self._states))
        vector *= self._scale

    def _soften(self, tables: np.ndarray) -> None:
        modes, m = self._modes, self._states

        def project(block: slice) -> np.ndarray:
            rows = _rows(tables, block.start, block.stop)
            own = slice(block.start * m, block.stop * m)
            part = np.zeros_like(modes)
            part[: own.stop] = rows.T @ modes[own]
            part[own] += rows @ modes[: own.stop]
            return part

        projected = reduce(np.add, in_parallel(project, self._blocks))
        counted_twice = modes @ (self._along_both * (modes.T @ projected))
        excess = projected * self._along_one - counted_twice / 2
        left, right = np.hstack([excess, modes], dtype=f32), np.hstack([modes, excess], dtype=f32)

        def subtract(block: slice) -> None:
            rows = left[block.start * m : block.stop * m] @ right[: block.stop * m].T
            _subtract_rows(tables, block.start, block.stop, rows)

        in_parallel(subtract, self._blocks)


def _leading_modes(
    samples: Samples, singles: np.ndarray, penalty: float
) -> tuple[np.ndarray, np.ndarray]:
    """Roughly, by subspace iteration. States so rare that the penalty holds them count for less."""
    coded = np.ones(singles.shape, bool)
    coded[:, 0] = samples.q > 2
    one_hot, mean = OneHot(samples.by_sample, coded), singles[coded]
    shares, variance = samples.row_weights / samples.effective_count, mean * (1 - mean)
    held = penalty / (samples.effective_count * variance.mean() * (4 if samples.q == 2 else 1))
    scale = (variance + held) ** -0.5

    def times(vector: np.ndarray) -> np.ndarray:
        scaled = scale * vector
        return scale * (one_hot.covariance_times(shares, mean, scaled) + held * scaled)

    images = np.random.default_rng(0).standard_normal((len(mean), min(MODES, len(mean) // 2)))
    for _ in range(4):
        basis = np.linalg.qr(images)[0]
        images = np.apply_along_axis(times, 0, basis)
    values, mixing = np.linalg.eigh(basis.T @ images)
    return values, basis @ mixing


@kernel
def _rows(tables: np.ndarray, start: int, stop: int) -> np.ndarray:
    """The rows of variables `start` to `stop` in the lower triangle of the matrix of couplings."""
    m = tables.shape[1]
    rows = np.zeros((stop - start, m, stop, m), f32)
    for i in range(start, stop):
        own, row = tables[i * (i - 1) // 2 :], rows[i - start]
        for j in range(i):
            for a in range(m):
                for b in range(m):
                    row[a, j, b] = own[j, a, b]
    return rows.reshape(-1, stop * m)


@kernel
def _subtract_rows(tables: np.ndarray, start: int, stop: int, matrix: np.ndarray) -> None:
    m = tables.shape[1]
    rows = matrix.reshape(stop - start, m, stop, m)
    for i in range(start, stop):
        own, row = tables[i * (i - 1) // 2 :], rows[i - start]
        for j in range(i):
            for a in range(m):
                for b in range(m):
                    own[j, a, b] -= row[a, j, b]
