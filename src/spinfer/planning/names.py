"""Check the names of methods, graphs and couplings without importing them, and numba with them."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from spinfer.errors import require
from spinfer.plugins import plugin_file
from spinfer.sources import PACKAGE


@cache
def registered(registry: str) -> list[str]:
    sources = "".join(
        file.read_text()
        for folder in ("inference", "models")
        for file in (PACKAGE / folder).glob("*.py")
    )
    return sorted(re.findall(rf'@{registry}\.register\(\s*"(\w+)"', sources))


def require_registered(key: str, name: str, registry: str) -> None:
    require(
        name in registered(registry),
        f"{key}: unknown name {name!r}; choose from {', '.join(registered(registry))}",
    )


def method_files(key: str, methods: list[str]) -> list[Path]:
    """The source files of those methods that are the user's own."""
    for method in methods:
        if ":" not in method:
            require_registered(key, method, "METHODS")
    return [plugin_file(method) for method in methods if ":" in method]


def sweep_files(section: str, sweep: dict[str, Any]) -> list[Path]:
    """The same for a sweep, whose options must name real methods too."""
    files = method_files(f"{section}.methods", sweep["methods"])
    built_in = [name for name in sweep["method_options"] if ":" not in name]
    method_files(f"{section}.method_options", built_in)
    return files
