"""The flat directions of a landscape.

The effective potential is finite only along the range of the covariance C, where its Hessian is
C⁻¹ + D, with D the prior's curvature. So the flattest directions are the leading eigenvectors of
C(I + DC)⁻¹, and null vectors of C are infinitely stiff, never flat.
"""

from collections.abc import Callable
from functools import partial

import numpy as np
from scipy.linalg import eigh
from scipy.sparse.linalg import LinearOperator, cg, eigsh

from spinfer.landscapes.fixed_point import Landscape
from spinfer.machine import serial_blas

DENSE_LIMIT = 300


def flat_directions(landscape: Landscape, count: int) -> tuple[np.ndarray, np.ndarray]:
    """The smallest eigenvalues of the Hessian, and their unit vectors as rows."""
    curvature = landscape.prior_curvature
    if min(landscape.one_hot.shape) <= max(DENSE_LIMIT, 3 * count):
        variances, basis = _whole_range(landscape)
    else:
        variances, basis = _leading(landscape.covariance_times, len(curvature), count)
        # C's eigenvectors are the Hessian's only so far as D is a multiple of the identity.
        if variances.max() * np.ptp(curvature) > 1e-3:
            compliances, basis = _leading(partial(_compliance, landscape), len(curvature), count)
            return 1 / compliances[::-1], _oriented(basis[:, ::-1].T)
    stiffness, mixing = eigh(np.diag(1 / variances) + (basis.T * curvature) @ basis)
    return stiffness[:count], _oriented((basis @ mixing[:, :count]).T)


def _whole_range(landscape: Landscape) -> tuple[np.ndarray, np.ndarray]:
    count, size = landscape.one_hot.shape
    if size <= count:
        return _nonzero(*eigh([landscape.covariance_times(unit) for unit in np.eye(size)]))
    centred = (landscape.one_hot.dense() - landscape.frequency) * landscape.weights[:, None] ** 0.5
    variances, left = _nonzero(*eigh(centred @ centred.T))
    return variances, centred.T @ left / variances**0.5


def _leading(times: Callable, size: int, count: int) -> tuple[np.ndarray, np.ndarray]:
    start = np.random.default_rng(0).standard_normal(size)
    operator = LinearOperator((size, size), times, dtype=float)
    with serial_blas():
        return _nonzero(*eigsh(operator, count, v0=start, tol=1e-8))


def _compliance(landscape: Landscape, vector: np.ndarray) -> np.ndarray:
    """C(I + DC)⁻¹v, through the symmetric system I + √D C √D."""
    root, times = landscape.prior_curvature**0.5, landscape.covariance_times
    system = LinearOperator((len(root),) * 2, lambda x: x + root * times(root * x), dtype=float)
    return times(root * cg(system, vector / root, rtol=1e-11)[0])


def _nonzero(values: np.ndarray, vectors: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    kept = values > 1e-12 * max(values.max(), 1)
    return values[kept], vectors[:, kept]


def _oriented(vectors: np.ndarray) -> np.ndarray:
    """With the largest entry positive; rounding keeps ties from depending on noise."""
    largest = np.abs(vectors).round(9).argmax(axis=1)
    return vectors * np.sign(vectors[np.arange(len(vectors)), largest])[:, None]
