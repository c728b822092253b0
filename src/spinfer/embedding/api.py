"""`embed`: a map of the variables, on which correlated ones lie close."""

from typing import Any

import numpy as np
import xarray as xr

from spinfer.embedding.affinities import (
    affinities,
    independent_count,
    significant_modes,
    without_chance_links,
)
from spinfer.embedding.dimension import estimate_dimension
from spinfer.embedding.forces import GRADIENTS, MAX_DIMENSIONS, Forces
from spinfer.embedding.starts import random_start, spectral_start
from spinfer.embedding.tsne import descend
from spinfer.errors import require, require_count
from spinfer.machine import require_memory, thread_limit
from spinfer.readers.api import read
from spinfer.statistics import correlation
from spinfer.streams import stream
from spinfer.variables import variable
from spinfer.weighting import weighted

LEAST_PERPLEXITY = 5


def embed(
    data: Any,
    dimensions: int = 2,
    perplexity: float | None = None,
    seed: int = 0,
    *,
    absolute: bool = False,
    find_dimension: bool = False,
    start: str = "spectral",
    exaggeration: float = 12,
    learning_rate: float | None = None,
    gradient: str = "true",
    identity: float | None = None,
    threads: int | None = None,
    **reading: Any,
) -> xr.Dataset:
    """Embed the variables by t-SNE on their correlations (Rahman and Nemenman, arXiv:2305.04386).

    The result's `embedding` is variables × dimensions, with NaN for constant variables. The
    perplexity defaults to the number of eigenvalues above the Marchenko–Pastur edge. `absolute`
    uses |C|, for interactions of both signs. `find_dimension` adds the attribute
    `estimated_dimension`. Other options go to `spinfer.read`.
    """
    dimensions = require_count("dimensions", dimensions)
    require(dimensions <= MAX_DIMENSIONS, f"dimensions must be at most {MAX_DIMENSIONS}")
    require(start in ("spectral", "random"), f"start must be spectral or random, not {start!r}")
    require(gradient in GRADIENTS, f"gradient must be {' or '.join(GRADIENTS)}, not {gradient!r}")
    require(1 <= exaggeration < np.inf, f"exaggeration must be at least 1, not {exaggeration}")
    require(learning_rate is None or 0 < learning_rate < np.inf, "learning_rate must be positive")
    everything = read(data, images=True, **reading)
    require(everything.count > 1, f"at least two samples are needed, not {everything.count}")
    varying = ~everything.constant
    n = int(varying.sum())
    require(
        n > dimensions + 1,
        f"{dimensions} dimensions need {dimensions + 2} variables that vary, not {n}",
    )
    require(perplexity is None or 1 <= perplexity < n, f"perplexity must lie between 1 and {n - 1}")
    advice = "if this array is not a stack of images, give --variable-axis" * (
        everything.kind == "images"
    )
    require_memory((12 if everything.q <= 2 else 30) * n**2, f"embedding {n:,} variables", advice)
    samples = everything
    if not varying.all():
        samples = everything.variables(varying).noting(
            f"constant, so not placed: {everything.describe(~varying)}"
        )

    with thread_limit(threads):
        samples = weighted(samples, identity)
        matrix = correlation(samples, np.float32)
        attrs: dict[str, Any] = {}
        if perplexity is None:
            attrs["significant_modes"] = modes = significant_modes(samples, matrix)
            perplexity = min(max(modes, LEAST_PERPLEXITY), max(2 * (n - 1) // 3, 1))
            if modes <= 1:
                found = "only one mode stands" if modes else "no mode stands"
                samples = samples.noting(
                    f"{found} out from noise, so the map may show no structure"
                )
        if absolute:
            np.abs(matrix, out=matrix)
        if find_dimension:
            attrs["estimated_dimension"] = estimate_dimension(matrix, independent_count(samples))
        p = affinities(matrix, perplexity)
        if "significant_modes" in attrs:  # a perplexity that the user gave is taken as it is
            p = without_chance_links(p, matrix, independent_count(samples))
        rng, rate = stream(seed, "embedding"), learning_rate or n / 48
        del matrix
        first = (
            spectral_start(p, dimensions, rng)
            if start == "spectral"
            else random_start(n, dimensions, rng)
        )
        coordinates = np.full((everything.n, dimensions), np.nan)
        coordinates[varying], divergence = descend(Forces(p), first, exaggeration, rate, gradient)

    result = xr.Dataset(
        {"embedding": variable("variable dimension", coordinates, "position on the map")},
        everything.coordinates("variable")
        | {"dimension": ("dimension", np.arange(1, dimensions + 1))},
    )
    return result.assign_attrs(
        attrs,
        perplexity=perplexity,
        kl_divergence=divergence,
        start=start,
        exaggeration=exaggeration,
        learning_rate=rate,
        gradient=gradient,
        absolute=int(absolute),
        seed=seed,
        samples=samples.count,
        effective_samples=samples.effective_count,
        notes="\n".join(samples.notes),
    )
