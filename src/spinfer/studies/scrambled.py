"""Scrambled dead-leaves images, and t-SNE with the locality paper's settings."""

import numpy as np

from spinfer.embedding.affinities import affinities, significant_modes
from spinfer.embedding.forces import Forces
from spinfer.embedding.starts import random_start
from spinfer.embedding.tsne import descend
from spinfer.models.dead_leaves import dead_leaves
from spinfer.models.graphs import lattice_sites
from spinfer.samples import Samples
from spinfer.statistics import correlation
from spinfer.streams import stream

LEARNING_RATE, EXAGGERATION = 200, 12


class Scrambler:
    """One permutation of the pixels. `sites` holds the true place of each scrambled pixel."""

    def __init__(self, seed: int, side: int) -> None:
        self.seed, self.side = seed, side
        self.permutation = stream(seed, "permutation", side=side).permutation(side**2)
        self.sites = lattice_sites(side**2, 2)[self.permutation]

    def leaves(self, count: int, replicate: int = 0, radius_scale: float = 1.0) -> np.ndarray:
        identity = {"side": self.side, "replicate": replicate, "radius_scale": radius_scale}
        return dead_leaves(
            count, self.side, radius_scale, stream(self.seed, "dead leaves", **identity)
        )

    def scramble(self, images: np.ndarray) -> Samples:
        pixels = images.reshape(len(images), -1).take(self.permutation, axis=1)
        return Samples(pixels, ("0", "1"), "images")


class PapersTsne:
    """The affinities of one set of samples, shared by many runs."""

    def __init__(self, seed: int, samples: Samples, perplexity: float | str = "auto") -> None:
        self.seed, self.correlation = seed, correlation(samples, np.float32)
        self.modes = significant_modes(samples, self.correlation)
        self.perplexity = float(max(self.modes, 1) if perplexity == "auto" else perplexity)
        self._forces = Forces(affinities(self.correlation, self.perplexity))

    def run(
        self,
        replicate: int,
        dimensions: int = 2,
        exaggeration: float = EXAGGERATION,
        gradient: str = "true",
    ) -> tuple[np.ndarray, float]:
        rng = stream(self.seed, "t-SNE start", replicate=replicate, dimensions=dimensions)
        start = random_start(self._forces.n, dimensions, rng)
        return descend(self._forces, start, exaggeration, LEARNING_RATE, gradient)
