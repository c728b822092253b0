"""`infer`: from any data to scores for every pair."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import xarray as xr

from spinfer.errors import require, require_count
from spinfer.evaluation.contacts import compare_with_structure
from spinfer.evaluation.pairs import strengths, strongest_first
from spinfer.inference.method import METHODS, Fit
from spinfer.inference.run import Method, run_method
from spinfer.machine import progress, require_memory, thread_limit
from spinfer.readers.api import read_states, take_reading_options
from spinfer.samples import Samples
from spinfer.streams import stream
from spinfer.variables import variable
from spinfer.weighting import weighted

SPIN_CONVENTION = "P ∝ exp(Σ_{{i<j}} J_ij σ_i σ_j + Σ h_i σ_i), with σ = −1 for {} and +1 for {}"
POTTS_CONVENTION = "P ∝ exp(Σ_{i<j} J_ij(s_i, s_j) + Σ h_i(s_i))"


def infer(
    data: Any,
    method: Method = "auto",
    *,
    identity: float | None = None,
    structure: str | Path | None = None,
    chain: str | None = None,
    contact_distance: float | None = None,
    separation: int | None = None,
    bootstrap: int = 0,
    seed: int = 0,
    threads: int | None = None,
    **options: Any,
) -> xr.Dataset:
    """Score every pair of variables for a direct interaction.

    `data` is an array (samples × variables), a data frame, a DataArray or a path. The result has
    `score` (i × j) and, if the method fits a model, `couplings` and `fields`. A `structure` adds
    `distance`, `contact` and `precision`. `bootstrap` refits that many resamples and adds
    `recurrence`. Other options go to `spinfer.read` or to the method.
    """
    require(structure or chain is None, "a chain was named without a structure")
    require_count("bootstrap", bootstrap, least=0)
    samples = read_states(data, **take_reading_options(options))
    varying = ~samples.constant
    require(varying.sum() >= 2, "fewer than two variables vary, so there are no pairs to score")
    require_memory(64 * samples.n**2, f"scoring all pairs of {samples.n:,} variables")
    if not varying.all():
        samples = samples.noting(f"constant, so ranked last: {samples.describe(~varying)}")
    # Before the fit, so that a wrong structure fails at once.
    judge = structure and compare_with_structure(
        samples, structure, chain, contact_distance, separation
    )

    with thread_limit(threads):
        samples = weighted(samples, identity)
        fit = _fit(method, samples, options)
        result = _dataset(samples, fit).assign_attrs(method=getattr(method, "__name__", method))
        if isinstance(method, str) and method in METHODS:
            result.attrs["citation"] = METHODS.citations[method]
        if bootstrap:
            result["recurrence"] = _recurrence(method, samples, options, int(bootstrap), seed)
            result.attrs |= {"bootstrap": bootstrap, "seed": seed}
    return judge(result) if judge else result


def _fit(method: Method, samples: Samples, options: dict[str, Any]) -> Fit:
    """Fit the variables that vary; the others get no couplings and the lowest score."""
    if not samples.constant.any():
        return run_method(method, samples, **options)
    varying = np.flatnonzero(~samples.constant)
    fit = run_method(method, samples.variables(varying), **options)

    def expand(values: np.ndarray, fill: float) -> np.ndarray:
        full = np.full((samples.n, samples.n, *values.shape[2:]), fill, values.dtype)
        full[np.ix_(varying, varying)] = values
        return full

    score = expand(fit.score, 0 if fit.signed else fit.score.min())
    np.fill_diagonal(score, 0)
    if fit.couplings is None or fit.fields is None:
        return replace(fit, score=score)
    logits = np.log(np.eye(samples.q)[samples.states[0]] + 1 / (samples.count * samples.q))
    fields = logits @ [-0.5, 0.5] if samples.q == 2 else logits - logits.mean(axis=1, keepdims=True)
    fields[varying] = fit.fields
    return replace(fit, score=score, couplings=expand(fit.couplings, 0), fields=fields)


def _recurrence(
    method: Method, samples: Samples, options: dict[str, Any], rounds: int, seed: int
) -> xr.Variable:
    """How often each pair is among the top n when rows are redrawn, each keeping its weight."""
    rng, counts = stream(seed, "bootstrap"), np.zeros((samples.n, samples.n))
    for _ in progress(range(rounds), "bootstrap"):
        resample = samples.rows(rng.integers(samples.count, size=samples.count))
        if (~resample.constant).sum() >= 2:
            fit = _fit(method, resample, options)
            strength = strengths(fit.score, fit.signed, resample.constant)
            top = strongest_first(strength, samples.n)
            counts[top] += strength[top] > -np.inf
    share = (counts + counts.T) / rounds
    return variable("i j", share, "share of bootstrap fits with the pair among the top n")


def _dataset(samples: Samples, fit: Fit) -> xr.Dataset:
    variables = {
        "score": variable("i j", fit.score, "interaction score"),
        "constant": variable("i", samples.constant, "whether the variable never changes"),
    }
    result = xr.Dataset(variables, samples.coordinates("i") | samples.coordinates("j"))
    result = result.assign_attrs(fit.settings | samples.attrs, signed=int(fit.signed))
    if fit.couplings is not None and fit.fields is not None:
        two_states = samples.q == 2
        pair_axes = "i j" if fit.couplings.ndim == 2 else "i j a b"
        result["couplings"] = variable(pair_axes, fit.couplings, "coupling J", "kT")
        result["fields"] = variable("i" if two_states else "i a", fit.fields, "field h", "kT")
        result.coords.update({"a": list(samples.alphabet), "b": list(samples.alphabet)})
        convention = SPIN_CONVENTION.format(*samples.alphabet) if two_states else POTTS_CONVENTION
        if fit.couplings.ndim == 2 and not two_states:
            convention += ", with J_ij(a, b) = J_ij δ(a, b)"
        result.attrs["convention"] = convention
    return result
