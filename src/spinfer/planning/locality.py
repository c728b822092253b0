"""The jobs of the locality study."""

from typing import Any

from spinfer.errors import require
from spinfer.planning.data import data_entry
from spinfer.planning.plan import Job, Plan


def plan_locality(plan: Plan) -> None:
    study = plan.config["locality"]
    _overview(plan, study)
    _perplexities(plan, study)
    _dimensions(plan, study)
    sizes, replicates = study["sample_sizes"], study["sample_replicates"]
    parts = add_image_series(plan, "locality_sample_size", sizes, replicates, runs=1)
    plan.add_dataset("locality_samples", parts, ["locality"])


def add_image_series(
    plan: Plan, rule: str, sizes: list[int], replicates: int, runs: int
) -> list[str]:
    """One job per set of images, which costs `runs` embeddings at each size."""
    parts = []
    for replicate in range(replicates):
        job = _image_job(plan, max(sizes), runs * len(sizes))
        job.settings |= {"sizes": sorted(sizes), "replicate": replicate}
        parts.append(plan.add(rule, f"replicate{replicate}", job))
    return parts


def _overview(plan: Plan, study: dict[str, Any]) -> None:
    job = _image_job(plan, study["images"], 3 * study["replicates"])
    job.settings |= {
        "count": study["images"],
        "replicates": study["replicates"],
        "natural": data_entry(plan, job, plan.config["data"]["natural_images"]),
        "natural_count": study["natural_images"],
    }
    plan.add_dataset("locality", [plan.add("locality_overview", "all", job)], ["locality", "data"])


def _perplexities(plan: Plan, study: dict[str, Any]) -> None:
    pixels, parts = study["side"] ** 2, []
    for value in study["perplexity"]:
        possible = value == "auto" or value < pixels
        require(possible, f"locality.perplexity: {value} is not below the {pixels} pixels")
        job = _grid_job(plan, value, 2, study["exaggeration"], study["replicates"], ["true"])
        parts.append(plan.add("locality_grid", f"perplexity{value}", job))
    plan.add_dataset("locality_perplexity", parts, ["locality"])


def _dimensions(plan: Plan, study: dict[str, Any]) -> None:
    exaggerations, replicates = study["dimension_exaggeration"], study["dimension_replicates"]
    parts = []
    for d in study["dimensions"]:
        job = _grid_job(plan, "auto", d, exaggerations, replicates, ["scikit-learn", "true"])
        parts.append(plan.add("locality_grid", f"dimensions{d}", job))
    plan.add_dataset("locality_dimension", parts, ["locality"])


def _grid_job(
    plan: Plan,
    perplexity: float | str,
    dimensions: int,
    exaggerations: list[float],
    replicates: int,
    gradients: list[str],
) -> Job:
    images = plan.config["locality"]["images"]
    job = _image_job(plan, images, len(exaggerations) * replicates * len(gradients) * dimensions)
    job.settings |= {"count": images, "perplexity": perplexity, "dimensions": dimensions}
    job.settings |= {
        "exaggerations": exaggerations,
        "replicates": replicates,
        "gradients": gradients,
    }
    return job


def _image_job(plan: Plan, images: int, runs: int) -> Job:
    """A job that makes dead-leaves images and embeds them `runs` times."""
    side = plan.config["locality"]["side"]
    job = Job({"seed": plan.config["seed"], "side": side})
    job.seconds, job.megabytes = 2e-7 * runs * side**4, (6 * images * side**2 + 70 * side**4) / 1e6
    return job
