"""The dimension of the space in which the variables lie."""

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from spinfer.embedding.affinities import noise_level
from spinfer.embedding.starts import slowest_modes

NEIGHBOURS, MODES = 10, 5


def estimate_dimension(correlation: np.ndarray, count: float) -> int:
    """Count the slow modes of the neighbour graph that are not harmonics of those before them.

    After Dsilva et al., Appl. Comput. Harmon. Anal. 44, 759 (2018). A harmonic is a product of
    earlier modes, as cos 2x and cos x cos y are; a mode is new if such products leave over half of
    its variance. The answer is at most 5, and 0 if too few variables are linked to tell.
    """
    graph = _neighbour_graph(correlation, count)
    n = graph.shape[0]
    if n < 4:
        return 0
    modes, dimension = slowest_modes(graph, min(MODES, n - 1)), 1
    for k in range(1, modes.shape[1]):
        earlier = np.column_stack([np.ones(n), modes[:, :k]])
        first, second = np.triu_indices(k + 1)
        if n < 1.25 * len(first):
            break
        products = earlier[:, first] * earlier[:, second]
        residual = modes[:, k] - products @ np.linalg.lstsq(products, modes[:, k], rcond=1e-2)[0]
        dimension += (residual**2).mean() > 0.5
    return int(dimension)


def _neighbour_graph(correlation: np.ndarray, count: float) -> sparse.csr_array:
    """The largest connected set of links beyond the noise. One false link would fold it."""
    n = len(correlation)
    noise, k = noise_level(n, count), min(NEIGHBOURS + 1, n)
    nearest = np.array([np.argpartition(-row, k - 1)[:k] for row in correlation])
    excess = np.maximum(np.take_along_axis(correlation, nearest, axis=1) - noise, 0)
    excess[nearest == np.arange(n)[:, None]] = 0
    graph = sparse.csr_array((excess.ravel(), nearest.ravel(), k * np.arange(n + 1)), (n, n))
    graph = graph + graph.T
    component = connected_components(graph)[1]
    largest = component == np.bincount(component).argmax()
    return graph[largest][:, largest]
