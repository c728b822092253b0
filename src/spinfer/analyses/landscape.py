"""The tables and summary of `spinfer landscape`."""

from pathlib import Path
from typing import Any

import xarray as xr

import spinfer
from spinfer.analyses.tables import as_text, naming_columns, pair_columns, write_table
from spinfer.evaluation.pairs import strongest_first

WRITES = ("pairs.tsv", "modes.tsv", "queries.tsv", "landscape.png")


def run(file: str | Path, shuffles: int = 2, **options: Any) -> xr.Dataset:
    return spinfer.landscape(file, shuffles=shuffles, **options)


def write_tables(result: xr.Dataset, folder: Path) -> None:
    i, j = strongest_first(result["pii"].values)
    linked = {"linked": result["linked"].values[i, j].astype(int)}
    write_table(pair_columns(result, i, j, "pii") | linked, folder / "pairs.tsv")

    modes = {"i": result["i"].values} | naming_columns(result, "_i")
    modes["entropy"] = result["entropy"].values
    modes |= {f"mode{int(change['mode'])}": change.values for change in result["entropy_change"]}
    write_table(modes, folder / "modes.tsv")
    if "query" in result.dims:
        scores = {name: result[name].values for name in ("profile_score", "literal_score")}
        write_table({"query": as_text(result["query"])} | scores, folder / "queries.tsv")


def summarise(result: xr.Dataset) -> list[str]:
    attrs = result.attrs
    damped = f", damped by {attrs['damping']:.2g}" if attrs["damping"] < 1 else ""
    flattest = ", ".join(f"{value:.3g}" for value in result["eigenvalue"].values[:3])
    if "shuffled_eigenvalue" in result:
        shuffled = float(result["shuffled_eigenvalue"].min())
        flattest += f"; after shuffling columns the least is {shuffled:.3g}"
    return [
        f"{result.sizes['i']:,} positions; fixed point in {attrs['iterations']} "
        f"iterations{damped}; {attrs['effective_samples']:,.0f} effective samples",
        f"Eigenvalues of the flattest modes: {flattest}",
    ]
