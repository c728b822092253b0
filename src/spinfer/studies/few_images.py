"""Locality from fewer images: the spectral start, and the exact permutation."""

import xarray as xr

from spinfer.embedding.api import embed
from spinfer.evaluation.geometry import QUALITY, quality, share_recovered, snap_to_square
from spinfer.gather import at, combine
from spinfer.studies.scrambled import PapersTsne, Scrambler
from spinfer.variables import variable


def few_images(seed: int, side: int, sizes: list[int], replicate: int) -> xr.Dataset:
    """The paper's t-SNE against the defaults of `spinfer.embed`, on the same images."""
    scrambler, parts = Scrambler(seed, side), []
    everything = scrambler.scramble(scrambler.leaves(max(sizes), replicate))
    for size in sizes:
        samples = everything.rows(slice(size))
        embeddings = {
            "random": PapersTsne(seed, samples).run(replicate)[0],
            "spectral": embed(samples, seed=seed)["embedding"].values,
        }
        for start, points in embeddings.items():
            recovered = share_recovered(snap_to_square(points), scrambler.sites)
            results = {
                "quality": variable("", quality(points, scrambler.sites), QUALITY),
                "recovered": variable("", recovered, "share of pixels on their own site"),
            }
            parts.append(at(xr.Dataset(results), start=start, images=size, replicate=replicate))
    return combine(parts)
