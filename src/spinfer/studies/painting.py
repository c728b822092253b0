"""Structures with a landscape's values as B-factors, for PyMOL and ChimeraX."""

from pathlib import Path

import gemmi
import numpy as np
import xarray as xr

from spinfer.readers.structures import polymer_chains, read_structure


def paint(structure_file: Path, residues: xr.Dataset, stem: Path) -> None:
    """One PDB file per mode, scaled to ±100, and one of the strongest PII. Other residues get 0."""
    layers = {"pii": residues["strongest_link"].values}
    for change in residues["entropy_change"]:
        largest = float(abs(change).max()) or 1
        layers[f"mode{int(change['top_mode'])}"] = 100 * change.values / largest
    structure = read_structure(structure_file)
    for site in structure[0].all():
        site.atom.b_iso, site.atom.aniso = 0, gemmi.SMat33f(0, 0, 0, 0, 0, 0)
    chains = polymer_chains(structure, protein=True)
    chain = next(chain for chain in chains if chain.name == residues["chain"].item())
    structure.shorten_chain_names()
    for name, values in layers.items():
        for residue, value in zip(chain.residues, np.nan_to_num(values), strict=False):
            for atom in residue:
                atom.b_iso = value
        stem.with_name(f"{stem.name}_{name}.pdb").write_text(structure.make_pdb_string())
