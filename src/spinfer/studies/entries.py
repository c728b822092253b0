"""Read the data that a catalogue entry describes."""

from pathlib import Path
from typing import Any

import numpy as np

from spinfer.errors import require
from spinfer.locations import locate
from spinfer.readers.api import read_states
from spinfer.readers.cells import read_cells
from spinfer.samples import Samples

Entry = dict[str, Any]


def files_of(entry: Entry) -> list[Path]:
    return [locate(location) for location in entry["files"]]


def title(entry: Entry) -> str:
    """The label, which for a stand-in says so."""
    original = entry.get("stand_in")
    return f"{entry['label']} (stand-in for {original})" if original else entry["label"]


def described(*entries: Entry) -> dict[str, str]:
    """Attributes that name a dataset's data, their stand-ins and their credits."""
    credits = dict.fromkeys(entry["credit"] for entry in entries if "credit" in entry)
    return {
        "data": "; ".join(map(title, entries)),
        "stand_ins": "; ".join(title(entry) for entry in entries if entry.get("stand_in")),
        "credit": "; ".join(credits),
    }


def read_family(entry: Entry) -> Samples:
    samples = read_states(entry["files"][0], reference=entry.get("reference"))
    if not (select := entry.get("select")):
        return samples
    header, *rows = (cells for _, cells in read_cells(locate(select["table"])))
    require(select["column"] in header, f"{select['table']} has no column {select['column']}")
    chosen = [row[0] for row in rows if row[header.index(select["column"])] == select["value"]]
    kept = np.isin(np.asarray(samples.names), chosen)
    require(kept.sum() > 1, f"fewer than two sequences have {select['column']} = {select['value']}")
    return samples.rows(kept)
