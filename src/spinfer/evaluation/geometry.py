"""An embedding against the true positions of its variables."""

import numpy as np
from scipy.linalg import orthogonal_procrustes
from scipy.optimize import linear_sum_assignment
from scipy.spatial.distance import cdist, pdist

QUALITY = "correlation of true and embedded distances"


def quality(embedding: np.ndarray, sites: np.ndarray) -> float:
    """Pearson's r between embedded and true distances, over all pairs that were placed."""
    placed = np.isfinite(embedding).all(axis=1)
    embedded, true = pdist(embedding[placed]), pdist(sites[placed])
    embedded -= embedded.mean()
    true -= true.mean()
    return float(embedded @ true / np.sqrt((embedded @ embedded) * (true @ true)))


def align(embedding: np.ndarray, sites: np.ndarray) -> np.ndarray:
    """The embedding after the one rotation, reflection and scale that best fit the sites."""
    centred = embedding - embedding.mean(axis=0)
    rotation, overlap = orthogonal_procrustes(centred, sites - sites.mean(axis=0))
    return centred @ rotation * overlap / (centred**2).sum() + sites.mean(axis=0)


def snap_to_square(embedding: np.ndarray) -> np.ndarray:
    """A site of the square grid for each point, from the embedding alone."""
    side = round(len(embedding) ** 0.5)
    grid = np.indices((side, side)).reshape(2, -1).T
    centred = np.nan_to_num(embedding - np.nanmean(embedding, axis=0))
    whitened = np.linalg.svd(centred, full_matrices=False)[0] * len(grid) ** 0.5 * grid.std()
    z = whitened @ [1, 1j]
    z *= np.exp(-1j * np.angle(-(z**4).sum()) / 4)  # Σz⁴ is negative for an upright square
    upright = np.column_stack([z.real, z.imag]) + grid.mean()
    return grid[linear_sum_assignment(cdist(upright, grid, "sqeuclidean"))[1]]


def share_recovered(found: np.ndarray, sites: np.ndarray) -> float:
    """The share of points on their own site, under the best of the square's eight symmetries."""
    last = sites.max()
    images = (
        np.abs(last * np.array([across, down]) - turned)
        for turned in (found, found[:, ::-1])
        for across in (0, 1)
        for down in (0, 1)
    )
    return max(float((image == sites).all(axis=1).mean()) for image in images)
