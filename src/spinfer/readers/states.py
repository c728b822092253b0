"""From a table's values to states. Missing cells and measurements never become states unasked."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from spinfer.errors import SpinferError, require, require_count
from spinfer.readers.cells import as_number
from spinfer.samples import Samples

MAX_STATES = 32
_MISSING = {"", "na", "n/a", "#n/a", "nan", "null", "<na>", "?", ".", "-", "–", "—"}
_TRUTH = {"false": 0.0, "true": 1.0}


@dataclass(frozen=True)
class Table:
    values: np.ndarray
    names: np.ndarray | None = None  # of the rows
    labels: np.ndarray | None = None  # of the columns
    lines: np.ndarray | None = None  # where each row stands in its file
    kind: str = "table"
    notes: tuple[str, ...] = ()

    def transposed(self) -> "Table":
        return replace(self, values=self.values.T, names=self.labels, labels=self.names, lines=None)

    def locate(self, cells: np.ndarray) -> str:
        """The first marked cell, for a message."""
        row, column = np.unravel_index(cells.argmax(), cells.shape)
        place = f"row {row + 1}" if self.lines is None else f"line {self.lines[row]}"
        return f"{place}, column {column + 1 if self.labels is None else self.labels[column]}"


def is_missing(cell: str) -> bool:
    return cell.casefold() in _MISSING


def to_samples(table: Table, missing: str = "refuse", bins: int | None = None) -> Samples:
    """States for words, a few whole numbers, or values cut into `bins`; else measurements."""
    known = missing in ("refuse", "drop", "state")
    require(known, f"missing must be refuse, drop or state, not {missing!r}")
    require(table.values.size, "the data are empty")
    values, words = _as_numbers(table)
    if table.lines is not None and not words and _ends_in_totals(values):
        raise SpinferError(f"line {table.lines[-1]} holds the totals of the columns; remove it")
    absent = ~np.isfinite(values) if values.dtype.kind == "f" else np.zeros((1, 1), bool)
    names, notes = table.names, list(table.notes)
    if absent.any():
        advice = "use --missing drop to drop such rows, or --missing state to make it a state"
        require(missing != "refuse", f"{table.locate(absent)}: a value is missing; {advice}")
        if missing == "drop":
            kept = ~absent.any(axis=1)
            require(kept.any(), "every row has a missing value")
            values, absent = values[kept], absent[kept]
            names = None if names is None else names[kept]
            notes.append(f"dropped {(~kept).sum():,} rows with missing values")
        else:
            values = np.where(absent, np.nan, values)
    if bins is not None:
        require(not words, "only numbers can be cut into bins")
        values = _quantile_bins(values, require_count("bins", bins, least=2))
        notes.append(f"cut each variable into {bins} bins at its quantiles")

    levels = _levels(values[:100])
    if words or len(levels) <= MAX_STATES:  # else the first rows already show measurements
        levels = _levels(values)
    if words:
        values, alphabet = _word_states(values, levels, words, table)
        levels = np.arange(len(alphabet))
    elif len(levels) <= 2 or (len(levels) <= MAX_STATES and (levels % 1 == 0).all()):
        alphabet = [f"{level:g}" for level in levels.astype(float)]
    else:
        require(not absent.any(), "measurements cannot have a missing state; use --missing drop")
        return Samples(values, (), table.kind, names=names, labels=table.labels, notes=tuple(notes))
    states = np.zeros(values.shape, np.uint8)
    for level in levels[1:]:
        states += values >= level
    if absent.any():
        states[absent] = len(alphabet)
        alphabet.append("missing")
    notes.append(f"states: {', '.join(alphabet)}")
    return Samples(
        states, tuple(alphabet), table.kind, names=names, labels=table.labels, notes=tuple(notes)
    )


def _ends_in_totals(values: np.ndarray) -> bool:
    """Fifty columns are enough to tell, and under ten rows could add up by chance."""
    rest, last = values[:-1, :50], values[-1, :50]
    if len(rest) < 10 or not np.allclose(last, np.nansum(rest, axis=0), atol=0):
        return False
    return bool(np.abs(last).max() > np.abs(np.nan_to_num(rest)).max())  # else it may be chance


def _levels(values: np.ndarray) -> np.ndarray:
    if values.dtype.kind in "iu" and int(high := values.max()) - int(low := values.min()) < 2:
        return np.unique([low, high])
    levels = np.sort(pd.unique(values.ravel(order="K")))
    return levels[np.isfinite(levels)]


def _as_numbers(table: Table) -> tuple[np.ndarray, list[str]]:
    """Numbers, with NaN where missing; or, if there are words, positions in their sorted list."""
    values = table.values
    if values.dtype.kind in "biuf":
        return values.view(np.uint8) if values.dtype == bool else values, []
    require(values.dtype.kind in "OUST", f"cannot read values of type {values.dtype}")
    codes, distinct = pd.factorize(values.ravel(), use_na_sentinel=True)
    codes = codes.reshape(values.shape)
    cells = [
        " ".join((cell.decode() if isinstance(cell, bytes) else str(cell)).casefold().split())
        for cell in distinct
    ]
    cells.append("")  # code −1
    # Among other single characters, as in + and − or an alignment, a dash is one more symbol.
    symbols = max(map(len, cells)) == 1 and any(cell.isalpha() or cell == "+" for cell in cells)
    absent = {cell for cell in cells if is_missing(cell) and not (symbols and cell == "-")}
    numbers = [np.nan if cell in absent else _TRUTH.get(cell, as_number(cell)) for cell in cells]
    if None not in numbers:
        return np.array(numbers)[codes], []
    is_word = np.array([number is None for number in numbers])[codes]
    is_number = np.array([number is not None and number == number for number in numbers])[codes]
    stray = is_word & (is_number.sum(axis=0) >= is_word.sum(axis=0))
    if stray.any():
        raise SpinferError(f"{table.locate(stray)}: {values[stray][0]!r} stands among numbers")
    spelt = [
        cell if number is None else f"{number:g}"
        for cell, number in zip(cells, numbers, strict=True)
    ]
    words = sorted(set(spelt) - {"nan"})
    position = {word: float(place) for place, word in enumerate(words)}
    return np.array([position.get(word, np.nan) for word in spelt])[codes], words


def _word_states(
    values: np.ndarray, levels: np.ndarray, words: list[str], table: Table
) -> tuple[np.ndarray, list[str]]:
    """One alphabet if the columns share theirs, and else each column's words in sorted order."""
    own = [np.unique(column[np.isfinite(column)]) for column in values.T]
    sizes = np.array([len(column) for column in own])
    names = np.arange(1, len(own) + 1) if table.labels is None else table.labels
    numbers = [[as_number(words[int(level)]) for level in seen] for seen in own]
    worded = int(np.argmax([None in found for found in numbers]))
    spelt = [words[int(level)] for level in own[worded]]
    example = next((word for word in spelt if as_number(word) is None), "")
    for name, found in zip(names, numbers, strict=True):
        measured = len(found) > 2 and any(number and number % 1 for number in found)
        mixture = f"column {name} holds measurements, and column {names[worded]} words"
        require(not measured, f"{mixture} such as {example!r}; remove or mend one kind")
        identifies = len(found) > MAX_STATES or len(found) == len(values) > 2 * np.median(sizes)
        require(
            not identifies,
            f"column {name} has {len(found)} different values, too many for categories; remove it",
        )
    letters = all(len(word) == 1 for word in words) and len(levels) <= MAX_STATES
    if letters or sizes.max() == len(levels):
        return np.searchsorted(levels, values), [words[int(level)] for level in levels]
    states = [np.searchsorted(seen, column) for seen, column in zip(own, values.T, strict=True)]
    return np.transpose(states), [f"word {rank + 1} of its column" for rank in range(sizes.max())]


def _quantile_bins(values: np.ndarray, bins: int) -> np.ndarray:
    require(bins <= MAX_STATES, f"bins must be at most {MAX_STATES}")
    edges = np.nanquantile(values, np.arange(1, bins) / bins, axis=0)
    # An edge at the maximum would merge it with the rest, and could leave a variable constant.
    top = np.nanmax(values, axis=0)
    binned = sum((values > edge) | ((values == top) & (edge == top)) for edge in edges)
    return np.where(np.isnan(values), np.nan, binned)
