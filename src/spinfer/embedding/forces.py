"""The exact t-SNE gradient, summed over all pairs in vector lanes.

With α = max(d − 1, 1), u = 1/(1 + r²/α) and w = u^((α+1)/2), the gradient on point i is
2(α+1)/α · Σ_j (p_ij − w_ij/Z) g_ij (y_i − y_j). The true gradient has g = u. scikit-learn's has
g = w, which differs from three dimensions on.
"""

from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import reverse_cuthill_mckee

from spinfer.jit import inlined
from spinfer.vector_math import aligned_zeros, f32

GRADIENTS = ("true", "scikit-learn")
MAX_DIMENSIONS = 5
LANES = 64  # rows are whole multiples of this, so that no loop has a scalar remainder
FAR = f32(1e20)  # its square overflows, so a point here has a weight of exactly 0


class Band(NamedTuple):
    """Row i of the affinities runs from column first[i] to the diagonal, at values[offsets[i]:]."""

    first: np.ndarray
    offsets: np.ndarray
    values: np.ndarray
    parts: np.ndarray  # the bounds of sets of rows that take equal work


class Forces:
    """Points are renumbered by `order`, which gathers each one's neighbours into a band."""

    def __init__(self, affinities: sparse.csr_array) -> None:
        self.n = n = affinities.shape[0]
        self.order = reverse_cuthill_mckee(affinities, symmetric_mode=True)
        self.width = -(-n // LANES) * LANES
        pairs, place = affinities.tocoo(), np.argsort(self.order).astype(np.int32)
        i, j = place[pairs.row], place[pairs.col]
        lower = (i > j) & (pairs.data > 1e-20)  # smaller ones would only make slow denormals
        self.pairs = i, j, p = i[lower], j[lower], pairs.data[lower]

        first = np.arange(n, dtype=np.int32)
        np.minimum.at(first, i, j)
        first = first // LANES * LANES
        lengths = -(-np.arange(n) // LANES) * LANES - first
        offsets = np.cumsum(lengths) - lengths
        values = aligned_zeros(lengths.sum())
        values[offsets[i] + j - first[i]] = p

        # The number of parts depends on n alone, so that sums ignore the thread count.
        count = 1 if n < 1000 else 4 if n < 5000 else 16
        work = np.cumsum(np.arange(n) + lengths + 100)
        parts = np.append(np.searchsorted(work, work[-1] * np.arange(count) / count), n)
        self.band = Band(first, offsets, values, parts)


@inlined
def sum_part(
    band: Band, part: int, points: np.ndarray, sums: np.ndarray, d: int, true_gradient: bool
) -> float:
    """Put one part's attractions in sums[0] and its repulsions in sums[1], and return its Σw.

    sums[2] holds the points before the current one and keeps the rest far away, which is cheaper
    than masking them.
    """
    attractions, repulsions, earlier, total = sums[0], sums[1], sums[2], 0.0
    start, stop = band.parts[part], band.parts[part + 1]
    for k in range(d):
        for i in range(points.shape[1]):
            attractions[k, i] = repulsions[k, i] = 0
            earlier[k, i] = points[k, i] if i < start else FAR
    for i in range(start, stop):
        p, point = band.values[band.offsets[i] :], points[:, i]
        _add_row(point, earlier, i, band.first[i], p, attractions, d, true_gradient, True)
        total += _add_row(point, earlier, i, 0, p, repulsions, d, true_gradient, False)
        for k in range(d):
            earlier[k, i] = point[k]
    return total


@inlined
def combine_parts(
    sums: np.ndarray, totals: np.ndarray, exaggeration: float, gradient: np.ndarray
) -> None:
    alpha, z = max(len(gradient) - 1, 1), 2 * totals.sum()
    scale = 2 * (alpha + 1) / alpha
    attraction, repulsion = f32(scale * exaggeration), f32(scale / z)
    for k in range(len(gradient)):
        for i in range(gradient.shape[1]):
            gradient[k, i] = 0
        for part in range(len(sums)):
            for i in range(gradient.shape[1]):
                gradient[k, i] += attraction * sums[part, 0, k, i] - repulsion * sums[part, 1, k, i]


@inlined
def _add_row(
    point: np.ndarray,
    y: np.ndarray,
    i: int,
    start: int,
    p: np.ndarray,
    force: np.ndarray,
    d: int,
    true_gradient: bool,
    attract: bool,
) -> f32:
    """Add the forces between point i and the points before it to both, and return Σw.

    The loop vectorises only if each coordinate is a scalar. The last three arguments are constants
    once this is inlined, so the branches on them cost nothing.
    """
    zero, last = f32(0), d - 1
    k1, k2, k3 = min(1, last), min(2, last), min(3, last)
    y0, y1, y2, y3, y4 = y[0], y[k1], y[k2], y[k3], y[last]
    c0, c1, c2, c3, c4 = point[0], point[k1], point[k2], point[k3], point[last]
    f0 = f1 = f2 = f3 = f4 = total = zero
    inverse_alpha = f32(1 / max(d - 1, 1))
    for step in range(-(-i // LANES) * LANES - start):
        j = np.uint64(start + step)
        d0 = c0 - y0[j]
        d1 = c1 - y1[j] if d > 1 else zero
        d2 = c2 - y2[j] if d > 2 else zero
        d3 = c3 - y3[j] if d > 3 else zero
        d4 = c4 - y4[j] if d > 4 else zero
        u = f32(1) / (f32(1) + (d0 * d0 + d1 * d1 + d2 * d2 + d3 * d3 + d4 * d4) * inverse_alpha)
        w = u * u if d > 3 else u
        w = w * np.sqrt(u) if d == 3 or d == 5 else w
        weight = p[step] if attract else w
        total += weight
        weight *= u if true_gradient else w
        f0 += weight * d0
        force[0, j] -= weight * d0
        if d > 1:
            f1 += weight * d1
            force[1, j] -= weight * d1
        if d > 2:
            f2 += weight * d2
            force[2, j] -= weight * d2
        if d > 3:
            f3 += weight * d3
            force[3, j] -= weight * d3
        if d > 4:
            f4 += weight * d4
            force[4, j] -= weight * d4
    for k in range(d):
        force[k, i] += (f0, f1, f2, f3, f4)[k]
    return total
