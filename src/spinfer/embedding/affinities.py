"""From correlations to t-SNE's neighbour probabilities, and the perplexity to ask for."""

import numpy as np
from scipy import sparse
from scipy.linalg import lapack
from scipy.sparse.csgraph import connected_components

from spinfer.jit import kernel
from spinfer.machine import in_parallel, spans
from spinfer.samples import Samples
from spinfer.vector_math import exp32, f32


def independent_count(samples: Samples) -> float:
    """How many numbers each correlation averages: q states have q − 1 components."""
    return samples.effective_count * max(samples.q - 1, 1)


def noise_level(n: int, count: float) -> float:
    """About the largest correlation that chance gives among n variables."""
    return float(np.sqrt(4 * np.log(n) / count))


def without_chance_links(
    p: sparse.csr_array, correlation: np.ndarray, count: float
) -> sparse.csr_array:
    """Drop the affinities that noise could explain, if the rest still connect every variable.

    Where true neighbours are few, as on a chain, false ones would fold the map.
    """
    pairs = p.tocoo()
    real = correlation[pairs.row, pairs.col] > noise_level(len(correlation), count)
    if real.all():
        return p
    kept = sparse.csr_array((pairs.data[real], (pairs.row[real], pairs.col[real])), p.shape)
    return kept / kept.sum() if connected_components(kept)[0] == 1 else p


def significant_modes(samples: Samples, correlation: np.ndarray) -> int:
    """n(λ₊): how many eigenvalues of the correlation matrix exceed the Marchenko–Pastur edge."""
    count = independent_count(samples)
    edge = (1 + (samples.n / count) ** 0.5) ** 2
    if count < samples.n and samples.q <= 2 and samples.weights is None:
        varying = samples.states.compress(~samples.constant, axis=1)
        scores = np.subtract(varying, varying.mean(axis=0), out=np.empty(varying.shape, f32))
        scores /= np.sqrt(np.einsum("si,si->i", scores, scores, dtype=float) / samples.count)
        matrix = scores @ scores.T / samples.count  # smaller, with the same nonzero eigenvalues
    else:
        matrix = correlation.astype(f32)
    # Sylvester's law of inertia counts them at a tenth of the cost of finding them.
    matrix[np.diag_indices(len(matrix))] -= edge
    factor, pivots, _ = lapack.ssytrf(matrix.T, lwork=64 * len(matrix), overwrite_a=True)
    return int(((pivots > 0) & (factor.diagonal() > 0)).sum() + (pivots < 0).sum() // 2)


def affinities(correlation: np.ndarray, perplexity: float) -> sparse.csr_array:
    """Symmetric p_ij from D = exp(−C), with p(j|i) ∝ exp(−β_i D²) as scikit-learn has it."""
    directed = conditional_affinities(correlation, perplexity)
    return (directed + directed.T) / f32(2 * len(correlation))


def conditional_affinities(correlation: np.ndarray, perplexity: float) -> sparse.csr_array:
    n = len(correlation)
    k = min(n - 1, int(3 * perplexity + 1))
    neighbours, conditional = np.empty((n, k), np.int32), np.empty((n, k), f32)

    def fill(rows: slice) -> None:
        farness = -correlation[rows].astype(f32)
        np.fill_diagonal(farness[:, rows], np.inf)
        neighbours[rows] = np.sort(np.argpartition(farness, k - 1)[:, :k])
        squared = np.exp(2 * np.take_along_axis(farness, neighbours[rows], axis=1))
        conditional[rows] = _calibrate(squared, float(np.log(perplexity)))

    in_parallel(fill, spans(n, 128))
    starts = np.arange(n + 1, dtype=np.int32) * k
    return sparse.csr_array((conditional.ravel(), neighbours.ravel(), starts), (n, n))


@kernel
def _calibrate(squared: np.ndarray, entropy: float) -> np.ndarray:
    """Bisect each row's log β until its distribution has this entropy."""
    result = np.empty_like(squared)
    for i in range(len(squared)):
        gaps, p = squared[i] - squared[i].min(), result[i]
        low, high, total = -10.0, 22.0, f32(1)
        for _ in range(24):
            beta, total, energy = f32(np.exp((low + high) / 2)), f32(0), f32(0)
            for j in range(len(p)):
                p[j] = exp32(-beta * gaps[j])
                total += p[j]
                energy += p[j] * gaps[j]
            if np.log(total) + beta * energy / total > entropy:
                low = (low + high) / 2
            else:
                high = (low + high) / 2
        p /= total
    return result
