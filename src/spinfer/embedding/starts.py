"""Where t-SNE's points start."""

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import eigsh

from spinfer.machine import serial_blas

START_SPREAD = 1e-4


def random_start(n: int, dimensions: int, rng: np.random.Generator) -> np.ndarray:
    return START_SPREAD * rng.standard_normal((n, dimensions))


def spectral_start(
    affinities: sparse.csr_array, dimensions: int, rng: np.random.Generator
) -> np.ndarray:
    """The slowest modes, which seldom fold the map, and a little noise to part equal variables."""
    modes = slowest_modes(affinities, dimensions)
    return START_SPREAD * modes + random_start(len(modes), dimensions, rng) / 100


def slowest_modes(affinities: sparse.csr_array, count: int) -> np.ndarray:
    """Those of a random walk over the affinities, as columns of unit mean square."""
    n = affinities.shape[0]
    scale = affinities.sum(axis=1).astype(float) ** -0.5
    normalised = (affinities * scale * scale[:, None]).tocsr()
    if n < 300:
        vectors = np.linalg.eigh(normalised.toarray())[1]
    else:  # spare vectors, because the wanted ones are nearly degenerate on a symmetric shape
        first = np.random.default_rng(0).standard_normal(n)
        with serial_blas():
            vectors = eigsh(normalised, count + 3, which="LA", v0=first, tol=1e-6, ncv=30)[1]
    modes = vectors[:, ::-1][:, 1 : count + 1] * scale[:, None]
    return modes / np.sqrt((modes**2).mean(axis=0))
