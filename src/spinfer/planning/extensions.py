"""The jobs that go beyond the papers."""

from itertools import product
from pathlib import Path
from typing import Any

from spinfer.errors import require
from spinfer.models.lattices import LATTICE_DIMENSIONS, lattice_side
from spinfer.planning.cells import Cell, add_scores, cell_job
from spinfer.planning.data import data_entry
from spinfer.planning.locality import add_image_series
from spinfer.planning.names import method_files, require_registered, sweep_files
from spinfer.planning.plan import Job, Plan, gathering


def plan_extensions(plan: Plan) -> None:
    study = plan.config["extensions"]
    _method_map(plan, study)
    _proteins(plan, study["proteins"])
    _lattices(plan, study["lattices"])
    _few_images(plan, study["few_images"])


def _method_map(plan: Plan, study: dict[str, Any]) -> None:
    code = sweep_files("extensions", study)
    models = {name: model for name, model in study["models"].items() if model}
    require(models, "extensions.models: every model is left out")
    parts, times = [], []
    for model, shape in models.items():
        _check_model(f"extensions.models.{model}", shape)
        for temperature, replicate in product(study["temperature"], range(study["replicates"])):
            cell = Cell(temperature, replicate, **shape)
            name = f"methods/{model}/replicate{replicate}/T{temperature}"
            place = {"model": model, "temperature": temperature, "replicate": replicate}
            parts.append(add_scores(plan, name, cell, study["samples"], study, code, place))
            times.append(str(plan.results / "timings" / "methods" / f"{name}.nc"))
    axes = ["method", "model", "temperature", "samples", "replicate"]
    plan.add_dataset(
        "methods", [plan.add("method_map", "all", gathering(parts))], ["extensions"], axes
    )
    plan.add("method_times", "method_times", gathering(times))


def _check_model(key: str, model: dict[str, Any]) -> None:
    require_registered(f"{key}.couplings", model.get("couplings", "ferromagnetic"), "COUPLINGS")
    if Path(model["graph"]).is_file():
        return
    require_registered(f"{key}.graph", model["graph"], "GRAPHS")
    require("n" in model, f"{key}: n is missing")
    if model["graph"] in LATTICE_DIMENSIONS:
        lattice_side(model["n"], LATTICE_DIMENSIONS[model["graph"]], f"{key}.n")
    else:
        possible = 0 < model.get("degree", 0) < model["n"] - 1
        require(possible, f"{key}.degree: give a mean degree below n − 1")


def _proteins(plan: Plan, study: dict[str, Any]) -> None:
    code, parts = method_files("extensions.proteins.methods", study["methods"]), []
    depths = sorted(study["depths"])
    settings = {"seed": plan.config["seed"], "depths": depths, "methods": study["methods"]}
    for index, family in enumerate(study["families"]):
        for replicate in range(study["replicates"]):
            job = Job(settings | {"replicate": replicate}, code=code)
            job.seconds, job.megabytes = 15 * len(depths), 1400
            job.settings |= {key: data_entry(plan, job, name) for key, name in family.items()}
            parts.append(plan.add("protein_depth", f"family{index}/replicate{replicate}", job))
    plan.add_dataset("protein_depth", parts, ["extensions"])


def _lattices(plan: Plan, study: dict[str, Any]) -> None:
    lattices, parts = {graph: n for graph, n in study["n"].items() if n}, []
    require(lattices, "extensions.lattices.n: every lattice is left out")
    sizes = sorted(study["samples"])
    for (graph, n), q, temperature in product(lattices.items(), study["q"], study["temperature"]):
        lattice_side(n, LATTICE_DIMENSIONS[graph], f"extensions.lattices.n.{graph}")
        cell = Cell(temperature, 0, graph, n, q=q)
        job = cell_job(plan, cell, sizes[-1], sizes=sizes, neighbours=study["neighbours"])
        job.seconds += 2e-6 * n**2 * len(sizes)
        parts.append(plan.add("lattice_cell", cell.name, job))
    plan.add_dataset("lattices", parts, ["extensions"])


def _few_images(plan: Plan, study: dict[str, Any]) -> None:
    parts = add_image_series(plan, "few_images", study["sample_sizes"], study["replicates"], runs=6)
    plan.add_dataset("few_images", parts, ["extensions", "locality"])
