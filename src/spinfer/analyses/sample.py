"""`spinfer sample`: samples of a graph family, an edge list or a fitted model, in a file."""

from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import xarray as xr
from scipy import sparse

from spinfer.analyses.tables import as_text
from spinfer.errors import require
from spinfer.files import atomically
from spinfer.models.graphs import GRAPHS
from spinfer.models.model import Model, build_model
from spinfer.sampling.api import sample_ising, sample_potts
from spinfer.sampling.models import sample_model
from spinfer.storage import load, save
from spinfer.variables import variable

FASTA = (".fasta", ".fa")
SUFFIXES = (".nc", ".npy", ".csv", ".tsv", ".txt", *FASTA)
DEFAULT_SHAPE: dict[str, Any] = {"n": 64, "degree": 4}


def sample_to_file(
    model: str,
    output: Path,
    temperature: float,
    samples: int,
    relative: bool,
    sampling: dict[str, Any],
    **shape: Any,
) -> str:
    """`shape` holds the arguments of `build_model` that the user gave. Returns a summary."""
    require(output.suffix in SUFFIXES, f"the output must end in one of {', '.join(SUFFIXES)}")
    require(output.resolve() != Path(model).resolve(), f"{output} would overwrite the model")
    known = model in GRAPHS or Path(model).is_file()
    require(known, f"{model} is neither a file nor one of {', '.join(GRAPHS)}")
    fit = load(model) if model.endswith(".nc") else None
    of_alignment = fit is not None and fit.attrs.get("kind") not in ("table", "images")
    require(of_alignment or output.suffix not in FASTA, "FASTA needs a model of an alignment")
    if fit is None:
        built = build_model(model, **DEFAULT_SHAPE | shape, seed=sampling.get("seed", 0))
        temperature *= built.tc if relative else 1
        data = _with_graph(sample_model(built, temperature, samples, **sampling), built)
    else:
        require(not shape and not relative, "a fitted model has its own size, states and scale")
        data = _sample_fit(fit, temperature, samples, sampling)
    _write(data, output)

    attrs = data["state"].attrs
    scale = f" = {temperature / attrs['tc']:.3g} Tc ({attrs['tc_basis']})" if "tc" in attrs else ""
    mixing = "not exact: R-hat {r_hat:.3f}, {effective_samples:,.0f} effective samples"
    quality = "exact" if attrs["exact"] else mixing.format(**attrs)
    return (
        f"Wrote {samples:,} samples of {data.sizes['variable']:,} variables to {output}\n"
        f"T = {temperature:.4g}{scale}; {attrs['sampler']}, {quality}"
    )


def _with_graph(states: xr.DataArray, model: Model) -> xr.Dataset:
    edges = sparse.triu(model.couplings).tocoo()
    graph = {
        "edge_i": variable("edge", edges.row + 1, "column of the first spin"),
        "edge_j": variable("edge", edges.col + 1, "column of the second spin"),
        "edge_coupling": variable("edge", edges.data, "coupling", "J"),
    }
    return xr.Dataset(
        {"state": states} | graph, {"variable": list(model.labels)} if model.labels else {}
    )


def _sample_fit(fit: xr.Dataset, temperature: float, count: int, sampling: dict) -> xr.Dataset:
    require("couplings" in fit, "this result has no couplings; infer it with plm, for example")
    couplings, alphabet = fit["couplings"].values, fit["a"].values.astype(str)
    sampling = sampling | {"fields": fit["fields"].values}
    if len(alphabet) == 2:
        states = sample_ising(couplings, temperature, count, **sampling)
    else:
        states = sample_potts(couplings, len(alphabet), temperature, count, **sampling)
    if all(symbol.removeprefix("-").isdigit() for symbol in alphabet):
        alphabet = alphabet.astype(int)
    data = states.copy(data=alphabet[np.maximum(states.values, 0)]).to_dataset()
    return data.assign_coords(variable=fit["label_i"].values) if "label_i" in fit.coords else data


def _write(data: xr.Dataset, output: Path) -> None:
    if output.suffix == ".nc":
        save(data, output)
        return
    states = data["state"].values
    with atomically(output) as partial:
        if output.suffix == ".npy":
            np.save(partial, states)
        elif output.suffix in FASTA:
            records = (f">sample{k}\n{''.join(row)}\n" for k, row in enumerate(states, 1))
            partial.write_text("".join(records))
        else:
            labels = data["variable"] if "variable" in data.coords else data["variable"] + 1
            # A header of bare numbers could be taken for a sample.
            header = [f"v{label}" if label.isdigit() else label for label in as_text(labels)]
            table = pd.DataFrame(states, columns=header)
            table.to_csv(partial, sep="," if output.suffix == ".csv" else "\t", index=False)
