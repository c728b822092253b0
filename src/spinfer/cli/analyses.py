"""The commands for users' own data."""

import os
from pathlib import Path
from typing import Any

import click

from spinfer.cli.options import file_to_folder, given, identity, option, reading, running
from spinfer.errors import require_count


def _analyse(command: str, file: str, output: Path, no_plots: bool, **options: Any) -> None:
    if options["threads"]:  # before any BLAS loads
        os.environ["OPENBLAS_NUM_THREADS"] = str(options["threads"])
    from spinfer.analyses.run import analyse

    click.echo(analyse(command, file, output, not no_plots, **given(options)))


@click.command()
@file_to_folder
@option(
    "--method",
    metavar="M",
    help="auto, local, mi, dca, shrinkage, tap, plm, or module:function. [auto]",
)
@option(
    "--structure",
    metavar="FILE",
    help="PDB or mmCIF file whose contacts the ranking is judged against.",
)
@option("--chain", metavar="C", help="Chain of the structure. [the best match]")
@option(
    "--contact-distance",
    type=float,
    metavar="Å",
    help="[8 between Cβ; 10 between nucleotides' heavy atoms]",
)
@option(
    "--separation",
    type=int,
    help="Least distance along the sequence of a counted contact. [6; 5 for RNA]",
)
@option(
    "--bootstrap",
    type=click.IntRange(0),
    metavar="N",
    help="Refit N resamples, and say how often each top pair recurs.",
)
@option(
    "--ranking",
    type=click.Choice(["correlation", "agreement", "information", "frobenius"]),
    help="How couplings become scores; information is direct information. [correlation for two "
    "states, else frobenius]",
)
@option(
    "--apc/--no-apc",
    help="Average product correction. [for frobenius, and for mi with over two states]",
)
@option(
    "--pseudocount",
    type=float,
    help="dca, tap: share of uniform data. [one sample's; 0.5 with over two states]",
)
@option("--ridge", type=float, help="shrinkage: the ridge. [from the data]")
@option("--penalty", type=float, help="plm: L2 penalty on the couplings. [0.005 (q − 1)(n − 1)]")
@option("--iterations", type=int, help="plm: the most iterations. [200]")
@identity
@reading
@running
def infer(**arguments: Any) -> None:
    """Rank the pairs of variables that interact directly.

    FILE is an alignment (FASTA, A2M, A3M, Stockholm, Clustal, PHYLIP, bare rows) or a table of
    samples × variables (CSV, TSV, text, .npy, .npz, .nc, .mat). Writes pairs.tsv, result.nc and
    a contact map.

    \b
    Examples:
      spinfer infer family.a3m -o contacts --method plm --structure model.cif
      spinfer infer spikes.mat -o network --variable-axis 1
    """
    _analyse("infer", **arguments)


@click.command()
@file_to_folder
@option("--dimensions", type=int, help="Of the map, 1 to 5. [2]")
@option(
    "--perplexity", type=float, help="Neighbours per variable. [the number of modes above noise]"
)
@option("--find-dimension", is_flag=True, help="Estimate the dimension in which the variables lie.")
@option("--absolute", is_flag=True, help="Count negative correlations as closeness too.")
@identity
@reading
@running
def embed(**arguments: Any) -> None:
    """Map the variables, so that correlated ones lie close.

    FILE is anything that `infer` reads, a table of measurements, or a stack of images (a 3-D
    array, a multi-page TIFF or a folder). Writes embedding.tsv, result.nc and a picture.

    \b
    Example:
      spinfer embed recording.csv -o map --find-dimension
    """
    _analyse("embed", **arguments)


@click.command()
@file_to_folder
@option(
    "--skepticism",
    type=float,
    metavar="M",
    help="Strength of the prior; 0 gives plain PCA. [0.005]",
)
@option("--modes", type=int, help="Flat directions to find. [20]")
@option("--conservation", type=float, help="Drop positions at least this conserved. [0.95]")
@option("--shuffles", type=int, help="Column-shuffled controls. [2]")
@option("--queries", metavar="FILE", help="Sequences to score, in the same columns.")
@reading
@running
def landscape(**arguments: Any) -> None:
    """Find a family's collective modes and interaction information.

    FILE is anything that `infer` reads. Writes modes.tsv, pairs.tsv, result.nc and a picture.

    \b
    Example:
      spinfer landscape family.sto -o modes --queries designs.fasta
    """
    _analyse("landscape", **arguments)


@click.command()
@click.argument("model")
@click.option(
    "--temperature",
    required=True,
    type=float,
    metavar="T",
    help="In units of the couplings; 1 for a fitted model.",
)
@click.option("--relative", is_flag=True, help="Read the temperature as T/Tc.")
@click.option("--samples", required=True, type=float, metavar="K", help="How many.")
@click.option(
    "-o",
    "--output",
    required=True,
    type=click.Path(path_type=Path),
    metavar="FILE",
    help=".nc (which also holds the graph), .npy, .csv, .tsv, .txt or .fasta.",
)
@option("--n", type=click.IntRange(2), help="Spins in a graph family. [64]")
@option(
    "--degree", type=click.FloatRange(0, min_open=True), help="Mean degree of a random graph. [4]"
)
@option(
    "--q", type=click.IntRange(2), help="States: 2 for Ising spins, more for a Potts model. [2]"
)
@option("--couplings", help="ferromagnetic, plus_minus, gaussian or hopfield. [ferromagnetic]")
@option("--field", type=float, help="Standard deviation of random fields, over Tc. [0]")
@option(
    "--sampler",
    type=click.Choice(["auto", "exact", "chains"]),
    help="[auto: exact where that applies]",
)
@running
def sample(
    model: str, output: Path, temperature: float, samples: float, relative: bool, **options: Any
) -> None:
    """Sample a spin model, into a file that `infer` reads.

    MODEL is a graph family (erdos_renyi, regular, hierarchical, chain, square, cubic), a file with
    rows of `vertex vertex [coupling]`, or a result.nc from `infer`.

    \b
    Example:
      spinfer sample square --n 400 --temperature 2.5 --samples 5000 -o spins.nc
    """
    from spinfer.analyses.sample import sample_to_file

    count = require_count("samples", samples)
    sampling = given({name: options.pop(name) for name in ("seed", "threads", "sampler")})
    shape = given(options)
    click.echo(sample_to_file(model, output, temperature, count, relative, sampling, **shape))
