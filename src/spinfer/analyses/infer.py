"""The tables and summary of `spinfer infer`."""

from pathlib import Path
from typing import Any

import xarray as xr

import spinfer
from spinfer.analyses.tables import pair_columns, write_table
from spinfer.evaluation.pairs import ranked_pairs

WRITES = ("pairs.tsv", "contact_map.png", "precision.png")


def run(file: str | Path, **options: Any) -> xr.Dataset:
    return spinfer.infer(file, **options)


def write_tables(result: xr.Dataset, folder: Path) -> None:
    i, j = ranked_pairs(result)
    more = {
        name: result[name].values[i, j] for name in ("distance", "recurrence") if name in result
    }
    write_table(pair_columns(result, i, j, "score") | more, folder / "pairs.tsv")


def summarise(result: xr.Dataset) -> list[str]:
    attrs, n, count = result.attrs, result.sizes["i"], result.attrs["effective_samples"]
    choice = f" chose {attrs['choice']} ({attrs['reason']})" if "choice" in attrs else ""
    lines = [
        f"{n:,} variables; {count:,.0f} effective samples, {count / n:,.2f} per variable",
        f"Method: {attrs['method']}{choice}",
    ]
    if "converged" in attrs:
        outcome = "converged" if attrs["converged"] else "did NOT converge"
        lines.append(f"  {outcome} in {attrs['iterations']} iterations")
    if "convention" in attrs:
        lines.append(f"  model: {attrs['convention']}")
    if attrs.get("length"):
        precision = "Precision of the top {length} pairs: {top_precision:.3f}"
        contact = "under {contact_distance:g} Å, at least {separation} residues apart"
        lines.append(f"{precision} ({contact})".format(**attrs))
    return lines
