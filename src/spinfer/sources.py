"""Digests of source code, which decide when a job reruns and when a kernel recompiles."""

import hashlib
import re
from functools import cache
from pathlib import Path

PACKAGE = Path(__file__).parent
# The Snakefile and its folders sit inside an installed package, and above `src` in a clone.
SUITE = PACKAGE / "suite" if (PACKAGE / "suite").is_dir() else PACKAGE.parent.parent
_IMPORT = re.compile(r"(?m)^[ \t]*(?:from ([\w.]+) )?import (\([^)]*|[\w., ]+)")


def module_file(name: str) -> Path:
    return PACKAGE / f"{name.removeprefix('spinfer.').replace('.', '/')}.py"


@cache
def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@cache
def source_digest(*files: Path) -> str:
    """A digest of these files and of every spinfer module that they import, however indirectly."""
    seen: set[Path] = set()
    pending = set(files)
    while pending:
        seen |= pending
        pending = {imported for file in pending for imported in _imports(file)} - seen
    return hashlib.sha256("".join(sorted(map(file_digest, seen))).encode()).hexdigest()[:16]


@cache
def _imports(file: Path) -> list[Path]:
    """By pattern, because parsing would slow the start of every command."""
    names = []
    for package, listed in _IMPORT.findall(file.read_text("latin-1")):
        members = re.findall(r"[\w.]+", listed)
        names += [package, *(f"{package}.{member}".lstrip(".") for member in members)]
    files = (module_file(name) for name in names if name.startswith("spinfer."))
    return [file for file in files if file.is_file()]
