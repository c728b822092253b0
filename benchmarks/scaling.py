"""Every interface on small and large inputs, with no peer: where the time goes as problems grow."""

import os
import sys
import tempfile
from functools import partial
from pathlib import Path

import numpy as np
from inputs import family, fasta, spins
from timing import SPINFER, command_seconds, markdown, seconds

from spinfer import embed, infer, landscape

VARIABLES, SEQUENCES, COLUMNS = (50, 500, 5000), (100, 5000, 50_000), (50, 300, 1000)
COMMANDS = [
    "--help",
    "run --dry-run",
    "sample square --temperature 2.5 --samples 2000 -o small.csv",
    *(f"{command} small.csv -o out" for command in ("infer", "embed", "landscape")),
    *(f"{command} wide.npy -o out" for command in ("infer", "embed", "landscape")),
    *(f"{command} deep.fasta -o out" for command in ("infer", "landscape")),
]


def calls():
    """The work, the size that varies, its values, and what turns one into a call."""

    def drawing(name, **model):
        return lambda size: partial(spins, count=1000, **model | {name: size})

    def on(function, make, *options):
        return lambda size: partial(function, make(size), *options)

    recording = partial(spins, count=2000)
    deep, long = partial(family, length=100), partial(family, 1000)
    exact = "1,000 exact samples"
    yield f"{exact} at Tc, degree 10", "n", (100, 1000, 10_000), drawing("n")
    yield f"{exact} at Tc, n = 1,000", "degree", (4, 40, 400), drawing("degree", n=1000)
    yield f"{exact} at 0.5 Tc, n = 400", "q", (3, 8, 21), drawing("q", n=400, reduced=0.5)
    yield "1,000 samples of a ±J glass at Tc", "n", VARIABLES, drawing("n", couplings="plus_minus")
    for method in "auto", "dca", "plm":
        yield f"`{method}`, 2,000 samples of spins", "n", VARIABLES, on(infer, recording, method)
    for method in "auto", "plm":
        yield f"`{method}`, 100 columns", "sequences", SEQUENCES, on(infer, deep, method)
    for method, sizes in ("mi", COLUMNS), ("auto", COLUMNS), ("plm", (50, 150, 500)):
        yield f"`{method}`, 1,000 sequences", "columns", sizes, on(infer, long, method)
    yield "`landscape`, 100 columns", "sequences", SEQUENCES, on(landscape, deep)
    yield "`embed`, 2,000 samples of spins", "n", VARIABLES, on(embed, recording)


def python_table():
    rows = []
    for name, axis, sizes, prepare in calls():
        times = [seconds(prepare(size), 2 if size == sizes[0] else 1)[0] for size in sizes]
        spelt = " / ".join(f"{size:,}" for size in sizes)
        rows.append([name, f"{axis} = {spelt}", " / ".join(f"{time:.2g}" for time in times)])
    return markdown(["Python call", "Size", "Seconds"], rows)


def command_table():
    libraries = "import os, netCDF4, numba, scipy.linalg, xarray; os._exit(0)"
    floor = command_seconds(sys.executable, "-c", libraries, repeats=5)
    rows = [["importing the libraries, and nothing else", "", f"{floor:.2f}"]]
    with tempfile.TemporaryDirectory() as folder:
        np.save(Path(folder, "wide.npy"), spins(3000, 2000))
        Path(folder, "deep.fasta").write_text(fasta(family(50_000, 300)))
        for index, command in enumerate(COMMANDS):
            os.environ["NUMBA_CACHE_DIR"] = str(Path(folder, f"cache{index}"))
            run = partial(command_seconds, *SPINFER, *command.split(), cwd=folder)
            rows.append([f"`spinfer {command}`", f"{run(repeats=1):.2f}", f"{run(repeats=2):.2f}"])
        del os.environ["NUMBA_CACHE_DIR"]
    return markdown(["Command", "First call after installing (s)", "Later (s)"], rows)


def table():
    return f"{python_table()}\n\n{command_table()}"
