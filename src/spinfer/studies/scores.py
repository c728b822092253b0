"""Score every method at every sample size in one cell."""

import time
from typing import Any

import numpy as np
import xarray as xr
from scipy.special import ndtr

from spinfer.errors import SingularCovarianceError, require
from spinfer.evaluation.roc import PairBootstrap
from spinfer.inference.method import Fit
from spinfer.inference.run import run_method
from spinfer.models.model import Model
from spinfer.models.temperature import order_parameter
from spinfer.samples import Samples
from spinfer.studies.cells import Cell, cell_model, graph_stream
from spinfer.uncertainty import DRAWS
from spinfer.variables import variable


def score_cell(
    cell: Cell,
    seed: int,
    samples: Samples,
    sampling: dict[str, Any],
    sizes: list[int],
    methods: dict[str, dict],
) -> tuple[xr.Dataset, xr.Dataset]:
    """The scores, and apart from them the CPU times."""
    model, pairs = cell_model(cell, seed), np.triu_indices(samples.n, 1)
    true, temperature = model.couplings.toarray()[pairs], cell["temperature"] * model.tc
    require(not true.all(), "the graph is complete, so there are no absent edges to tell apart")
    bootstrap = PairBootstrap(true != 0, graph_stream(cell, seed, "pair bootstrap"))

    shape = len(methods), len(sizes)
    auc, error, seconds = np.full((3, *shape), np.nan)
    draws, status = np.full((*shape, DRAWS), np.nan, np.float32), np.full(shape, "ok", object)
    for row, (method, options) in enumerate(methods.items()):
        _try(method, samples.rows(slice(sizes[0])), options)  # so that no time includes loading
        for column, size in enumerate(sizes):
            place = row, column
            fit, status[place], seconds[place] = _try(method, samples.rows(slice(size)), options)
            if fit is None:
                continue
            by_magnitude = fit.signed and not model.is_ferromagnet
            score = np.abs(fit.score[pairs]) if by_magnitude else fit.score[pairs]
            auc[place], draws[place] = bootstrap.auc(score)
            if fit.couplings is not None:
                inferred = temperature * _one_per_pair(fit.couplings)[pairs]
                error[place] = np.sqrt(np.mean((inferred - true) ** 2))

    grid, axes = xr.Dataset(coords={"method": list(methods), "samples": sizes}), "method samples"
    effective = float(sampling.get("effective_samples", samples.count))
    scores = grid.assign(
        auc=variable(axes, auc, "area under the ROC curve"),
        auc_error=variable(axes, draws.std(axis=-1), "bootstrap standard error of the AUC"),
        auc_draws=variable(f"{axes} draw", draws, "AUC of resampled pairs"),
        rms_error=variable(axes, error, "RMS error of the couplings", "J"),
        status=variable(axes, status, "ok, or why the cell is empty"),
        tc=variable("", model.tc, "critical temperature", "J"),
        states=variable("", model.q, "number of states"),
        exact=variable("", sampling["exact"], "whether the samples are exact"),
        r_hat=variable("", sampling.get("r_hat", np.nan), "R-hat of the Markov chains"),
        effective_samples=variable("", effective, "effective sample size"),
    )
    if model.tc_basis == "mean field" and not cell["field"]:
        scores.update(_theory(cell["temperature"], model, sizes))
    return scores, grid.assign(cpu_time=variable(axes, seconds, "CPU time", "s"))


def _theory(reduced: float, model: Model, sizes: list[int]) -> dict[str, xr.Variable]:
    order = order_parameter(reduced, model.q)
    theory = {"order_parameter": variable("", order, "mean-field order parameter Δ")}
    if model.q == 2:
        auc = ndtr(np.sqrt(np.divide(sizes, 2)) * (1 - order**2) / (reduced * model.tc))
        theory["auc_theory"] = variable("samples", auc, "signal-to-noise estimate of the AUC")
    return theory


def _one_per_pair(couplings: np.ndarray) -> np.ndarray:
    """For tables, the J of the nearest J δ(a, b)."""
    if couplings.ndim == 2:
        return couplings
    return np.einsum("ijaa->ij", couplings) / (couplings.shape[-1] - 1)


def _try(method: str, samples: Samples, options: dict) -> tuple[Fit | None, str, float]:
    """The fit, its status and its CPU time."""
    if method == "tap" and samples.q > 2:
        return None, "tap needs two states", np.nan
    started = time.process_time()
    try:
        fit = run_method(method, samples, **options)
    except SingularCovarianceError as error:
        return None, str(error), np.nan
    status = "ok" if fit.settings.get("converged", 1) else "not converged"
    return fit, status, time.process_time() - started
