"""Contact precision against the depth of a real alignment."""

from itertools import product

import xarray as xr

from spinfer.errors import require
from spinfer.evaluation.contacts import compare_with_structure
from spinfer.gather import at, combine
from spinfer.inference.api import infer
from spinfer.streams import stream
from spinfer.studies.entries import Entry, read_family
from spinfer.variables import variable


def precision_by_depth(
    seed: int,
    alignment: Entry,
    structure: Entry,
    depths: list[int],
    methods: list[str],
    replicate: int,
) -> xr.Dataset:
    """Each method with its defaults, on nested random subsamples."""
    family, parts = read_family(alignment), []
    require(min(depths) <= family.count, f"{alignment['label']} has only {family.count} sequences")
    judge = compare_with_structure(family, structure["files"][0], structure.get("chain"))
    rng = stream(seed, "subsample", family=alignment["label"], replicate=replicate)
    order = rng.permutation(family.count)
    for depth, method in product([depth for depth in depths if depth <= family.count], methods):
        attrs = judge(infer(family.rows(order[:depth]), method)).attrs
        precision, effective = attrs["top_precision"], attrs["effective_samples"]
        results = {
            "precision": variable("", precision, "share of contacts among the top L pairs"),
            "effective_samples": variable("", effective, "effective number of sequences"),
        }
        parts.append(at(xr.Dataset(results), method=method, depth=depth))
    return at(combine(parts), family=alignment["label"], replicate=replicate)
