"""The jobs of a run, and the recipes through which Snakemake sees their changes."""

import hashlib
import json
import math
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from spinfer.errors import require
from spinfer.files import atomically
from spinfer.planning.config import Config
from spinfer.sources import SUITE, file_digest, source_digest

# What any job may take to start Python and compile its kernels.
BASE_MEGABYTES, BASE_SECONDS = 600, 120
SHORT_SECONDS = 60
SLOWER_CPU = 5  # how much slower than the estimate a node may be


@dataclass
class Job:
    settings: dict[str, Any]  # the keyword arguments of its script
    inputs: list[str] = field(default_factory=list)  # the outputs of other jobs that it reads
    files: list[Path] = field(default_factory=list)  # other files that it reads
    code: list[Path] = field(default_factory=list)  # modules that its script loads by name
    seconds: float = 0  # estimates, beyond the base, on one thread
    megabytes: float = 0
    threads: int = 1


def gathering(parts: list[str], **settings: Any) -> Job:
    """A job that joins the parts."""
    count = len(parts)
    return Job(
        {"parts": parts} | settings, parts, seconds=0.05 * count, megabytes=300 + 0.3 * count
    )


class Plan:
    def __init__(self, config: Config) -> None:
        self.config, self.results = config, Path(config["results_dir"])
        self.jobs: dict[str, dict[str, Job]] = defaultdict(dict)
        self.targets: dict[str, list[str]] = defaultdict(list)

    def add(self, rule: str, name: str, job: Job, output: str = "parts/{rule}/{name}.nc") -> str:
        """Register a job, and return the path of its output."""
        earlier = self.jobs[rule].setdefault(name, job)
        require(earlier.settings == job.settings, f"two different {rule} jobs are named {name}")
        return str(self.results / output.format(rule=rule, name=name))

    def add_dataset(
        self,
        name: str,
        parts: Iterable[str],
        sections: Iterable[str],
        axes: Iterable[str] = (),
        **attrs: Any,
    ) -> str:
        """Gather `parts`, with `axes` first, and record these sections of the configuration."""
        config = {section: self.config[section] for section in ("seed", *sections)}
        job = gathering(list(parts), axes=list(axes), config=config, attrs=attrs)
        return self.add("dataset", name, job, "datasets/{name}.nc")

    def dataset(self, name: str) -> str:
        return str(self.results / "datasets" / f"{name}.nc")

    # The rest are functions of a rule's wildcards, as Snakemake wants them.

    def inputs(self, rule: str) -> Callable[[Any], dict[str, Any]]:
        return lambda wildcards: {
            "recipe": self._write_recipe(rule, wildcards.job),
            "data": self.jobs[rule][wildcards.job].inputs,
        }

    def threads(self, rule: str) -> Callable[[Any], int]:
        return lambda wildcards: self.jobs[rule][wildcards.job].threads

    def group(self, rule: str) -> Callable[[Any], str | None]:
        """On a cluster, short jobs share a submission and long ones get their own."""
        return lambda wildcards: (
            rule if self.jobs[rule][wildcards.job].seconds <= SHORT_SECONDS else None
        )

    def resources(self, rule: str) -> dict[str, Callable[[Any, int], int]]:
        """Requests for a cluster, which double on each retry."""

        def memory(wildcards: Any, attempt: int) -> int:
            megabytes = BASE_MEGABYTES + self.jobs[rule][wildcards.job].megabytes
            return math.ceil(megabytes) * 2 ** (attempt - 1)

        def minutes(wildcards: Any, attempt: int) -> int:
            seconds = BASE_SECONDS + SLOWER_CPU * self.jobs[rule][wildcards.job].seconds
            return math.ceil(seconds / 60) * 2 ** (attempt - 1)

        return {"mem_mb": memory, "runtime": minutes}

    def _write_recipe(self, rule: str, name: str) -> str:
        require(name in self.jobs[rule], f"the configuration has no {rule} job {name}")
        job = self.jobs[rule][name]
        recipe = {
            "settings": job.settings,
            "code": source_digest(SUITE / "scripts" / f"{rule}.py", *job.code),
            "files": [file_digest(file) for path in job.files for file in _files_of(path)],
            "cost_file": str(self.results / "timings" / "jobs" / rule / f"{name}.json"),
        }
        text = json.dumps(recipe, indent=1, sort_keys=True)
        digest = hashlib.sha256(text.encode()).hexdigest()[:12]
        path = self.results / "recipes" / rule / name / f"{digest}.json"
        if not path.exists():
            with atomically(path) as partial:
                partial.write_text(text)
        return str(path)


def _files_of(path: Path) -> list[Path]:
    return sorted(filter(Path.is_file, path.iterdir())) if path.is_dir() else [path]
