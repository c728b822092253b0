"""Scores against the contacts of a known structure."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
import xarray as xr

from spinfer.errors import require
from spinfer.evaluation.pairs import ranked_pairs
from spinfer.locations import locate
from spinfer.samples import Samples
from spinfer.variables import variable


def compare_with_structure(
    samples: Samples,
    structure: str | Path,
    chain: str | None = None,
    cutoff: float | None = None,
    separation: int | None = None,
) -> Callable[[xr.Dataset], xr.Dataset]:
    """Match the structure now, and return a function that adds the comparison to a result.

    Contacts are Cβ < 8 Å and at least 6 residues apart for proteins; heavy atoms < 10 Å and at
    least 5 apart for nucleic acids.
    """
    from spinfer.readers.residues import match_structure  # gemmi loads only when it is needed

    protein = samples.kind == "protein"
    cutoff = (8.0 if protein else 10.0) if cutoff is None else cutoff
    separation = (6 if protein else 5) if separation is None else separation
    require(cutoff > 0, f"the contact distance must be positive, not {cutoff}")
    match = match_structure(samples, locate(str(structure)), chain)
    distance = match.distances()
    apart = np.abs(match.positions - match.positions[:, None]) >= separation
    counted = np.isfinite(distance) & apart

    def add_comparison(result: xr.Dataset) -> xr.Dataset:
        precision = precision_by_rank(ranked_pairs(result), distance < cutoff, counted)
        length = min(int((match.residue_of >= 0).sum()), len(precision))
        result = result.assign(
            distance=variable("i j", distance, "distance in the structure", "Å"),
            contact=variable("i j", distance < cutoff, "whether the pair is in contact"),
            counted=variable("i j", counted, "whether the pair counts towards precision"),
            precision=variable("rank", precision, "share of contacts among the top pairs"),
        ).assign_coords(
            rank=np.arange(1, len(precision) + 1),
            structure_i=("i", match.names()),
            structure_j=("j", match.names()),
        )
        return result.assign_attrs(
            notes=f"{result.attrs['notes']}\n{match.note}",
            contact_distance=cutoff,
            separation=separation,
            length=length,
            top_precision=float(precision[length - 1]) if length else np.nan,
        )

    return add_comparison


def precision_by_rank(
    ranked: tuple[np.ndarray, np.ndarray], contact: np.ndarray, counted: np.ndarray
) -> np.ndarray:
    hits = contact[ranked][counted[ranked]]
    return np.cumsum(hits) / np.arange(1, len(hits) + 1)
