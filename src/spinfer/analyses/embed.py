"""The table and summary of `spinfer embed`."""

from pathlib import Path
from typing import Any

import xarray as xr

import spinfer
from spinfer.analyses.tables import naming_columns, write_table

WRITES = ("embedding.tsv", "embedding.png")


def run(file: str | Path, **options: Any) -> xr.Dataset:
    return spinfer.embed(file, **options)


def write_tables(result: xr.Dataset, folder: Path) -> None:
    columns = {"variable": result["variable"].values}
    columns |= {f"x{int(axis['dimension'])}": axis.values for axis in result["embedding"].T}
    write_table(columns | naming_columns(result), folder / "embedding.tsv")


def summarise(result: xr.Dataset) -> list[str]:
    attrs = result.attrs
    perplexity = f"perplexity {attrs['perplexity']:g}"
    if "significant_modes" in attrs:
        perplexity += f" (modes above noise: {attrs['significant_modes']})"
    divergence = f"KL divergence {attrs['kl_divergence']:.3f}"
    lines = [f"{result.sizes['variable']:,} variables; {perplexity}; {divergence}"]
    if "estimated_dimension" in attrs:
        found = attrs["estimated_dimension"] or "too few correlations stand out to tell"
        lines.append(f"Estimated dimension: {found}")
    return lines
