"""Tab-separated tables that are safe to open in a spreadsheet."""

from pathlib import Path

import numpy as np
import xarray as xr

from spinfer.machine import spans
from spinfer.readers.cells import as_number


def write_table(columns: dict[str, np.ndarray], path: Path) -> None:
    """Text must already have passed through `as_text`."""
    row = (
        "\t".join("%.7g" if values.dtype.kind == "f" else "%s" for values in columns.values())
        + "\n"
    )
    with path.open("w", encoding="utf-8") as file:
        file.write("\t".join(columns) + "\n")
        for rows in spans(len(next(iter(columns.values()))), 100_000):
            cells = zip(*(values[rows].tolist() for values in columns.values()), strict=True)
            file.write("".join([row % line for line in cells]))


def as_text(labels: xr.DataArray) -> np.ndarray:
    """A leading apostrophe keeps a label from being run as a formula."""

    def cell(label: str) -> str:
        label = " ".join(label.split())
        if label.startswith(("=", "+", "-", "@")) and as_number(label) is None:
            label = f"'{label}"
        return '"' + label.replace('"', '""') + '"' if '"' in label else label

    return np.array([cell(str(label)) for label in labels.values], object)


def pair_columns(
    result: xr.Dataset, i: np.ndarray, j: np.ndarray, score: str
) -> dict[str, np.ndarray]:
    """Column numbers, the score, then whatever else names the two variables."""
    columns = {
        "i": result["i"].values[i],
        "j": result["j"].values[j],
        score: result[score].values[i, j],
    }
    for kind in ("label", "residue", "structure"):
        if f"{kind}_i" in result.coords:
            names = as_text(result[f"{kind}_i"])
            if kind == "residue":  # A24 becomes the number and the letter
                numbers, letters = (
                    np.array([name[part] for name in names], object)
                    for part in (slice(1, None), slice(1))
                )
                columns |= {
                    "residue_i": numbers[i],
                    "residue_j": numbers[j],
                    "letter_i": letters[i],
                    "letter_j": letters[j],
                }
            else:
                columns |= {f"{kind}_i": names[i], f"{kind}_j": names[j]}
    return columns
