"""The one form that all data take: a matrix of samples × variables."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

GAP = "-"


@dataclass(frozen=True, eq=False)
class Samples:
    """`states` holds uint8 indices into `alphabet`, or measurements if the alphabet is empty.

    In an alignment the gap is state 0. With two states, 0 is spin −1 and 1 is spin +1.
    """

    states: np.ndarray
    alphabet: tuple[str, ...]
    kind: str = "table"  # or protein, rna, dna, alignment (in any other alphabet), images
    weights: np.ndarray | None = None  # per sample
    names: np.ndarray | None = None  # per sample
    labels: np.ndarray | None = None  # per variable
    columns: np.ndarray | None = None  # per variable: its 1-based column in the input
    residues: np.ndarray | None = None  # per variable: the reference's residue, such as A24
    dropped_columns: tuple[int, ...] = ()  # those of the input that are not variables any more
    reference: int | None = None  # the row that `residues` describes
    notes: tuple[str, ...] = ()  # what was read, and what was dropped

    @classmethod
    def from_states(cls, states: np.ndarray, q: int) -> Self:
        """States 0…q−1, or spins ±1."""
        return cls(np.maximum(states, 0).astype(np.uint8), tuple(map(str, range(q))))

    @property
    def count(self) -> int:
        return self.states.shape[0]

    @property
    def n(self) -> int:
        return self.states.shape[1]

    @property
    def q(self) -> int:
        return len(self.alphabet)

    @property
    def is_alignment(self) -> bool:
        return self.kind not in ("table", "images")

    @property
    def has_gap(self) -> bool:
        return self.is_alignment and self.alphabet[0] == GAP

    @property
    def effective_count(self) -> float:
        return float(self.count if self.weights is None else self.weights.sum())

    @property
    def row_weights(self) -> np.ndarray:
        return np.ones(self.count) if self.weights is None else np.array(self.weights, float)

    @property
    def column_numbers(self) -> np.ndarray:
        return np.arange(1, self.n + 1) if self.columns is None else self.columns

    @property
    def attrs(self) -> dict[str, object]:
        """What a result records of its data."""
        counts = {"samples": self.count, "effective_samples": self.effective_count}
        return {"kind": self.kind, **counts, "notes": "\n".join(self.notes)}

    @property
    def input_columns(self) -> np.ndarray:
        return np.union1d(self.column_numbers, np.array(self.dropped_columns, int))

    @cached_property
    def by_sample(self) -> np.ndarray:
        """`states` in the one layout for which kernels are compiled."""
        return np.require(self.states, requirements=["C", "W"])

    @cached_property
    def by_variable(self) -> np.ndarray:
        """`states` transposed and contiguous, as the counting kernels read it."""
        columns = np.empty((self.n, self.count), self.states.dtype)
        for start in range(0, self.count, 256):  # in blocks that stay in cache
            columns[:, start : start + 256] = self.states[start : start + 256].T
        return columns

    @cached_property
    def constant(self) -> np.ndarray:
        return (self.states == self.states[0]).all(axis=0)

    def rows(self, index: np.ndarray | slice) -> Self:
        weights, names = _take(self.weights, index), _take(self.names, index)
        return replace(
            self, states=self.states[index], weights=weights, names=names, reference=None
        )

    def variables(self, index: np.ndarray) -> Self:
        columns = self.column_numbers[index]
        return replace(
            self,
            states=self.states.take(np.arange(self.n)[index], axis=1),
            columns=columns,
            dropped_columns=tuple(np.setdiff1d(self.input_columns, columns).tolist()),
            labels=_take(self.labels, index),
            residues=_take(self.residues, index),
        )

    def noting(self, *notes: str) -> Self:
        return replace(self, notes=self.notes + notes)

    def describe(self, chosen: np.ndarray) -> str:
        """The chosen variables by name, for a message."""
        names = (self.column_numbers if self.labels is None else self.labels)[chosen]
        more = f" and {len(names) - 12} more" if len(names) > 12 else ""
        return ", ".join(map(str, names[:12])) + more

    def coordinates(self, dimension: str) -> dict[str, tuple[str, np.ndarray]]:
        """xarray coordinates for a dimension that runs over the variables."""
        suffix = "" if dimension == "variable" else f"_{dimension}"
        known = {f"label{suffix}": self.labels, f"residue{suffix}": self.residues}
        coordinates = {dimension: self.column_numbers} | known
        return {
            name: (dimension, value) for name, value in coordinates.items() if value is not None
        }


def _take(values: np.ndarray | None, index: np.ndarray | slice) -> np.ndarray | None:
    return None if values is None else values[index]
