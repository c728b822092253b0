"""A text table as its first row, its first column and the rest. The edges may hold labels."""

import re
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import numpy as np

from spinfer.errors import require
from spinfer.readers.cells import Row, delimiter_of, split_cells

HEAD = 200  # lines that are enough to find where the numbers begin


class Grid(NamedTuple):
    top: np.ndarray  # text, the corner included
    side: np.ndarray  # text, below the corner
    inner: np.ndarray  # numbers where all are plain, else text
    lines: np.ndarray  # where each row stands in the file


def read_grid(lines: list[str], path: Path) -> Grid:
    with suppress(ValueError):
        return _of_numbers(lines, path)
    return _of_text(split_cells(lines, path), path)


def _of_numbers(lines: list[str], path: Path) -> Grid:
    """Several times as fast as cell by cell. Anything irregular is a ValueError."""
    head = _of_text(split_cells(lines[:HEAD], path), path)
    body, side = lines[head.lines[1] - 1 :], []
    while not body[-1].strip():
        body.pop()

    def keep(cell: str) -> float:
        side.append(cell.strip())
        return 0

    mark = delimiter_of(lines[:HEAD]).strip(" ") or None
    numbers = np.loadtxt(
        body, delimiter=mark, converters={0: keep}, comments=None, quotechar='"', ndmin=2
    )
    whole = numbers.shape == (len(body), 1 + head.inner.shape[1]) and head.inner.size
    plain = all(re.fullmatch(r'[^#,"][^,"]*', cell) for cell in side)
    if not (whole and plain) or np.isinf(numbers).any():
        raise ValueError("not a table of plain numbers")
    places = np.append(head.lines[0], head.lines[1] + np.arange(len(body)))
    return Grid(head.top, np.array(side, object), numbers[:, 1:], places)


def _of_text(rows: list[Row], path: Path) -> Grid:
    """The first row may be one cell short, as R writes it."""
    require(len(rows) > 1, f"{path} has only one row")
    first = rows[0][1]
    usual = Counter(len(row) for _, row in rows[1:]).most_common(1)[0][0]
    width = usual if usual == len(first) + 1 else len(first)
    for line, row in rows[1:]:
        problem = f"{len(row)} cells where the first row has {width}"
        require(len(row) == width, f"{path}, line {line}: {problem}")
    body = np.array([row for _, row in rows[1:]], object)
    lines = np.array([line for line, _ in rows])
    return Grid(np.array(first, object), body[:, 0], body[:, 1:], lines)
