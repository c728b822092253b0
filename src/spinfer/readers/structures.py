"""PDB and mmCIF structures, through gemmi."""

import re
from dataclasses import dataclass
from pathlib import Path

import gemmi
import numpy as np

from spinfer.errors import SpinferError, require
from spinfer.readers.text import read_lines


@dataclass(frozen=True)
class Chain:
    name: str
    sequence: str
    residues: list[gemmi.Residue]

    def atoms(self, *preferred: str) -> np.ndarray:
        """One position per residue: that of the first named atom that it has, or NaN."""
        found = (
            [atom for name in preferred if (atom := residue.find_atom(name, "*"))]
            for residue in self.residues
        )
        return np.array([atoms[0].pos.tolist() if atoms else [np.nan] * 3 for atoms in found])


def read_structure(path: Path) -> gemmi.Structure:
    """The first model, with the first of any alternative locations and no hydrogens."""
    text = "\n".join(line.rstrip() for line in read_lines(path)) + "\n"
    format = gemmi.CoorFormat.Mmcif if re.search(r"(?m)^data_", text) else gemmi.CoorFormat.Pdb
    if format == gemmi.CoorFormat.Pdb:  # old files number their lines where the element now goes
        text = re.sub(r"(?m)^((?:ATOM  |HETATM).{66}).{4}[ \d]{3}\d$", r"\1", text)
    try:
        structure = gemmi.read_structure_string(text, format=format)
    except (RuntimeError, ValueError) as error:
        raise SpinferError(f"cannot read {path} as a structure: {error}") from error
    require(len(structure) and structure[0].count_atom_sites(), f"{path} has no atoms")
    del structure[1:]
    structure.remove_alternative_conformations()
    structure.remove_hydrogens()
    structure.setup_entities()
    return structure


def polymer_chains(structure: gemmi.Structure, protein: bool) -> list[Chain]:
    chains = []
    for chain in structure[0]:
        kept = []
        for residue in chain.get_polymer():
            info = gemmi.find_tabulated_residue(residue.name)
            if info.is_amino_acid() if protein else info.is_nucleic_acid():
                kept.append((residue, info))
        if kept:
            sequence = "".join(info.one_letter_code.upper().strip() or "X" for _, info in kept)
            chains.append(Chain(chain.name, sequence, [residue for residue, _ in kept]))
    return chains


def ligand_atoms(structure: gemmi.Structure, names: list[str]) -> np.ndarray:
    residues = (residue for chain in structure[0] for residue in chain if residue.name in names)
    return np.array([atom.pos.tolist() for residue in residues for atom in residue]).reshape(-1, 3)
