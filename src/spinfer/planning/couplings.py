"""The jobs of the couplings study."""

from itertools import product
from typing import Any

from spinfer.errors import require
from spinfer.planning.cells import Cell, add_scores, cell_job
from spinfer.planning.names import sweep_files
from spinfer.planning.plan import Job, Plan

COORDINATES = ("q", "n", "degree", "temperature", "replicate")


def plan_couplings(plan: Plan) -> None:
    sweep = plan.config["couplings"]
    _require_absent_edges("couplings.degree", max(sweep["degree"]), min(sweep["n"]))
    code, (focus, attrs) = sweep_files("couplings", sweep), _focus(sweep)
    papers_methods = {name: sweep["method_options"][name] for name in ("local", "dca")}
    closer_look = {
        key: sweep[key] for key in ("validation_share", "changed_edges", "changed_graphs")
    }
    closer_look |= {"count": focus["samples"], "methods": papers_methods}

    scores, examined = [], []
    for values in product(*(sweep[key] for key in COORDINATES[:-1]), range(sweep["replicates"])):
        coordinates: dict[str, Any] = dict(zip(COORDINATES, values, strict=True))
        cell = Cell(**coordinates)
        # Exact sampling is slowest at a first-order transition, where Δ has two values anyway.
        if cell.q > 2 and (cell.n != focus["n"] or cell.temperature == 1):
            continue
        at_focus, name = cell.q == 2 and cell.n == focus["n"], f"couplings/{cell.name}"
        sizes = sweep["samples"] + (sweep["extra_samples"] if at_focus else [])
        scores.append(add_scores(plan, name, cell, sizes, sweep, code, coordinates))
        if at_focus and cell.degree == focus["degree"]:
            job = cell_job(plan, cell, max(sizes), **closer_look)
            examined.append(plan.add("examine_cell", cell.name, job))
    require(scores, "couplings.temperature: q > 2 skips T/Tc = 1, which leaves nothing to run")

    axes = ["method", *COORDINATES[:-1], "samples", "replicate"]
    plan.add_dataset("couplings", scores, ["couplings"], axes, **attrs)
    plan.add_dataset("couplings_focus", examined, ["couplings"], **attrs)
    _example(plan, sweep["example"], papers_methods)


def _focus(sweep: dict[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """The swept cell nearest to the one asked for, and attributes that say which it is."""
    swept, focus, notes = sweep | {"samples": sweep["samples"] + sweep["extra_samples"]}, {}, []
    for key, wanted in sweep["focus"].items():
        _, focus[key] = min((abs(value - wanted), value) for value in swept[key])
        if focus[key] != wanted:
            symbol = "K" if key == "samples" else key
            notes.append(f"{symbol} = {wanted} is not swept; showing {focus[key]}")
    attrs = {f"focus_{key}": value for key, value in focus.items()}
    return focus, attrs | {"focus_note": "; ".join(notes)}


def _example(plan: Plan, example: dict[str, Any], methods: dict[str, Any]) -> None:
    _require_absent_edges("couplings.example.degree", example["degree"], example["n"])
    runs = example["replicates"] * len(example["temperature"])
    job = Job(example | {"seed": plan.config["seed"], "methods": methods})
    job.seconds = 1e-6 * runs * example["samples"] * example["n"]
    part = plan.add("couplings_example", "all", job)
    plan.add_dataset("couplings_example", [part], ["couplings"])


def _require_absent_edges(key: str, degree: float, n: int) -> None:
    require(degree < n - 1, f"{key}: a mean degree of {degree} leaves no absent edges at n = {n}")
