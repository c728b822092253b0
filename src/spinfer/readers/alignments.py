"""From the rows of an alignment to `Samples`: match columns, alphabet, reference and gaps."""

import re
import string
from collections import Counter
from dataclasses import replace

import numpy as np

from spinfer.errors import SpinferError, require
from spinfer.readers.alignment_formats import Record
from spinfer.samples import GAP, Samples

ALPHABETS = {"protein": "-ACDEFGHIKLMNPQRSTVWY", "rna": "-ACGU", "dna": "-ACGT"}
KIND_NAMES = {"protein": "protein", "rna": "RNA", "dna": "DNA (or RNA written with T)"}
_GAPS = "-.~"
_INSERTS = (string.ascii_lowercase + ".").encode()


def to_samples(
    records: list[Record],
    dialect: str,
    alphabet: str | None = None,
    reference: str | None = None,
    all_columns: bool = False,
) -> Samples:
    """`dialect` is `a2m` where the file's name promises match states, or else the format."""
    require(records, "the alignment has no sequences")
    for name, text in records:
        require(text.isascii(), f"record {name} has characters that are not residues")
    letters, columns, notes = _match_columns(records, dialect)
    samples = _encode(letters, alphabet).noting(*notes)
    samples = replace(samples, names=np.array([name for name, _ in records]), columns=columns)
    if reference is None:
        return samples
    row = _find_row(samples, reference)
    name, text = records[row]
    has_residue = ~np.isin(letters[row], list(_GAPS.encode()))
    numbers = _residue_numbers(name, text, len(columns))
    residues = np.char.add(np.char.upper(letters[row].view("S1").astype(str)), numbers.astype(str))
    samples = replace(samples, residues=np.where(has_residue, residues, ""), reference=row)
    if all_columns or has_residue.all():
        return samples
    dropped = f"dropped {(~has_residue).sum()} columns where the reference {name} has a gap"
    return samples.variables(has_residue).noting(dropped)


def filter_gaps(samples: Samples, column_limit: float, row_limit: float) -> Samples:
    """Drop columns, then rows, whose share of gaps exceeds the limit. The reference stays."""
    for limit in (column_limit, row_limit):
        require(0 <= limit <= 1, f"a share of gaps lies between 0 and 1, unlike {limit}")
    if column_limit == row_limit == 1:
        return samples
    require(samples.has_gap, "gap filters apply only to alignments")
    if (gappy := (samples.states == 0).mean(axis=0) > column_limit).any():
        require(not gappy.all(), f"every column has over {column_limit:.0%} gaps")
        note = f"dropped {gappy.sum()} columns with over {column_limit:.0%} gaps"
        samples = samples.variables(~gappy).noting(note)
    kept, row = (samples.states == 0).mean(axis=1) <= row_limit, samples.reference
    if row is not None:
        kept[row] = True
        row = int(kept[:row].sum())
    if kept.all():
        return samples
    note = f"dropped {(~kept).sum()} sequences with over {row_limit:.0%} gaps"
    return replace(samples.rows(kept), reference=row).noting(note)


def _match_columns(records: list[Record], dialect: str) -> tuple[np.ndarray, np.ndarray, list[str]]:
    """The aligned letters, and their column numbers. Lower case is an insertion only if the
    file's name, its ragged rows or its columns of dots and lower case say so."""
    rows = [row.encode() for _, row in records]
    matches = [row.translate(None, _INSERTS) for row in rows]
    aligned = len(set(map(len, rows))) == 1
    has_matches = len(set(map(len, matches))) == 1 and any(row.strip(b"-") for row in matches)
    lower_case = any(row.upper() != row for row in rows)
    if not aligned and not (has_matches and dialect in ("a2m", "fasta")):
        mixed = lower_case and all(matches) and _agreeing(matches) > _agreeing(rows)
        raise _ragged(records, matches if mixed else rows)
    letters = _matrix(rows if aligned else matches)
    columns = np.arange(1, letters.shape[1] + 1)
    if not aligned or (dialect == "a2m" and has_matches):
        letters = _matrix(matches)
        note = "left out insertions (lower case); columns count match states"
        return letters, np.arange(1, letters.shape[1] + 1), [note] if lower_case else []
    if has_matches and lower_case and (letters == ord(".")).any():
        inserts = np.isin(letters, list(_INSERTS))
        if (inserts == inserts[0]).all():
            columns = columns[~inserts[0]] if dialect != "fasta" else columns[: len(matches[0])]
            return _matrix(matches), columns, [f"left out {inserts[0].sum()} insert columns"]
    return letters, columns, []


def _matrix(rows: list[bytes]) -> np.ndarray:
    require(rows[0], "the sequences are empty")
    return np.frombuffer(b"".join(rows), np.uint8).reshape(len(rows), -1)


def _agreeing(rows: list[bytes]) -> int:
    return max(Counter(map(len, rows)).values())


def _ragged(records: list[Record], rows: list[bytes]) -> SpinferError:
    usual = Counter(map(len, rows)).most_common(1)[0][0]
    odd = next(index for index, row in enumerate(rows) if len(row) != usual)
    return SpinferError(
        f"record {records[odd][0]} has {len(rows[odd])} columns where others have {usual}; "
        "the sequences must be aligned"
    )


def _encode(letters: np.ndarray, alphabet: str | None) -> Samples:
    counts: Counter[str] = Counter()
    for code, count in enumerate(np.bincount(letters.ravel())):
        if count and chr(code) not in _GAPS:
            counts[chr(code).upper()] += int(count)
    kind = (alphabet or _guess_kind(counts)).lower()
    if kind in ALPHABETS:
        symbols = ALPHABETS[kind]
    else:
        given = set(alphabet.upper()) - set(_GAPS) if alphabet else set(counts)
        stray = ", ".join(sorted(set(counts) - given))
        require(
            not stray,
            f"the alphabet {alphabet} lacks {stray}; give every symbol, or protein, rna or dna",
        )
        symbols = (GAP if counts.total() < letters.size else "") + "".join(sorted(given))
        # Rows of digits or signs, such as votes, are a table rather than related sequences.
        kind = "alignment" if any(map(str.isalpha, symbols)) else "table"
    table = np.zeros(256, np.uint8)
    for state, symbol in enumerate(symbols):
        for spelling in "TU" if kind in ("rna", "dna") and symbol in "TU" else symbol:
            table[ord(spelling)] = table[ord(spelling.lower())] = state
    notes = [f"alphabet: {KIND_NAMES.get(kind, symbols)}"]
    if kind in ALPHABETS and (unknown := sorted(c for c in counts if not table[ord(c)])):
        notes.append(
            f"read {sum(counts[c] for c in unknown):,} unknown letters as gaps: {' '.join(unknown)}"
        )
    return Samples(table[letters], tuple(symbols), kind, notes=tuple(notes))


def _guess_kind(counts: Counter[str]) -> str:
    total = counts.total()
    if sum(counts[letter] for letter in string.ascii_uppercase) <= 0.9 * total:
        return "other"
    if sum(counts[letter] for letter in "ACGTUN") > 0.9 * total:
        return "rna" if counts["U"] else "dna"
    return "protein" if sum(counts[letter] for letter in "BJOUZ") < 0.05 * total else "other"


def _find_row(samples: Samples, reference: str) -> int:
    """By full name, or else by the name before its range, or by a field between bars."""
    assert samples.names is not None
    names = samples.names.tolist()
    if reference in names:
        return names.index(reference)
    rows = [
        row
        for row, name in enumerate(names)
        if reference in (name.rpartition("/")[0], *name.split("|"))
    ]
    require(rows, f"no sequence is named {reference}; the first is {names[0]}")
    require(
        len(rows) == 1, f"{reference} could be any of {', '.join(names[row] for row in rows[:5])}"
    )
    return rows[0]


def _residue_numbers(name: str, row: str, kept: int) -> np.ndarray:
    """The reference's numbering, which starts at the range in its name and counts insertions."""
    start = re.search(r"/(\d+)-\d+$", name)
    before = int(start[1]) - 1 if start else 0
    numbers = before + np.cumsum([letter not in _GAPS for letter in row])
    return numbers if len(row) == kept else numbers[[ord(letter) not in _INSERTS for letter in row]]
