"""The jobs of the landscapes study."""

from spinfer.planning.data import data_entry
from spinfer.planning.plan import Job, Plan


def plan_landscapes(plan: Plan) -> None:
    study, data = plan.config["landscapes"], plan.config["data"]

    def job_with(*keys: str) -> Job:
        settings = {key: study[key] for key in ("conservation", *keys)}
        return Job(settings | {"seed": plan.config["seed"]}, seconds=30, megabytes=900)

    def add_dataset(name: str, parts: list[str]) -> str:
        return plan.add_dataset(f"landscapes_{name}", parts, ["landscapes", "data"])

    parts = []
    for digit in study["digits"]:
        job = job_with("skepticism", "scoring_skepticism", "modes", "pii_threshold")
        test = data["test_digits"] and data_entry(plan, job, data["test_digits"])
        entry = data_entry(plan, job, data["digits"])
        job.settings |= {"digit": digit, "entry": entry, "test_entry": test}
        parts.append(plan.add("digit_landscape", f"digit{digit}", job))
    add_dataset("digits", parts)

    job = job_with("scoring_skepticism", "held_out")
    job.settings["entries"] = [data_entry(plan, job, name) for name in data["subfamilies"]]
    add_dataset("subfamilies", [plan.add("subfamily_scores", "all", job)])

    families = {
        "barrel": ([data["barrel"]], [data["barrel_structure"]]),
        "dhfr": (data["dhfr"], data["dhfr_structures"]),
    }
    for role, (alignments, structures) in families.items():
        own = ["subsample_sizes", "subsample_replicates", "regions"] if role == "dhfr" else []
        job = job_with("skepticism", "modes", "shuffles", *own)
        job.settings["alignments"] = [data_entry(plan, job, name) for name in alignments]
        job.settings["structures"] = [data_entry(plan, job, name) for name in structures]
        dataset = add_dataset(role, [plan.add("family_landscape", role, job)])

        job = Job({"dataset": dataset}, [dataset])
        job.settings["structures"] = [data_entry(plan, job, name) for name in structures]
        painted = plan.add("paint_structures", role, job, "structures/{name}")
        plan.targets["landscapes"].append(painted)
