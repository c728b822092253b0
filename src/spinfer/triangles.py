"""Symmetric matrices, filled by rows below the diagonal."""

from collections.abc import Callable

import numpy as np

from spinfer.machine import in_parallel, spans


def for_rows(fill: Callable[[int], None], count: int, label: str | None = None) -> None:
    """`fill` every row in parallel, the longest first."""
    rows = range(count - 1, -1, -1)
    in_parallel(lambda some: list(map(fill, rows[some])), spans(count, 8), label)


def mirrored(matrix: np.ndarray) -> np.ndarray:
    """Copy the lower triangle onto the upper, in place and in tiles that stay in cache."""

    def copy(rows: slice) -> None:
        for columns in spans(rows.start, 256):
            matrix[columns, rows] = matrix[rows, columns].T
        corner = matrix[rows, rows]
        corner[:] = np.where(np.tri(len(corner), dtype=bool), corner, corner.T)

    in_parallel(copy, spans(len(matrix), 256))
    return matrix
