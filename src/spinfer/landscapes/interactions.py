"""Pairwise interaction information (PII), and the graph that it spans."""

from dataclasses import replace

import numpy as np
from scipy.sparse.csgraph import minimum_spanning_tree

from spinfer.samples import Samples
from spinfer.statistics import mutual_information


def interaction_information(samples: Samples, weights: np.ndarray) -> np.ndarray:
    """log₁₀ of the weighted mutual information, with NaN on the diagonal."""
    pii = np.log10(np.maximum(mutual_information(replace(samples, weights=weights)), 1e-12))
    np.fill_diagonal(pii, np.nan)
    return pii


def minimal_connected_graph(pii: np.ndarray, nodes: np.ndarray) -> np.ndarray:
    """The links among `nodes` left when a threshold is lowered just until they connect."""
    among = np.outer(nodes, nodes) & ~np.isnan(pii)
    cost = np.where(among, 100 - pii, 0)
    tree = minimum_spanning_tree(np.triu(cost[np.ix_(nodes, nodes)]))
    return among & (cost <= tree.data.max(initial=0) + 1e-9)  # ties may differ by rounding


def shuffle_columns(samples: Samples, rng: np.random.Generator) -> Samples:
    """The control: the same frequencies at each position, and no correlation between them."""
    return replace(samples, states=rng.permuted(samples.states, axis=0))
