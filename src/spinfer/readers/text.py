"""Files as bytes and as lines, gzipped or not."""

import gzip
import zlib
from pathlib import Path

from spinfer.errors import SpinferError, require


def suffix_of(path: Path) -> str:
    return Path(path.name.lower().removesuffix(".gz")).suffix


def read_bytes(path: Path) -> bytes:
    try:
        content = path.read_bytes()
        return gzip.decompress(content) if content.startswith(b"\x1f\x8b") else content
    except (OSError, EOFError, zlib.error) as error:
        reason = getattr(error, "strerror", None) or error
        raise SpinferError(f"cannot read {path}: {reason}") from error


def read_lines(path: Path) -> list[str]:
    try:
        text = read_bytes(path).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise SpinferError(f"{path} is not UTF-8 text; save it as UTF-8") from error
    require("\0" not in text, f"{path} is not UTF-8 text; save it as UTF-8")
    require(text.strip(), f"{path} is empty")
    return text.splitlines(keepends=True)
