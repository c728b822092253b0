"""A cell of a sweep: its model, and its stored samples."""

from typing import Any

import numpy as np

from spinfer.models.model import Model, build_model
from spinfer.samples import Samples
from spinfer.storage import load
from spinfer.streams import stream

Cell = dict[str, Any]  # graph, n, degree, q, couplings, field, replicate, and temperature as T/Tc


def cell_model(cell: Cell, seed: int) -> Model:
    shape = {key: value for key, value in cell.items() if key != "temperature"}
    return build_model(**shape, seed=seed)


def graph_stream(cell: Cell, seed: int, purpose: str, **more: float) -> np.random.Generator:
    """A stream that every temperature and q of one graph share."""
    graph = {key: cell[key] for key in ("graph", "n", "degree", "replicate")}
    return stream(seed, purpose, **graph, **more)


def load_samples(files: list[str], q: int) -> tuple[Samples, dict[str, Any]]:
    """The samples, and what the sampler said of them."""
    blocks = [load(file)["state"] for file in files]
    states = np.concatenate([block.values for block in blocks])
    return Samples.from_states(states, q), blocks[0].attrs
