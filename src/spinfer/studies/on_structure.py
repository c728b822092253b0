"""A landscape's values residue by residue, beside the features of a structure."""

import numpy as np
import xarray as xr

from spinfer.readers.residues import Match
from spinfer.readers.structures import ligand_atoms
from spinfer.samples import Samples
from spinfer.studies.baseline import TOP_MODES
from spinfer.variables import variable

FOLATES = ["FOL", "DHF", "THG", "DDF", "MTX"]  # PDB codes of folate and its analogues
POCKET_RADIUS = 5.0
MAIN_CHAIN = ("N", "C", "O", "OXT")
MAX_ATOMS = 14  # tryptophan's


def per_residue(
    match: Match, samples: Samples, values: xr.DataArray, *dimensions: str
) -> np.ndarray:
    """Values over columns as values over the chain's residues, with NaN where there are none."""
    return values.reindex(dict.fromkeys(dimensions, _columns(match, samples))).values


def describe_residues(
    match: Match,
    samples: Samples,
    result: xr.Dataset,
    shuffled: xr.Dataset,
    regions: dict[str, list[int]],
) -> xr.Dataset:
    changes = result["entropy_change"][:TOP_MODES]
    change, control, link = (
        per_residue(match, samples, values, "i")
        for values in (changes, shuffled["entropy_change"][0], result["pii"].max("j"))
    )
    columns = _columns(match, samples)
    values = {
        "column": variable("residue", columns, "column of the alignment; negative for none"),
        "entropy_change": variable(
            "top_mode residue", change, "change of entropy along the mode", "nat"
        ),
        "shuffled_entropy_change": variable(
            "residue", control, "change of entropy along the first mode after shuffling", "nat"
        ),
        "strongest_link": variable("residue", link, "PII of the strongest link", "log10 nat"),
    }
    return _features(match, regions).assign(values).assign_coords(top_mode=changes["mode"].values)


def _features(match: Match, regions: dict[str, list[int]]) -> xr.Dataset:
    residues, backbone = match.chain.residues, match.chain.atoms("CA")
    numbers = np.array([residue.seqid.num for residue in residues])
    atoms = np.full((len(residues), MAX_ATOMS, 3), np.nan)
    for row, residue in zip(atoms, residues, strict=True):
        own = [atom.pos.tolist() for atom in residue if atom.name not in MAIN_CHAIN][:MAX_ATOMS]
        row[: len(own)] = np.reshape(own, (-1, 3))

    to_folate = match.closest_approach(ligand_atoms(match.structure, FOLATES))
    inside = [to_folate < POCKET_RADIUS]
    inside += [(first <= numbers) & (numbers <= last) for first, last in regions.values()]
    outward = _outward(backbone, match.chain.atoms("CB"))
    meaning = "for a strand, the cosine of its side chain with the direction away from the axis"
    features = {
        "backbone": variable("residue axis", backbone, "position of Cα", "Å"),
        "side_chain": variable(
            "residue atom axis", atoms, "positions of Cα and the side chain", "Å"
        ),
        "residue_number": variable("residue", numbers, "number in the structure"),
        "in_region": variable("region residue", inside, "whether the residue lies in the region"),
        "outward": variable("residue", outward, meaning),
        "chain": variable("", match.chain.name, "chain of the structure"),
    }
    return xr.Dataset(features, {"region": ["pocket", *regions]})


def _columns(match: Match, samples: Samples) -> np.ndarray:
    columns = -1 - np.arange(len(match.chain.residues))
    matched = match.residue_of >= 0
    columns[match.residue_of[matched]] = samples.column_numbers[matched]
    return columns


def _outward(backbone: np.ndarray, beta_carbons: np.ndarray) -> np.ndarray:
    """Strand residues are those whose neighbours lie over 6.2 Å apart; the axis runs along them."""
    along = np.pad(backbone[2:] - backbone[:-2], ((1, 1), (0, 0)), constant_values=np.nan)
    strand = np.linalg.norm(along, axis=1) > 6.2
    if strand.sum() < 3:
        return np.full(len(backbone), np.nan)
    axis = np.linalg.svd(along[strand], full_matrices=False)[2][0]
    radial = backbone - np.nanmean(backbone[strand], axis=0)
    radial -= np.outer(radial @ axis, axis)
    side = beta_carbons - backbone
    lengths = np.linalg.norm(radial, axis=1) * np.linalg.norm(side, axis=1)
    return np.where(strand, (radial * side).sum(axis=1) / lengths, np.nan)
