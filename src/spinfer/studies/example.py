"""The small runs behind figures 1 and 2 of the couplings paper, with every score kept."""

from contextlib import suppress
from itertools import product

import numpy as np
import xarray as xr

from spinfer.errors import SingularCovarianceError
from spinfer.evaluation.pairs import strongest_first
from spinfer.gather import at, combine
from spinfer.inference.run import run_method
from spinfer.samples import Samples
from spinfer.studies.cells import cell_model
from spinfer.studies.draw_samples import draw_samples
from spinfer.variables import variable

SHOWN_SAMPLES = 50


def run_example(
    seed: int,
    n: int,
    degree: float,
    samples: int,
    temperature: list[float],
    replicates: int,
    methods: dict[str, dict],
) -> xr.Dataset:
    parts = []
    for reduced, replicate in product(temperature, range(replicates)):
        place = {"temperature": reduced, "replicate": replicate}
        cell = {"graph": "erdos_renyi", "n": n, "degree": degree, **place}
        adjacency = cell_model(cell, seed).couplings.toarray()
        spins = draw_samples(cell, seed, samples).values
        shown = {
            "adjacency": variable("i j", adjacency, "true coupling", "J"),
            "spins": variable("sample i", spins[:SHOWN_SAMPLES], "spin"),
        }
        parts.append(at(xr.Dataset(shown), **place))
        for method in ("local", "dca"):
            with suppress(SingularCovarianceError):
                fit = run_method(method, Samples.from_states(spins, 2), **methods[method])
                parts.append(at(_prediction(fit.score, adjacency), method=method, **place))
    return combine(parts).assign_attrs(n=n, degree=degree, samples=samples)


def _prediction(score: np.ndarray, adjacency: np.ndarray) -> xr.Dataset:
    """As many top pairs as there are edges."""
    upper = np.zeros_like(score)
    upper[strongest_first(score, int(adjacency.sum()) // 2)] = 1
    errors = (upper > adjacency).sum()
    return xr.Dataset().assign(
        score=variable("i j", score, "raw or direct correlation"),
        predicted=variable("i j", upper + upper.T, "whether the pair is predicted to interact"),
        errors=variable("", errors, "false positives, and as many false negatives"),
    )
