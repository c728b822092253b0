"""Sample a `Model` in its own convention: Ising spins for two states, Potts states otherwise."""

from typing import Any

import xarray as xr

from spinfer.models.model import Model
from spinfer.sampling.api import sample_ising, sample_potts


def sample_model(model: Model, temperature: float, samples: int, **options: Any) -> xr.DataArray:
    options["fields"] = model.fields
    if model.q == 2:
        states = sample_ising(model.couplings, temperature, samples, **options)
    else:
        states = sample_potts(model.couplings, model.q, temperature, samples, **options)
    return states.assign_attrs(tc=model.tc, tc_basis=model.tc_basis, citation=model.citation)
