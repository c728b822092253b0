"""Lines of text as rows of cells."""

import csv
import math
import re
from collections import Counter
from pathlib import Path

from spinfer.errors import SpinferError, require
from spinfer.readers.text import read_lines

Row = tuple[int, list[str]]  # a line number and its cells


def read_cells(path: Path) -> list[Row]:
    return split_cells(read_lines(path), path)


def split_cells(lines: list[str], path: Path) -> list[Row]:
    """The rows of a table, without blank rows, comments, empty edge columns or a title."""
    delimiter = delimiter_of(lines)
    if delimiter == " ":
        lines = [line.replace("\t", " ").strip() for line in lines]
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    try:
        rows = [(reader.line_num, list(map(str.strip, cells))) for cells in reader]
    except csv.Error as error:
        raise SpinferError(f"{path}, line {reader.line_num}: {error}") from error
    rows = [row for row in rows if any(row[1])]
    data = [cells for _, cells in rows if not cells[0].startswith("#")]
    require(data, f"{path} has no data")
    width = Counter(map(len, reversed(data))).most_common(1)[0][0]
    rows = [row for row in rows if not _is_comment(row[1], width, delimiter)]
    while len(rows) > 1 and _is_title(rows[0][1], rows[1][1], width):
        del rows[0]
    if delimiter != "," and any("," in line for line in lines):
        rows = _with_decimal_points(rows, path, ambiguous=delimiter != ";")
    while not any(cells[0] for _, cells in rows):
        rows = [(line, cells[1:]) for line, cells in rows]
    used = max(len(cells) - next(k for k, c in enumerate(cells[::-1]) if c) for _, cells in rows)
    return [(line, cells[:used]) for line, cells in rows]


def as_number(cell: str) -> float | None:
    try:
        number = float(cell.replace("−", "-"))
    except ValueError:
        return None
    return number if math.isfinite(number) and "_" not in cell else None


def delimiter_of(lines: list[str]) -> str:
    """The first of tab, semicolon and comma that splits most rows; else white space."""
    data = [line for line in lines if line.strip() and not line.startswith("#")]
    data = data[:: max(1, len(data) // 50)]
    for mark in "\t;,":
        split = sum(len(cells) > 1 for cells in csv.reader(map(str.strip, data), delimiter=mark))
        if split > len(data) / 2:
            return mark
    return " "


def _is_comment(cells: list[str], width: int, delimiter: str) -> bool:
    """A row that starts with # is a comment, unless it is a full row of a delimited table."""
    return cells[0].startswith("#") and (len(cells) != width or delimiter == " ")


def _is_title(cells: list[str], following: list[str], width: int) -> bool:
    """Text that fills too little of its row to be a header, which may lack one name."""
    filled = [cell for cell in cells if cell]
    if all(as_number(cell) is not None for cell in filled) or set(filled) <= set(following):
        return False
    return len(filled) == 1 < width or len(cells) not in (width, width - 1)


def _with_decimal_points(rows: list[Row], path: Path, ambiguous: bool) -> list[Row]:
    distinct = {cell for _, cells in rows for cell in cells}
    marked = {cell for cell in distinct if re.fullmatch(r"[-+−]?\d*,\d+([eE].+)?", cell)}
    grouped = all(re.fullmatch(r"\D?[1-9]\d{0,2},\d{3}", cell) for cell in marked)
    if ambiguous and marked and grouped:
        problem = f"{min(marked)} could have a decimal comma or a thousands mark"
        raise SpinferError(f"{path}: {problem}; remove the commas")
    return [
        (line, [cell.replace(",", ".") if cell in marked else cell for cell in cells])
        for line, cells in rows
    ]
