"""Sample a cell."""

import xarray as xr

from spinfer.sampling.models import sample_model
from spinfer.streams import derive_seed
from spinfer.studies.cells import Cell, cell_model


def draw_samples(
    cell: Cell, seed: int, count: int, first: int = 0, sampler: str = "auto"
) -> xr.DataArray:
    model, own_seed = cell_model(cell, seed), derive_seed(seed, "samples", **cell)
    temperature = cell["temperature"] * model.tc
    return sample_model(model, temperature, count, seed=own_seed, first=first, sampler=sampler)
