"""From the names in `data` to files, and to download jobs where there are URLs."""

from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from spinfer.errors import require
from spinfer.locations import download_name, is_url, locate
from spinfer.planning.plan import Job, Plan


def data_entry(plan: Plan, job: Job, name: str) -> dict[str, Any]:
    """The catalogue's entry, or one for a bare location. `job` comes to depend on its files."""
    label = Path(urlsplit(name).path).name
    entry = {"label": label} | plan.config["catalogue"].get(name, {"files": [name]})
    entry["files"] = [depend_on(plan, job, location) for location in entry["files"]]
    if "select" in entry:
        table = depend_on(plan, job, entry["select"]["table"])
        entry["select"] = entry["select"] | {"table": table}
    return entry


def depend_on(plan: Plan, job: Job, location: str) -> str:
    """Where the job will find the file."""
    if is_url(location):
        download = Job({"url": location}, seconds=120)
        path = plan.add("download", download_name(location), download, "downloads/{name}")
        job.inputs.append(path)
        return path
    require(locate(location).exists(), f"{location} is neither a file nor a name in the catalogue")
    job.files.append(locate(location))
    return location
