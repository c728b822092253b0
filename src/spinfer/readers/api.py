"""`read`: any supported input as `Samples`."""

import inspect
import os
from pathlib import Path
from typing import Any

from spinfer.errors import require
from spinfer.locations import locate
from spinfer.readers import alignments, arrays, states, tables
from spinfer.readers.alignment_formats import Record, alignment_format, read_records
from spinfer.readers.grid import read_grid
from spinfer.readers.states import MAX_STATES, Table
from spinfer.readers.text import read_lines, suffix_of
from spinfer.samples import Samples


def read(
    data: Any,
    *,
    alphabet: str | None = None,
    reference: str | None = None,
    all_columns: bool = False,
    max_column_gaps: float = 1,
    max_row_gaps: float = 1,
    transpose: bool = False,
    header: bool | None = None,
    index: bool | None = None,
    missing: str = "refuse",
    bins: int | None = None,
    array: str | None = None,
    variable_axis: int | None = None,
    images: bool = False,
) -> Samples:
    """Read a path, an array, a data frame, a DataArray or a list of aligned sequences.

    docs/own-data.md describes the formats and the options.
    """
    if isinstance(data, Samples):
        return alignments.filter_gaps(data, max_column_gaps, max_row_gaps)
    content, dialect = data, "fasta"
    if isinstance(data, str | os.PathLike):
        content, dialect = _read_file(locate(os.fspath(data)), header, index, array)
    elif isinstance(data, list | tuple) and all(isinstance(row, str) for row in data):
        content = _Records((f"row {number}", row) for number, row in enumerate(data, 1))

    if isinstance(content, _Records):
        require(not transpose and bins is None, "only a table can be transposed or cut into bins")
        samples = alignments.to_samples(content, dialect, alphabet, reference, all_columns)
    else:
        require(alphabet is reference is None, "only an alignment has an alphabet or a reference")
        if not isinstance(content, Table):
            content = arrays.to_table(content, variable_axis, images)
        samples = states.to_samples(content.transposed() if transpose else content, missing, bins)
    return alignments.filter_gaps(samples, max_column_gaps, max_row_gaps)


def read_states(data: Any, **options: Any) -> Samples:
    """As `read`, for the methods that need states rather than measurements."""
    samples = read(data, **options)
    require(samples.count > 1, f"at least two samples are needed, not {samples.count}")
    require(
        samples.q,
        f"the values are measurements, not states (fractions, or over {MAX_STATES} different "
        "numbers); cut them at their quantiles with --bins, such as --bins 2",
    )
    return samples


def take_reading_options(options: dict[str, Any]) -> dict[str, Any]:
    """Remove from `options`, and return, those that belong to `read`."""
    return {
        name: options.pop(name) for name in inspect.signature(read).parameters if name in options
    }


class _Records(list[Record]):
    """The rows of an alignment, told apart from a table given as a list."""


def _read_file(
    path: Path, header: bool | None, index: bool | None, array: str | None
) -> tuple[Any, str]:
    require(path.exists(), f"{path} does not exist")
    suffix = suffix_of(path)
    require(suffix not in (".xls", ".xlsx", ".ods"), f"{path} is a spreadsheet; save it as CSV")
    if path.is_dir() or suffix in arrays.ARRAY_SUFFIXES:
        return arrays.read_array(path, array), ""
    lines = read_lines(path)
    if suffix not in (".csv", ".tsv") and (format := alignment_format(lines)):
        promised = format == "fasta" and suffix in (".a2m", ".a3m")
        return _Records(read_records(lines, format, path)), "a2m" if promised else format
    return tables.to_table(read_grid(lines, path), path, header, index), ""
