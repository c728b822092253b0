"""Tab-separated tables that are safe to open in a spreadsheet."""

from pathlib import Path

import numpy as np
import xarray as xr

from spinfer.machine import spans
from spinfer.readers.cells import as_number


def write_table(columns: dict[str, np.ndarray], path: Path) -> None:
    """Text must already have passed through `as_text`."""
    row = "\t".join("%.7g" if values.dtype.kind == "f" else "%s" for values in columns.values())
    with path.open("w", encoding="utf-8") as file:
        file.write("\t".join(columns) + "\n")
        for rows in spans(len(next(iter(columns.values()))), 100_000):
            cells = zip(*(values[rows].tolist() for values in columns.values()), strict=True)
            file.write("\n".join([row % line for line in cells]) + "\n")


def as_text(labels: xr.DataArray) -> np.ndarray:
    """A leading apostrophe keeps a label from being run as a formula."""

    def cell(label: str) -> str:
        label = " ".join(label.split())
        if label.startswith(("=", "+", "-", "@")) and as_number(label) is None:
            label = f"'{label}"
        return '"' + label.replace('"', '""') + '"' if '"' in label else label

    return np.array([cell(str(label)) for label in labels.values], object)


def naming_columns(result: xr.Dataset, suffix: str = "") -> dict[str, np.ndarray]:
    """Whichever labels and residues the variables have."""
    known = [kind for kind in ("label", "residue") if kind + suffix in result.coords]
    return {kind: as_text(result[kind + suffix]) for kind in known}


def pair_columns(result: xr.Dataset, i: np.ndarray, j: np.ndarray, score: str) -> dict:
    """Column numbers, the score, then whatever else names the two variables."""
    names = naming_columns(result, "_i")
    if "residue" in names:  # A24 becomes the number and the letter
        names["letter"] = np.array([name[:1] for name in names["residue"]], object)
        names["residue"] = np.array([name[1:] for name in names["residue"]], object)
    if "structure_i" in result.coords:
        names["structure"] = as_text(result["structure_i"])

    numbers = result["i"].values
    columns = {"i": numbers[i], "j": numbers[j], "score": result[score].values[i, j]}
    for kind, values in names.items():
        columns |= {f"{kind}_i": values[i], f"{kind}_j": values[j]}
    return columns
