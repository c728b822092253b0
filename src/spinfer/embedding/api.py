"""`embed`: a map of the variables, on which correlated ones lie close."""

from typing import Any

import numpy as np
import xarray as xr
from scipy import sparse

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
from spinfer.samples import Samples
from spinfer.statistics import correlation
from spinfer.streams import stream
from spinfer.variables import variable
from spinfer.weighting import weighted

LEAST_PERPLEXITY = 5
NOT_IMAGES = "if this array is not a stack of images, give --variable-axis"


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
    samples = _placeable(everything, dimensions)
    n = samples.n
    require(perplexity is None or 1 <= perplexity < n, f"perplexity must lie between 1 and {n - 1}")

    with thread_limit(threads):
        samples = weighted(samples, identity)
        p, findings = _neighbours(samples, perplexity, absolute, find_dimension)
        rng, rate = stream(seed, "embedding"), learning_rate or n / 48
        spectral = start == "spectral"
        first = spectral_start(p, dimensions, rng) if spectral else random_start(n, dimensions, rng)
        points, divergence = descend(Forces(p), first, exaggeration, rate, gradient)
    if (modes := findings.get("significant_modes", 2)) < 2:
        found = "only one mode stands" if modes else "no mode stands"
        samples = samples.noting(f"{found} out from noise, so the map may show no structure")

    embedding = np.full((everything.n, dimensions), np.nan)
    embedding[~everything.constant] = points
    result = xr.Dataset(
        {"embedding": variable("variable dimension", embedding, "position on the map")},
        everything.coordinates("variable"),
    )
    return result.assign_coords(dimension=np.arange(1, dimensions + 1)).assign_attrs(
        findings | samples.attrs,
        kl_divergence=divergence,
        start=start,
        exaggeration=exaggeration,
        learning_rate=rate,
        gradient=gradient,
        absolute=int(absolute),
        seed=seed,
    )


def _placeable(samples: Samples, dimensions: int) -> Samples:
    """The variables that vary, if there are enough and they fit in memory."""
    require(samples.count > 1, f"at least two samples are needed, not {samples.count}")
    n, least = int((~samples.constant).sum()), dimensions + 2
    require(n >= least, f"{dimensions} dimensions need {least} variables that vary, not {n}")
    advice = NOT_IMAGES if samples.kind == "images" else ""
    require_memory((12 if samples.q <= 2 else 30) * n**2, f"embedding {n:,} variables", advice)
    if n == samples.n:
        return samples
    note = f"constant, so not placed: {samples.describe(samples.constant)}"
    return samples.variables(~samples.constant).noting(note)


def _neighbours(
    samples: Samples, perplexity: float | None, absolute: bool, find_dimension: bool
) -> tuple[sparse.csr_array, dict[str, Any]]:
    """The affinities, and what was found on the way. A given perplexity is taken as it is."""
    matrix, count = correlation(samples, np.float32), independent_count(samples)
    findings: dict[str, Any] = {"perplexity": perplexity}
    if perplexity is None:
        modes, most = significant_modes(samples, matrix), max(2 * (samples.n - 1) // 3, 1)
        findings = {
            "significant_modes": modes,
            "perplexity": min(max(modes, LEAST_PERPLEXITY), most),
        }
    if absolute:
        np.abs(matrix, out=matrix)
    if find_dimension:
        findings["estimated_dimension"] = estimate_dimension(matrix, count)
    p = affinities(matrix, findings["perplexity"])
    return p if perplexity else without_chance_links(p, matrix, count), findings
