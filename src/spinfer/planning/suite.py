"""The whole plan: the studies, then the figures, the ledger and users' analyses."""

import sys
from functools import cache
from typing import Any

import yaml

from spinfer.errors import SpinferError, require
from spinfer.planning.config import Config, checked
from spinfer.planning.couplings import plan_couplings
from spinfer.planning.data import depend_on
from spinfer.planning.extensions import plan_extensions
from spinfer.planning.landscapes import plan_landscapes
from spinfer.planning.locality import plan_locality
from spinfer.planning.names import method_files
from spinfer.planning.plan import Job, Plan
from spinfer.sources import SUITE, module_file

PAPERS = ("couplings", "locality", "landscapes")


def make_plan(config: Config) -> Plan:
    plan = Plan(checked(config))
    plan_couplings(plan)
    plan_locality(plan)
    plan_landscapes(plan)
    plan_extensions(plan)
    _figures(plan)
    _ledger(plan)
    _analyses(plan)
    return plan


def plan_or_exit(config: Config) -> Plan:
    """Snakemake would bury an exception's one line under a traceback."""
    try:
        return make_plan(config)
    except SpinferError as error:
        sys.exit(f"Error in the configuration: {error}")


@cache
def figure_index() -> dict[str, dict[str, Any]]:
    return yaml.safe_load((SUITE / "workflow/report/figures.yaml").read_text())


def figure_caption(wildcards: Any) -> str:
    return figure_index()[wildcards.job]["caption"]


def figure_study(wildcards: Any) -> str:
    return wildcards.job.partition("/")[0].capitalize()


def _figures(plan: Plan) -> None:
    for name, figure in figure_index().items():
        files = {dataset: plan.dataset(dataset) for dataset in figure["datasets"]}
        for times in figure.get("timings", []):
            files[times] = str(plan.results / "timings" / f"{times}.nc")
        module = f"spinfer.figures.{name.replace('/', '.')}"
        job = Job({"module": module, "datasets": files}, list(files.values()))
        job.code, job.seconds, job.megabytes = [module_file(module)], 20, 600
        drawn = [
            plan.add("figure", name, job, f"figures/{{name}}.{format}") for format in ("png", "pdf")
        ]
        plan.targets[name.partition("/")[0]] += [*drawn, *files.values()]


def _ledger(plan: Plan) -> None:
    files = {name: plan.dataset(name) for name in plan.jobs["dataset"] if name.startswith(PAPERS)}
    job = Job({"datasets": files}, list(files.values()), seconds=5, megabytes=400)
    plan.targets["claims"] = [
        plan.add("ledger", "claims", job, f"claims.{format}") for format in ("csv", "md", "html")
    ]


def _analyses(plan: Plan) -> None:
    for analysis in plan.config["analyses"]:
        name, options = analysis["name"], dict(analysis.get("options", {}))
        require(name not in plan.jobs["analyse"], f"analyses: two are named {name}")
        command = analysis.get("command", "infer")
        job = Job({"command": command, "options": options}, seconds=300, megabytes=3400)
        job.settings["file"] = depend_on(plan, job, analysis["file"])
        job.code = method_files(f"analyses.{name}.method", [str(options.get("method", "auto"))])
        job.code += [
            module_file(f"spinfer.{library}.api")
            for library in ("inference", "embedding", "landscapes")
        ]
        job.code.append(module_file(f"spinfer.figures.analyses.{command}"))
        for key in ("structure", "queries"):
            if options.get(key):
                options[key] = depend_on(plan, job, str(options[key]))
        plan.targets["analyses"].append(plan.add("analyse", name, job, "analyses/{name}"))
