"""Join the parts that jobs wrote into one dataset on a full grid."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import pandas as pd
import xarray as xr


def combine(parts: Iterable[xr.Dataset]) -> xr.Dataset:
    """Place each part by its coordinates. Cells that no part covers are NaN, or empty text.

    xarray's own merge copies the whole grid once per part, which is too slow for 10,000 of them.
    """
    parts = list(parts)
    if len(parts) <= 1:
        return parts[0] if parts else xr.Dataset()
    labels: dict[Any, dict[Any, None]] = {}
    for part in parts:
        for dimension in part.dims:
            labels.setdefault(dimension, {}).update(dict.fromkeys(part[dimension].values.tolist()))
    indexes = {name: pd.Index(list(values)) for name, values in labels.items()}
    indexes = {
        name: index.sort_values() if index.dtype.kind in "if" else index
        for name, index in indexes.items()
    }

    combined: dict[Any, xr.Variable] = {}
    for part in parts:
        places = {name: indexes[name].get_indexer(part[name].values) for name in part.dims}
        for name, piece in part.data_vars.variables.items():
            if name not in combined:
                combined[name] = _empty(piece, [len(indexes[axis]) for axis in piece.dims])
            combined[name].data[np.ix_(*(places[axis] for axis in piece.dims))] = piece.values
    coordinates = {name: np.array(index.tolist()) for name, index in indexes.items()}
    return xr.Dataset(combined, coordinates, parts[0].attrs)


def _empty(like: xr.Variable, shape: list[int]) -> xr.Variable:
    if like.dtype.kind in "UO":
        return xr.Variable(like.dims, np.full(shape, "", object), like.attrs)
    values = np.full(shape, np.nan, np.result_type(like.dtype, np.float32))
    return xr.Variable(like.dims, values, like.attrs)


def at(part: xr.Dataset, **coordinates: Any) -> xr.Dataset:
    """The part, placed at one point of further dimensions."""
    return part.expand_dims({name: [value] for name, value in coordinates.items()})
