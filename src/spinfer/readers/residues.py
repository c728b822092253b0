"""Match the columns of an alignment to the residues of a structure, by aligning sequences."""

import re
from dataclasses import dataclass
from pathlib import Path

import gemmi
import numpy as np

from spinfer.errors import require
from spinfer.readers.structures import Chain, polymer_chains, read_structure
from spinfer.samples import Samples

SHUFFLES = 30
MIN_Z_SCORE = 7


@dataclass(frozen=True)
class Match:
    structure: gemmi.Structure
    chain: Chain
    protein: bool
    residue_of: np.ndarray  # per column: an index into the chain, or −1
    positions: np.ndarray  # per column: its place along the sequence, for separations
    note: str

    def names(self) -> np.ndarray:
        residues = zip(self.chain.sequence, self.chain.residues, strict=True)
        names = [f"{letter}{residue.seqid}" for letter, residue in residues]
        return np.array([*names, ""])[self.residue_of]

    def distances(self) -> np.ndarray:
        """Between columns: Cβ (Cα for glycine), or the closest heavy atoms of two nucleotides."""
        if self.protein:
            points = self.chain.atoms("CB", "CA")
            matrix = np.linalg.norm(points - points[:, None], axis=-1)
        else:
            matrix = np.array([self.closest_approach(_positions(r)) for r in self.chain.residues])
        with_unmatched = np.pad(matrix, (0, 1), constant_values=np.nan)
        return with_unmatched[np.ix_(self.residue_of, self.residue_of)]

    def closest_approach(self, points: np.ndarray) -> np.ndarray:
        """From each residue of the chain to the nearest of `points`."""
        gaps = (_positions(residue)[:, None] - points for residue in self.chain.residues)
        return np.array([np.sqrt((gap**2).sum(axis=-1).min(initial=np.inf)) for gap in gaps])


def match_structure(
    samples: Samples, path: Path, chain: str | None = None, use_reference: bool = True
) -> Match:
    """Use the named chain and the reference row, or else those that match each other best."""
    require(
        samples.kind in ("protein", "rna", "dna"),
        "a structure needs a protein, RNA or DNA alignment",
    )
    protein, structure = samples.kind == "protein", read_structure(path)
    chains = polymer_chains(structure, protein)
    require(chains, f"{path} has no {'protein' if protein else 'nucleic acid'} chain")
    names = ", ".join(found.name or "(blank)" for found in chains)
    chains = [found for found in chains if chain is None or found.name == chain.strip()]
    require(chains, f"{path} has no chain {chain}, only {names}")
    distinct = {found.sequence: found for found in reversed(chains)}.values()
    reference = samples.reference if use_reference else None

    def align(row: int, target: str) -> gemmi.AlignmentResult:
        query = "".join(samples.alphabet[state] for state in samples.states[row] if state)
        return _align(query, target, protein)

    def rows_for(found: Chain) -> list[int]:
        return _likely_rows(samples, found.sequence) if reference is None else [reference]

    pairs = [(row, found) for found in distinct for row in rows_for(found)]
    row, best = max(pairs, key=lambda pair: align(pair[0], pair[1].sequence).score)
    alignment, columns = align(row, best.sequence), np.flatnonzero(samples.states[row])
    residue_of = _residue_of(alignment.cigar_str(), columns, samples.n)
    matched = int((residue_of >= 0).sum())
    identity = alignment.match_count / max(matched, 1)
    rng, letters = np.random.default_rng(0), list(best.sequence)
    chance = [align(row, "".join(rng.permutation(letters))).score for _ in range(SHUFFLES)]
    significant = alignment.score - np.mean(chance) > MIN_Z_SCORE * np.std(chance)
    name = samples.names[row] if samples.names is not None else f"row {row + 1}"
    which = f"chain {best.name or '(blank)'} of {path.name}"
    same = identity >= 0.9 and matched >= 0.5 * len(columns) and alignment.score > max(chance)
    require(
        significant or same,
        f"{which} does not match the alignment: it is no closer to {name} than by chance",
    )
    note = f"{which} covers {matched} of {samples.n} columns, {identity:.0%} identical to {name}"
    return Match(structure, best, protein, residue_of, _places(best, residue_of), note)


def _residue_of(cigar: str, columns: np.ndarray, n: int) -> np.ndarray:
    residue_of, at_column, at_residue = np.full(n, -1), 0, 0
    for length, operation in re.findall(r"(\d+)([MID])", cigar):
        steps = np.arange(int(length))
        if operation == "M":
            residue_of[columns[at_column + steps]] = at_residue + steps
        at_column += 0 if operation == "D" else len(steps)
        at_residue += 0 if operation == "I" else len(steps)
    return residue_of


def _places(chain: Chain, residue_of: np.ndarray) -> np.ndarray:
    """Count residues along the chain, adding those missing where the backbone is broken."""
    numbers = np.diff([residue.seqid.num or 0 for residue in chain.residues])
    steps = np.linalg.norm(np.diff(chain.atoms("CA", "C4'"), axis=0), axis=1)
    broken = ~(steps < (4.5 if chain.residues[0].find_atom("CA", "*") else 8))
    return np.append(0, np.cumsum(np.where(broken, np.maximum(numbers, 1), 1)))[residue_of]


def _align(query: str, target: str, protein: bool) -> gemmi.AlignmentResult:
    if protein:
        first = gemmi.expand_one_letter_sequence(query, gemmi.ResidueKind.AA)
        second = gemmi.expand_one_letter_sequence(target, gemmi.ResidueKind.AA)
        return gemmi.align_string_sequences(first, second, [], gemmi.AlignmentScoring("b"))
    scoring = gemmi.AlignmentScoring("s")
    scoring.match, scoring.mismatch, scoring.gapo = 4, -3, -10
    first, second = (list(sequence.replace("T", "U")) for sequence in (query, target))
    return gemmi.align_string_sequences(first, second, [], scoring)


def _likely_rows(samples: Samples, sequence: str) -> list[int]:
    """The rows that share the most short words with the sequence."""
    q, length = samples.q, 4 if samples.q > 5 else 8
    symbols = "".join(samples.alphabet)
    if samples.kind != "protein":
        symbols, sequence = symbols.replace("T", "U"), sequence.replace("T", "U")

    def words(states: np.ndarray) -> np.ndarray:
        return np.convolve(np.append(states, [0] * (length - 1)), q ** np.arange(length), "valid")

    known = np.zeros(q**length, bool)
    known[words(np.array([max(symbols.find(letter), 0) for letter in sequence]))] = True
    rows, columns = np.nonzero(samples.states)
    shared = np.bincount(rows, known[words(samples.states[rows, columns])], samples.count)
    return np.argsort(-shared, kind="stable")[:10].tolist()


def _positions(residue: gemmi.Residue) -> np.ndarray:
    return np.array([atom.pos.tolist() for atom in residue])
