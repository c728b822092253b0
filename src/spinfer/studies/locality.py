"""The experiments of the locality paper."""

from itertools import product

import numpy as np
import xarray as xr
from scipy.spatial.distance import pdist, squareform

from spinfer.evaluation.geometry import QUALITY, align, quality
from spinfer.gather import at, combine
from spinfer.readers.photographs import natural_patches
from spinfer.streams import stream
from spinfer.studies.entries import Entry, described, files_of
from spinfer.studies.scrambled import PapersTsne, Scrambler
from spinfer.variables import variable

EXAMPLES = 3
MODES = "eigenvalues above the Marchenko–Pastur edge"


def overview(
    seed: int, side: int, count: int, replicates: int, natural: Entry, natural_count: int
) -> xr.Dataset:
    """The paper's dead leaves, the same with sizes read as diameters, and photographs."""
    scrambler, rng = Scrambler(seed, side), stream(seed, "patches")
    sources = {
        "dead leaves": lambda: scrambler.leaves(count),
        "diameter variant": lambda: scrambler.leaves(count, radius_scale=0.5),
        "natural": lambda: natural_patches(files_of(natural), natural_count, side, rng),
    }
    parts = [
        at(_image_set(scrambler, make(), replicates), image_set=name)
        for name, make in sources.items()
    ]
    return combine(parts).assign_attrs(described(natural), side=side, images=count)


def _image_set(scrambler: Scrambler, images: np.ndarray, replicates: int) -> xr.Dataset:
    tsne, sites = PapersTsne(scrambler.seed, scrambler.scramble(images)), scrambler.sites
    embeddings = [tsne.run(replicate)[0] for replicate in range(replicates)]
    examples, aligned = images[:EXAMPLES], align(embeddings[0], sites)
    scrambled = scrambler.scramble(examples).states.reshape(examples.shape)
    mostly_clear = (images.mean(axis=(1, 2)) < 0.5).mean()
    return _against_distance(tsne.correlation, sites).assign(
        original=variable("example row column", examples, "image"),
        scrambled=variable("example row column", scrambled, "scrambled image"),
        embedding=variable("pixel axis", aligned, "aligned place of each scrambled pixel", "px"),
        quality=variable("replicate", [quality(points, sites) for points in embeddings], QUALITY),
        significant_modes=variable("", tsne.modes, MODES),
        under_half_covered=variable("", mostly_clear, "share of images under half opaque"),
        image_count=variable("", len(images), "number of images"),
    )


def _against_distance(correlation: np.ndarray, sites: np.ndarray) -> xr.Dataset:
    bins, pairs = (
        np.rint(pdist(sites)).astype(int),
        squareform(correlation, checks=False).astype(float),
    )
    mean, square = (np.bincount(bins, pairs**k)[1:] / np.bincount(bins)[1:] for k in (1, 2))
    spread = np.sqrt(np.maximum(square - mean**2, 0))
    return xr.Dataset(coords={"distance": np.arange(1, len(mean) + 1)}).assign(
        correlation=variable("distance", mean, "mean correlation of two pixels"),
        correlation_spread=variable("distance", spread, "s.d. of the correlation over pairs"),
    )


def grid(
    seed: int,
    side: int,
    count: int,
    perplexity: float | str,
    dimensions: int,
    exaggerations: list[float],
    gradients: list[str],
    replicates: int,
) -> xr.Dataset:
    scrambler = Scrambler(seed, side)
    tsne, parts = PapersTsne(seed, scrambler.scramble(scrambler.leaves(count)), perplexity), []
    for exaggeration, replicate in product(exaggerations, range(replicates)):
        place = {"exaggeration": float(exaggeration), "replicate": replicate}
        for gradient in gradients:
            if gradient == gradients[0] or dimensions > 2:  # below three, they are the same
                points, divergence = tsne.run(replicate, dimensions, exaggeration, gradient)
                results = {
                    "divergence": variable("", divergence, "KL divergence", "nat"),
                    "quality": variable("", quality(points, scrambler.sites), QUALITY),
                }
            parts.append(at(xr.Dataset(results), gradient=gradient, **place))
    result = at(combine(parts), perplexity=tsne.perplexity, dimensions=dimensions)
    result["significant_modes"] = variable("", tsne.modes, MODES)
    return result.assign_attrs(side=side, images=count)


def sample_sizes(seed: int, side: int, sizes: list[int], replicate: int) -> xr.Dataset:
    scrambler, parts = Scrambler(seed, side), []
    samples = scrambler.scramble(scrambler.leaves(max(sizes), replicate))
    for size in sizes:
        tsne = PapersTsne(seed, samples.rows(slice(size)))
        results = {
            "quality": variable("", quality(tsne.run(replicate)[0], scrambler.sites), QUALITY),
            "significant_modes": variable("", tsne.modes, MODES),
        }
        parts.append(at(xr.Dataset(results), images=size, replicate=replicate))
    return combine(parts).assign_attrs(side=side)
