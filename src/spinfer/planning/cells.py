"""Jobs on one cell: a model on one graph at one temperature."""

import hashlib
import math
from pathlib import Path
from typing import Any, NamedTuple

from spinfer.planning.plan import SHORT_SECONDS, Job, Plan


class Cell(NamedTuple):
    temperature: float
    replicate: int
    graph: str = "erdos_renyi"
    n: int = 0
    degree: float = 0
    q: int = 2
    couplings: str = "ferromagnetic"
    field: float = 0

    @property
    def name(self) -> str:
        digest = hashlib.sha256(self.graph.encode()).hexdigest()[:12]
        graph = self.graph if self.graph.isidentifier() else digest
        field = f"_field{self.field}" if self.field else ""
        size = f"n{self.n}_degree{self.degree}_q{self.q}{field}"
        return f"{graph}_{self.couplings}/{size}/replicate{self.replicate}/T{self.temperature}"

    @property
    def edge_lists(self) -> list[Path]:
        return [Path(self.graph)] if Path(self.graph).is_file() else []


def cell_job(plan: Plan, cell: Cell, samples: int, **settings: Any) -> Job:
    """A job that reads the first `samples` samples of the cell."""
    files = _add_samples(plan, cell, samples)
    settings |= {"cell": cell._asdict(), "seed": plan.config["seed"], "sample_files": files}
    job = Job(settings, list(files), cell.edge_lists)
    width = cell.n * cell.q  # of the covariance matrix
    job.megabytes = (6 * samples * cell.n + 60 * width**2) / 1e6
    job.seconds = 2e-10 * width**3 + 2e-6 * cell.n**2 + 1e-11 * samples * width**2
    return job


def add_scores(
    plan: Plan,
    name: str,
    cell: Cell,
    sizes: list[int],
    sweep: dict[str, Any],
    code: list[Path],
    coordinates: dict[str, Any],
) -> str:
    methods = {method: sweep["method_options"].get(method, {}) for method in sweep["methods"]}
    job = cell_job(plan, cell, max(sizes), sizes=sorted(set(sizes)), coordinates=coordinates)
    job.settings["methods"] = list(methods.items())
    job.code = code
    job.seconds *= len(methods) * len(sizes)
    if "plm" in methods:
        job.seconds += 3e-9 * sum(sizes) * cell.n**2 * cell.q
        job.megabytes += 40 * max(sizes) * cell.n / 1e6
    return plan.add("score_cell", name, job)


def _add_samples(plan: Plan, cell: Cell, count: int) -> list[str]:
    sampling = plan.config["sampling"]
    exact = sampling["sampler"] != "chains" and cell.couplings == "ferromagnetic" and not cell.field
    # An edge list may hold negative couplings, and Markov chains cannot be split by index.
    block = sampling["samples_per_job"] if exact and not cell.edge_lists else count
    settings = {"cell": cell._asdict(), "seed": plan.config["seed"], "sampler": sampling["sampler"]}
    paths = []
    for first in range(0, count, block):
        size = min(block, count - first)
        job = Job(settings | {"first": first, "count": size}, files=cell.edge_lists)
        # Sweeps to coalesce grow quickly with q at the transition, and chains need many anywhere.
        near_tc = math.exp(-10 * abs(math.log(cell.temperature)))
        slowdown = 1 + 5 * (cell.q - 2) ** 2 * near_tc if exact else 40
        job.seconds = 5e-7 * size * cell.n * cell.q * slowdown
        job.megabytes = (4 * size + 200 * max(cell.degree, 6)) * cell.n / 1e6
        job.megabytes += 0 if exact else 600
        job.threads = sampling["threads"] if job.seconds > SHORT_SECONDS else 1
        name = f"{cell.name}/{first}-{first + size}"
        paths.append(plan.add("sample", name, job, "samples/{name}.nc"))
    return paths
