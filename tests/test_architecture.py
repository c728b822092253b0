import ast
from graphlib import TopologicalSorter

from spinfer.sources import PACKAGE, source_digest

# Data flows from left to right, so a package may import only those before it.
LAYERS = [
    *("readers", "models", "sampling", "evaluation", "inference", "embedding", "landscapes"),
    *("studies", "figures", "claims", "analyses", "planning", "cli"),
]


def imports(file):
    nodes = ast.walk(ast.parse(file.read_text()))
    names = (node.module for node in nodes if isinstance(node, ast.ImportFrom))
    return {name.removeprefix("spinfer.") for name in names if name.startswith("spinfer.")}


MODULES = {
    ".".join(file.relative_to(PACKAGE).with_suffix("").parts): imports(file)
    for file in PACKAGE.rglob("[!_]*.py")
}


def layer(module):
    """Modules outside the packages serve them all."""
    package = module.partition(".")[0]
    return LAYERS.index(package) if (PACKAGE / package).is_dir() else -1


def test_data_flows_one_way():
    pairs = [(module, used) for module, uses in MODULES.items() for used in uses]
    assert [pair for pair in pairs if layer(pair[1]) > layer(pair[0])] == []
    assert len(list(TopologicalSorter(MODULES).static_order())) > 100  # a cycle would raise


def test_a_digest_follows_every_spelling_of_an_import(tmp_path, monkeypatch):
    spellings = [
        "import spinfer.a",
        "import os, spinfer.a as short",
        "from spinfer import a",
        "from spinfer import (\n    other,\n    a,\n)",
        "def late():\n    from spinfer.a import name",
    ]
    for index, code in enumerate(spellings):
        digests = set()
        for version in ("1", "2"):
            folder = tmp_path / f"{index}-{version}"
            folder.mkdir()
            (folder / "a.py").write_text(version)
            (folder / "user.py").write_text(code)
            monkeypatch.setattr("spinfer.sources.PACKAGE", folder)
            digests.add(source_digest(folder / "user.py"))
        assert len(digests) == 2, code
