"""A spin model: a graph, couplings on it, fields and a temperature scale."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy import sparse

from spinfer.errors import require
from spinfer.models.couplings import COUPLINGS
from spinfer.models.graphs import GRAPHS
from spinfer.models.lattices import LATTICE_DIMENSIONS
from spinfer.models.temperature import bethe_tc, lattice_tc, mean_field_tc
from spinfer.readers.edge_list import read_edge_list
from spinfer.streams import stream


@dataclass(frozen=True)
class Model:
    couplings: sparse.csr_array
    fields: np.ndarray  # one per spin for q = 2, else n × q
    q: int
    tc: float
    tc_basis: str
    labels: tuple[str, ...] = ()
    citation: str = ""

    @property
    def is_ferromagnet(self) -> bool:
        return bool(self.couplings.min() >= 0)


def build_model(
    graph: str,
    n: int,
    degree: float,
    q: int = 2,
    couplings: str = "ferromagnetic",
    field: float = 0,
    replicate: int = 0,
    seed: int = 0,
) -> Model:
    """`graph` is a family or an edge list's path. `field` is the s.d. of random fields / Tc."""
    identity: dict = {"family": graph, "n": n, "degree": degree, "replicate": replicate}
    labels: tuple[str, ...] = ()
    if graph not in GRAPHS and Path(graph).is_file():
        edges, strengths, labels = read_edge_list(Path(graph))
        n, identity = len(labels), {"replicate": replicate}
    else:
        edges, strengths = GRAPHS[graph](n, degree, stream(seed, "graph", **identity)), np.ones(1)
    require(len(edges), f"the {graph} graph with n = {n} and degree {degree:g} has no edges")
    values, order = COUPLINGS[couplings](edges, stream(seed, "couplings", **identity))
    values = values * strengths
    if strengths.min() < 0:
        order = None

    plain = couplings == "ferromagnetic"
    if plain and graph == "erdos_renyi":
        tc, basis = mean_field_tc(degree, q), "mean field"
    elif plain and (known := lattice_tc(LATTICE_DIMENSIONS.get(graph, 0), q)):
        tc, basis = known, "infinite lattice"
    else:
        tc, basis = bethe_tc(edges, values, q, order), "Bethe approximation"
    noise = stream(seed, "fields", **identity).standard_normal(n if q == 2 else (n, q))
    upper = sparse.csr_array((values, tuple(edges.T)), shape=(n, n))
    citation = "; ".join(
        filter(None, [GRAPHS.citations.get(graph), COUPLINGS.citations[couplings]])
    )
    return Model(upper + upper.T, field * tc * noise, q, tc, basis, labels, citation)
