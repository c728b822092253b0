"""A text table as its first row, its first column and the rest. The edges may hold labels."""

import io
import re
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd

from spinfer.errors import require
from spinfer.readers.cells import Row, as_number, delimiter_of, split_cells

HEAD = 200  # lines that are enough to find where the numbers begin
BLANKS = ["", "NA", "NaN", "nan"]  # rarer spellings of a missing value are read cell by cell


class Grid(NamedTuple):
    top: np.ndarray  # text, the corner included
    side: np.ndarray  # text, below the corner
    inner: np.ndarray  # numbers where all are plain or blank, else text
    lines: np.ndarray  # where each row stands in the file


def read_grid(lines: list[str], path: Path) -> Grid:
    with suppress(ValueError):
        return _of_numbers(lines, path)
    return _of_text(split_cells(lines, path), path)


def _of_numbers(lines: list[str], path: Path) -> Grid:
    """Several times as fast as cell by cell. Anything irregular is a ValueError."""
    head = _of_text(split_cells(lines[:HEAD], path), path)
    if any(as_number(cell) is None for cell in set(head.inner.flat) - set(BLANKS)):
        raise ValueError("a table of words")
    body = lines[head.lines[1] - 1 :]
    while not body[-1].strip():
        body.pop()

    mark, width = delimiter_of(lines[:HEAD]).strip(" ") or None, 1 + head.inner.shape[1]
    frame = pd.read_csv(
        io.BytesIO("".join(body).encode()),
        sep=mark or r"\s+",
        header=None,
        converters={0: str.strip},
        keep_default_na=False,
        na_values=dict.fromkeys(range(1, width), BLANKS),
        low_memory=False,
    )
    side, numbers = frame.pop(0).to_numpy(object), frame.to_numpy()
    whole = numbers.shape == (len(body), width - 1) and numbers.size
    plain = all(map(re.compile(r'([^#,"][^,"]*)?').fullmatch, side))
    if not (whole and plain) or numbers.dtype.kind not in "if" or np.isinf(numbers).any():
        raise ValueError("not a table of plain numbers")
    for row in np.flatnonzero(np.isnan(numbers[:, -1])):  # pandas pads short rows with blanks
        cells = re.sub(r'"[^"]*"', "quoted", body[row]).split(mark)
        if len(cells) != width or np.isnan(numbers[row]).all():
            raise ValueError("a short or empty row")
    places = np.append(head.lines[0], head.lines[1] + np.arange(len(body)))
    return Grid(head.top, side, numbers, places)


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
