"""Tell alignment formats apart, and read their rows as text."""

import io
import re
from pathlib import Path

from spinfer.errors import SpinferError, require

Record = tuple[str, str]  # a name and its row

# HH-suite stores predicted structure as extra records.
_ANNOTATIONS = {"ss_pred", "ss_conf", "ss_dssp", "sa_dssp"}


def alignment_format(lines: list[str]) -> str | None:
    """The format, or None for what is not an alignment."""
    content = [line.strip() for line in lines[:200] if line.strip()]
    data = [line for line in content if not line.startswith(("#", ";"))] or [""]
    if content and content[0].upper().startswith("# STOCKHOLM"):
        return "stockholm"
    if any(line.startswith(">") for line in data[:3]) and not re.search(r"[,;\t]>", data[0]):
        return "fasta"
    if re.match(r"CLUSTAL|.*multiple sequence alignment", data[0]):
        return "clustallike"
    if re.fullmatch(r"[1-9]\d*\s+[1-9]\d*", data[0]) and re.search(r"[A-Za-z]", "".join(data[1:2])):
        return "phylip"
    if all(re.fullmatch(r"[\w.~*?+-]{2,}", line) for line in data):
        return "rows"
    return None


def read_records(lines: list[str], format: str, path: Path) -> list[Record]:
    if format == "fasta":
        return _fasta(lines, path)
    if format == "rows":
        rows = ((number, line.strip()) for number, line in enumerate(lines, 1))
        return [(f"line {number}", row) for number, row in rows if row and row[0] != "#"]
    text = "\n".join(map(str.rstrip, lines)).strip() + "\n\n"
    if format == "stockholm":  # annotation is not used, and is where files are most often irregular
        require(text.count("\n//") <= 1, f"{path} holds several alignments; give one per file")
        text = re.sub(r"(?m)^#=.*\n", "", text)
    if format == "clustallike":  # HMMER insists on these words in the first line
        text = "CLUSTAL multiple sequence alignment " + text
    if format == "phylip":
        return _relaxed_phylip(text) or _easel(text, ("phylip", "phylips"), path)
    return _easel(text, (format,), path)


def _relaxed_phylip(text: str) -> list[Record]:
    """Rows whose names end at white space rather than after ten characters, if that fits."""
    header, *body = (line.split() for line in text.splitlines() if line.strip())
    count, length = map(int, header)
    words = [
        [word for line in body[row::count] for word in line] for row in range(min(count, len(body)))
    ]
    records = [(name, "".join(parts)) for name, *parts in words]
    return records if [len(row) for _, row in records] == [length] * count else []


def _fasta(lines: list[str], path: Path) -> list[Record]:
    """Read here because HMMER's reader takes neither A3M by content nor ragged rows by name."""
    records: list[tuple[str, list[str]]] = []
    for number, line in enumerate(map(str.strip, lines), 1):
        if line.startswith(">"):
            records.append(((line[1:].split() or [f"line {number}"])[0], []))
        elif line and line[0] not in "#;":
            require(records, f"{path}, line {number}: text comes before the first > record")
            records[-1][1].extend(line.split())
    return [(name, "".join(parts)) for name, parts in records if name not in _ANNOTATIONS]


def _easel(text: str, formats: tuple[str, ...], path: Path) -> list[Record]:
    from pyhmmer.easel import MSAFile

    errors = []
    for format in formats:
        try:
            with MSAFile(io.BytesIO(text.encode()), format=format) as file:
                alignment = file.read()
            if alignment is not None:
                return list(zip(alignment.names, alignment.alignment, strict=True))
        except ValueError as error:
            errors.append(str(error))
    raise SpinferError(f"{path} is not valid {formats[0]}: {(errors or ['it has no rows'])[0]}")
