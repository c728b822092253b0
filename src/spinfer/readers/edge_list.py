"""A user's own graph, from rows of `vertex vertex [coupling]`."""

from pathlib import Path

import numpy as np

from spinfer.errors import SpinferError, require
from spinfer.readers.cells import Row, as_number, read_cells

# The usual names of the three columns, in any order among others.
_HEADINGS = (
    {"i", "u", "from", "source", "node1", "vertex1"},
    {"j", "v", "to", "target", "node2", "vertex2"},
    {"w", "weight", "coupling", "strength"},
)


def read_edge_list(path: Path) -> tuple[np.ndarray, np.ndarray, tuple[str, ...]]:
    """Edges, their couplings and the vertices' names. An edge may be listed in both directions."""
    rows = _without_header(read_cells(path))
    strengths: dict[tuple[str, ...], float] = {}
    for line, row in rows:
        where = f"{path}, line {line}"
        require(len(row) in (2, 3) and all(row), f"{where}: expected `vertex vertex [coupling]`")
        row[:2] = (name.removesuffix(".0") for name in row[:2])
        require(row[0] != row[1], f"{where}: vertex {row[0]} is joined to itself")
        strength = as_number(row[2]) if len(row) == 3 else 1.0
        if strength is None:
            raise SpinferError(f"{where}: the coupling {row[2]!r} is not a number")
        earlier = strengths.setdefault(tuple(sorted(row[:2])), strength)
        require(earlier == strength, f"{where}: this edge was already given the coupling {earlier}")
    require(any(strengths.values()), f"{path} has no edges")
    names = sorted({name for edge in strengths for name in edge})
    if all(name.isdigit() for name in names):
        names.sort(key=int)
    index = {name: position for position, name in enumerate(names)}
    edges = np.array([[index[name] for name in edge] for edge in strengths])
    values = np.array(list(strengths.values()))
    return edges[values != 0], values[values != 0], tuple(names)


def _without_header(rows: list[Row]) -> list[Row]:
    (_, first), body = rows[0], rows[1:]
    if len(first) < 2 or any(name in row[:2] for name in first[:2] for _, row in body):
        return rows  # its names are vertices
    places = [[k for k, name in enumerate(first) if name.lower() in known] for known in _HEADINGS]
    if places[0] and places[1] and (places[2] or len(first) == 2):
        chosen = [found[0] for found in places if found]
        return [
            (line, [row[k] for k in chosen] if len(row) == len(first) else []) for line, row in body
        ]
    numbered = bool(body) and all(name.isdigit() for _, row in body for name in row[:2])
    named_weight = len(first) > 2 and as_number(first[2]) is None
    return body if named_weight or (numbered and not first[0].isdigit()) else rows
