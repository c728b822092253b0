"""The mean-field inversion J = −C⁻¹, shared by `dca`, `tap` and `shrinkage`."""

import numpy as np
from scipy.linalg import get_lapack_funcs

from spinfer.errors import SingularCovarianceError
from spinfer.machine import require_memory, serial_blas
from spinfer.samples import Samples
from spinfer.triangles import for_rows, mirrored


def require_room(samples: Samples, bytes_per_coupling: float, bytes_per_cell: float = 0) -> None:
    require_memory(
        bytes_per_coupling * (samples.n * samples.q) ** 2 + bytes_per_cell * samples.states.size,
        f"fitting {samples.n:,} variables with {samples.q} states",
        "use fewer columns, or the method `mi`",
    )


def add_ridge(covariance: np.ndarray, q: int, ridge: float) -> None:
    """Add `ridge` times the identity of the full one-hot space, which favours no state."""
    n = len(covariance) // (q - 1)
    blocks = covariance.reshape(n, q - 1, n, q - 1)
    blocks[range(n), :, range(n)] += ridge * (np.eye(q - 1) - 1 / q)


def invert(matrix: np.ndarray) -> np.ndarray:
    """The lower triangle of a covariance matrix's inverse, in place."""
    factorise, finish = get_lapack_funcs(("potrf", "potri"), (matrix,))
    variances = matrix.diagonal().copy()
    factor, failed = factorise(matrix.T, overwrite_a=True, clean=False)
    # Rounding can leave a tiny positive pivot where the exact one is zero.
    if failed or (factor.diagonal() ** 2 < 1e-10 * variances).any():
        raise SingularCovarianceError(
            "the covariance matrix is singular: some variable is constant or fixed by the others"
        )
    return finish(factor, overwrite_c=True)[0].T


def pair_couplings(inverse: np.ndarray) -> np.ndarray:
    """−C⁻¹ as a symmetric matrix with a zero diagonal."""
    couplings = mirrored(-inverse)
    np.fill_diagonal(couplings, 0)
    return couplings


def couplings_from(inverse: np.ndarray, q: int) -> np.ndarray:
    """Ising couplings for two states, or tables in the zero-sum gauge."""
    if q == 2:
        return pair_couplings(inverse) / 4
    n = len(inverse) // (q - 1)
    blocks = inverse.reshape(n, q - 1, n, q - 1)
    centre = (np.eye(q) - 1 / q)[1:].astype(inverse.dtype)
    tables = np.zeros((n, n, q, q), inverse.dtype)

    def fill(i: int) -> None:
        row = (-centre.T @ blocks[i, :, :i].reshape(q - 1, i * (q - 1))).reshape(-1, q - 1) @ centre
        tables[i, :i] = row.reshape(q, i, q).swapaxes(0, 1)
        tables[:i, i] = tables[i, :i].mT

    with serial_blas():
        for_rows(fill, n)
    return tables


def fields_from(couplings: np.ndarray, singles: np.ndarray) -> np.ndarray:
    """The fields at which mean-field theory gives these frequencies (eq. 29)."""
    return remove_mean_field(np.log(np.maximum(singles, 1e-12)), couplings, singles)


def remove_mean_field(logits: np.ndarray, couplings: np.ndarray, singles: np.ndarray) -> np.ndarray:
    """Fields, from each variable's logits among average neighbours."""
    if singles.shape[1] == 2:
        return logits @ [-0.5, 0.5] - couplings @ (singles @ [-1, 1])
    if couplings.ndim == 2:
        fields = logits - couplings @ singles
    else:  # by symmetry, row j of the tables also holds every J_ij(a, b) as [i, b, a]
        weights = singles.astype(couplings.dtype)
        fields = logits - sum(f @ tables for f, tables in zip(weights, couplings, strict=True))
    return fields - fields.mean(axis=1, keepdims=True)
