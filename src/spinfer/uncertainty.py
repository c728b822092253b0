"""Quantities with uncertainty, as arrays over `draw`.

Draw 0 is the estimate and the rest scatter about it by its standard error, so any function of
them carries its own error along.
"""

import numpy as np
import xarray as xr

from spinfer.streams import stream

DRAWS = 100
ENOUGH_REPLICATES = 3


def mean_over(values: xr.DataArray, dimension: str) -> xr.DataArray:
    """The mean, with a bootstrap over `dimension`. One value alone has an unknown error."""
    values = values.dropna(dimension, how="all")
    count, mean = values.sizes[dimension], values.mean(dimension)
    if count < 2:
        return with_error(mean, mean * np.nan)
    rng = stream(0, "resampling", dimension=dimension)
    picks = rng.multinomial(count, np.full(count, 1 / count), DRAWS)
    weights = xr.DataArray(np.vstack([np.ones(count), picks]), dims=("draw", dimension))
    return mean + (values.weighted(weights).mean(dimension) - mean) * (count / (count - 1)) ** 0.5


def with_error(values: xr.DataArray, errors: xr.DataArray) -> xr.DataArray:
    """Independent Gaussian errors."""
    errors = errors.broadcast_like(values).expand_dims(draw=DRAWS + 1)
    noise = errors * stream(0, "errors", name=str(values.name)).standard_normal(errors.shape)
    noise[0] = 0
    return values + noise


def over_graphs(values: xr.DataArray, within_graph: xr.DataArray) -> xr.DataArray:
    """The mean over graphs. Its error is their spread if there are enough, and otherwise that of
    `within_graph`, the draws of each graph by itself."""
    if values.sizes["replicate"] >= ENOUGH_REPLICATES:
        return mean_over(values, "replicate")
    return within_graph.mean("replicate")


def auc_with_draws(cells: xr.Dataset) -> xr.DataArray:
    bootstrap = cells["auc_draws"].drop_vars("draw", errors="ignore")
    within_graph = xr.concat([cells["auc"].expand_dims("draw"), bootstrap], "draw")
    return over_graphs(cells["auc"], within_graph)


def estimate(values: xr.DataArray) -> xr.DataArray:
    return values.isel(draw=0)


def standard_error(values: xr.DataArray) -> xr.DataArray:
    return values.isel(draw=slice(1, None)).std("draw", ddof=1)
