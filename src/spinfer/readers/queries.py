"""Further samples, read into the columns and the alphabet of a family."""

from dataclasses import replace
from typing import Any

import numpy as np

from spinfer.errors import require
from spinfer.readers.alignments import ALPHABETS
from spinfer.readers.api import read
from spinfer.samples import Samples

LAYOUT = ("transpose", "header", "index", "variable_axis")


def read_queries(queries: Any, family: Samples, reading: dict[str, Any]) -> Samples:
    """`reading` holds the options with which the family was read."""
    require("bins" not in reading, "queries cannot be scored against binned data; bin both first")
    options = {key: reading[key] for key in LAYOUT if key in reading}
    if family.kind in ALPHABETS:
        options["alphabet"] = family.kind
    found, whole = read(queries, **options), family.input_columns
    same = np.array_equal(found.input_columns, whole)
    require(
        same and np.isin(family.column_numbers, found.column_numbers).all(),
        f"the queries have {found.n} columns and the data {len(whole)}; align them to each other",
    )
    unknown = ", ".join(sorted(set(found.alphabet) - set(family.alphabet)))
    require(found.q, "the queries are measurements, and the data states")
    require(not unknown, f"the queries have states that the data lack: {unknown}")

    recode = np.array([family.alphabet.index(symbol) for symbol in found.alphabet], np.uint8)
    found = found.variables(np.searchsorted(found.column_numbers, family.column_numbers))
    names = np.arange(1, found.count + 1) if found.names is None else found.names
    return replace(found, states=recode[found.states], alphabet=family.alphabet, names=names)
