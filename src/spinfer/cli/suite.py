"""The commands that run the installed workflow in the current folder."""

import os
import sys
from pathlib import Path

import click

from spinfer.errors import require
from spinfer.files import atomically
from spinfer.sources import SUITE

CONFIG_FLAGS = ("--configfile", "--configfiles")


@click.command(context_settings={"ignore_unknown_options": True})
@click.option("--quick", is_flag=True, help="The same DAG in miniature, under results/quick.")
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED)
def run(quick: bool, arguments: tuple[str, ...]) -> None:
    """Run the papers' workflow here. ARGUMENTS go to Snakemake.

    A config.yaml in this folder is used if there is one. Overlays and profiles that ship with
    spinfer can be named as in its repository, such as workflow/profiles/slurm.

    \b
    Examples:
      spinfer run --quick --cores 2
      spinfer run couplings --cores all
    """
    command = [sys.executable, "-m", "snakemake", *snakemake_arguments(arguments, quick)]
    os.execv(sys.executable, command)


def snakemake_arguments(arguments: tuple[str, ...], quick: bool) -> list[str]:
    words = []
    for word in arguments:
        words += word.split("=", 1) if word.startswith("--configfile") else [word]
    words = [_shipped(word) for word in words]
    configs = ["config.yaml"] if Path("config.yaml").exists() else []
    if quick:
        configs.append(str(SUITE / "workflow/configs/quick.yaml"))
    first = ["--snakefile", str(SUITE / "Snakefile")]
    if not any(word.startswith(("-c", "-j", "--cores", "--jobs", "--profile")) for word in words):
        first += ["--cores", "all"]
    # A second --configfile would discard the first, so ours join the user's, ahead of theirs.
    if at := [index + 1 for index, word in enumerate(words) if word in CONFIG_FLAGS]:
        words[at[-1] : at[-1]] = configs
    elif configs:
        first = ["--configfile", *configs, *first]
    return first + words


def _shipped(word: str) -> str:
    return str(SUITE / word) if word.startswith("workflow/") and not Path(word).exists() else word


@click.command()
def init() -> None:
    """Write a commented config.yaml here, for `spinfer run` to use.

    \b
    Example:
      spinfer init && spinfer run --dry-run
    """
    require(not Path("config.yaml").exists(), "config.yaml already exists here")
    with atomically("config.yaml") as partial:
        partial.write_bytes((SUITE / "config.yaml").read_bytes())
    click.echo("Wrote config.yaml. Edit it, then: spinfer run --cores all")
