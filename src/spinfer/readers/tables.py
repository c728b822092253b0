"""Text tables: find the header and the row index, and keep the labels."""

from itertools import pairwise
from pathlib import Path

import numpy as np
import pandas as pd

from spinfer.errors import require
from spinfer.readers.cells import as_number
from spinfer.readers.grid import Grid
from spinfer.readers.states import MAX_STATES, Table, is_missing

_UNNAMED = ("", "Unnamed: 0")


def to_table(grid: Grid, path: Path, header: bool | None, index: bool | None) -> Table:
    """`header` and `index` are found from the content where they are None."""
    top, side, inner, lines = grid
    values = _distinct(inner)
    if len(top) == inner.shape[1]:  # R's header leaves out the index's name
        problem = f"{len(top) + 1} cells where the first row has {len(top)}"
        is_header = header or _is_label_line(top, _distinct(inner[0]))
        require(is_header, f"{path}, line {lines[1]}: {problem}")
        top = np.append(np.array([""], object), top)
    if index is None:
        index = _is_index(top, side, values)
    if header is None and index:
        header = top[0] in _UNNAMED or _is_label_line(top[1:], values)
    elif header is None:
        header = _is_label_line(top, values | _distinct(side))

    body = inner if index else np.column_stack([_like(inner, side), inner])
    names, top = side if header else np.append(top[:1], side), top[int(index) :]
    found = {"took the first row as a header": header, "took the first column as row names": index}
    return Table(
        body if header else np.vstack([_like(body, top), body]),
        names=names.astype(str) if index else None,
        labels=top.astype(str) if header else None,
        lines=lines[int(header) :],
        notes=tuple(note for note, applies in found.items() if applies),
    )


def _like(body: np.ndarray, edge: np.ndarray) -> np.ndarray:
    """The edge as numbers, if the body is and it can be."""
    numbers = [np.nan if is_missing(cell) else as_number(cell) for cell in edge]
    return edge if body.dtype == object or None in numbers else np.array(numbers)


def _distinct(cells: np.ndarray) -> set[str]:
    """Enough of the different values to judge a line of labels by."""
    sample = pd.unique(cells[:: max(1, cells.size // 10**6)].ravel())[: 10**4]
    return {value for cell in sample if not is_missing(value := str(cell).casefold())}


def _is_index(top: np.ndarray, side: np.ndarray, values: set[str]) -> bool:
    if len(top) < 3 and top[0]:
        return False
    if top[0] in _UNNAMED and _is_label_line(top[1:], values, blank_corner=True):
        return True
    return len(set(side)) == len(side) > 2 and _is_label_line(side, values)


def _is_label_line(line: np.ndarray, values: set[str], blank_corner: bool = False) -> bool:
    """Whether a row or column names the rest, rather than holding `values` like the rest."""
    numbers = {as_number(value) for value in values}
    cells = [cell.casefold() for cell in line if not is_missing(cell)]
    own = [number for cell in cells if (number := as_number(cell)) is not None]
    if len(own) < len(cells):
        unseen = {cell for cell in cells if cell not in values and as_number(cell) is None}
        return len(unseen) > len(set(cells)) / 2 or (None not in numbers and len(unseen) > 1)
    if len(set(own)) < max(len(line), 2):
        return False
    counts_up = all(later == earlier + 1 for earlier, later in pairwise(own))
    if len(numbers) > MAX_STATES or any(number and number % 1 for number in numbers):
        # Among measurements, only a count or an even clock stands out.
        is_clock = len(own) > 2 and own[1] > own[0] and np.allclose(np.diff(own, 2), 0)
        return blank_corner or is_clock
    unseen_count = len(set(own) - numbers)
    return (counts_up and (blank_corner or unseen_count > 0)) or unseen_count > max(len(own) / 2, 1)
