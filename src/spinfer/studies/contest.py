"""Which method wins each cell of the method map, and by how much."""

import numpy as np
import xarray as xr

from spinfer.uncertainty import auc_with_draws, estimate, standard_error
from spinfer.variables import variable

TIE = 5e-4  # in AUC; methods that coincide, as TAP and DCA can, go to the one listed first


def with_winners(methods: xr.Dataset) -> xr.Dataset:
    auc = auc_with_draws(methods).transpose("method", "model", "temperature", "samples", "draw")
    cells, names = "model temperature samples", auc["method"].values
    if {"auto", "local", "dca"} <= set(names):
        better = auc.loc[{"method": ["local", "dca"]}].max("method")
        gain = estimate(auc.loc[{"method": "auto"}] - better)
        meaning = "AUC of auto minus the better of local and dca"
        methods = methods.assign(auto_gain=variable(cells, gain.values, meaning))
    entrants = auc.isel(method=(names != "auto") | (len(names) == 1))
    scores = estimate(entrants).fillna(0)
    best = (scores >= scores.max("method") - TIE).argmax("method")
    others = xr.DataArray(np.arange(entrants.sizes["method"]), dims="method") != best
    lead = entrants.isel(method=best).drop_vars("method") - entrants.where(others).max("method")
    winners = np.where(scores.max("method") > 0, entrants["method"].values[best.values], "")
    return methods.assign(
        best_method=variable(cells, winners, "method with the highest AUC, auto aside"),
        margin=variable(cells, estimate(lead).clip(0).values, "its lead in AUC over the next best"),
        margin_error=variable(cells, standard_error(lead).values, "standard error of that lead"),
    )
