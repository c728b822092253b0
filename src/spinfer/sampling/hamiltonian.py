"""Potts models in units of the temperature, as the Markov chains see them."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from spinfer.jit import kernel
from spinfer.machine import in_parallel, spans


@dataclass(frozen=True)
class Hamiltonian:
    """log P(s) = Σ_{i<j} J_ij(s_i, s_j) + Σ_i h_i(s_i) + constant.

    `couplings` is a sparse n × n matrix, for J_ij δ(s_i, s_j), or a full n × n × q × q table.
    """

    couplings: sparse.csr_array | np.ndarray
    fields: np.ndarray  # n × q

    @property
    def n(self) -> int:
        return self.fields.shape[0]

    @property
    def q(self) -> int:
        return self.fields.shape[1]

    @property
    def has_tables(self) -> bool:
        return isinstance(self.couplings, np.ndarray)

    @property
    def is_symmetric(self) -> bool:
        """Whether relabelling the states changes nothing."""
        return not self.has_tables and not np.ptp(self.fields, axis=1).any()

    def starts(self, count: int, rng: np.random.Generator) -> np.ndarray:
        """Half random and half ordered, so that chains which cannot cross between disagree."""
        states = rng.integers(self.q, size=(count, self.n), dtype=np.uint8)
        if not self.has_tables:  # under tables, one state everywhere is no order
            states[::2] = states[::2, :1]
        return states

    def log_weight(self, states: np.ndarray) -> np.ndarray:
        return self._summarise(states)[0]

    def observe(self, states: np.ndarray) -> np.ndarray:
        """Energy, order, the agreement of some pairs and, if they have meaning, single states."""
        (energy, shares), (first, second) = self._summarise(states), self._watched_pairs
        traces = [(energy - energy.mean())[..., None], (shares**2).sum(axis=-1, keepdims=True)]
        traces.append(states.take(first, axis=-1) == states.take(second, axis=-1))
        if not self.is_symmetric:
            traces += [shares, states == states[0, 0]]
        return np.concatenate(traces, axis=-1, dtype=np.float32)

    def _summarise(self, states: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The log weight of each configuration, and the share of its variables in each state."""
        rows = states.reshape(-1, self.n)
        totals, shares = np.zeros(len(rows)), np.zeros((len(rows), self.q))

        def add(some: slice) -> None:
            columns = rows[some].T.copy()
            _add_fields(self.fields, columns, totals[some], shares[some])
            if isinstance(self.couplings, np.ndarray):
                _add_tables(self.couplings, columns, totals[some])
            else:
                _add_edges(*self._edges, columns, totals[some])

        in_parallel(add, spans(len(rows), 512))
        return totals.reshape(states.shape[:-1]), shares.reshape(*states.shape[:-1], self.q)

    @cached_property
    def _edges(self) -> tuple[np.ndarray, np.ndarray]:
        upper = sparse.triu(self.couplings, 1).tocoo()
        return np.column_stack(upper.coords).astype(np.uint32), upper.data

    @cached_property
    def _watched_pairs(self) -> np.ndarray:
        """Every variable, up to 512 of them, with one partner."""
        order = np.random.default_rng(0).permutation(self.n)[:512]
        return np.stack([order, np.roll(order, 1)])


@kernel
def _add_fields(
    fields: np.ndarray, columns: np.ndarray, totals: np.ndarray, shares: np.ndarray
) -> None:
    for i, column in enumerate(columns):
        for s in range(len(totals)):
            totals[s] += fields[i, column[s]]
            shares[s, column[s]] += 1 / len(columns)


@kernel
def _add_tables(tables: np.ndarray, columns: np.ndarray, totals: np.ndarray) -> None:
    for i in range(len(columns)):
        for j in range(i):
            for s in range(len(totals)):
                totals[s] += tables[i, j, columns[i, s], columns[j, s]]


@kernel
def _add_edges(
    ends: np.ndarray, strengths: np.ndarray, columns: np.ndarray, totals: np.ndarray
) -> None:
    for edge, strength in enumerate(strengths):
        first, second = columns[ends[edge, 0]], columns[ends[edge, 1]]
        for s in range(len(totals)):
            totals[s] += strength if first[s] == second[s] else 0.0
