"""The geometry of a spin lattice from its samples, and inference within that geometry."""

import numpy as np
import xarray as xr
from scipy.spatial import KDTree

from spinfer.embedding.api import embed
from spinfer.evaluation.geometry import QUALITY, quality
from spinfer.evaluation.pairs import strongest_first
from spinfer.evaluation.roc import PairBootstrap
from spinfer.gather import at, combine
from spinfer.inference.shrinkage import shrinkage
from spinfer.models.graphs import lattice_sites
from spinfer.models.lattices import LATTICE_DIMENSIONS
from spinfer.samples import Samples
from spinfer.statistics import correlation
from spinfer.studies.cells import Cell, cell_model, graph_stream
from spinfer.variables import variable


def examine_lattice(
    cell: Cell, seed: int, everything: Samples, sizes: list[int], neighbours: int
) -> xr.Dataset:
    dimensions, pairs = LATTICE_DIMENSIONS[cell["graph"]], np.triu_indices(cell["n"], 1)
    is_edge = cell_model(cell, seed).couplings.toarray() != 0
    truth = is_edge[pairs]
    bootstrap, parts = PairBootstrap(truth, graph_stream(cell, seed, "pair bootstrap")), []
    for size in sizes:
        samples = everything.rows(slice(size))
        result = embed(samples, dimensions, seed=seed, find_dimension=True)
        points, fit = result["embedding"].values, shrinkage(samples, ranking="correlation")
        assert fit.couplings is not None
        constrained = _within(samples, points, neighbours, fit.settings["ridge"])
        scores = fit.couplings, constrained
        auc = [bootstrap.auc(score[pairs])[0] for score in scores]
        precision = [is_edge[strongest_first(score, truth.sum())].mean() for score in scores]
        part = xr.Dataset(coords={"inference": ["unconstrained", "constrained"]}).assign(
            quality=variable("", quality(points, lattice_sites(cell["n"], dimensions)), QUALITY),
            estimated_dimension=variable("", result.estimated_dimension, "estimated dimension"),
            auc=variable("inference", auc, "area under the ROC curve"),
            precision=variable("inference", precision, "share of edges among as many top pairs"),
        )
        parts.append(at(part, samples=size))
    return at(combine(parts), lattice=cell["graph"], q=cell["q"], temperature=cell["temperature"])


def _within(samples: Samples, points: np.ndarray, neighbours: int, ridge: float) -> np.ndarray:
    """Shrinkage DCA on each site with its nearest neighbours on the map; other pairs come last."""
    matrix, points = correlation(samples) + ridge * np.eye(samples.n), np.nan_to_num(points)
    sums, counts = np.zeros((2, samples.n, samples.n))
    for i, near in enumerate(KDTree(points).query(points, min(neighbours + 1, samples.n))[1]):
        near = np.append(i, near[near != i])
        sums[i, near] = -np.linalg.inv(matrix[np.ix_(near, near)])[0]
        counts[i, near] = 1
    sums, counts = sums + sums.T, counts + counts.T
    return np.where(counts > 0, sums / np.maximum(counts, 1), -np.inf)
