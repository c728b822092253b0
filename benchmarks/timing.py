"""How every benchmark measures and reports."""

import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

SPINFER = sys.executable, "-m", "spinfer"
FOLDER = Path(__file__).parent


class Row(NamedTuple):
    work: str
    ours: float  # seconds
    peer_name: str
    peer: float | None  # seconds; None if the peer is not installed
    note: str = ""


def seconds(work, repeats=3):
    """The shortest wall time, and the last result. Repeating leaves compilation out."""
    times = []
    for _ in range(repeats):
        started = time.perf_counter()
        result = work()
        times.append(time.perf_counter() - started)
    return min(times), result


def command_seconds(*command, repeats=3, cwd=None):
    def run():
        subprocess.run(command, check=True, capture_output=True, cwd=cwd)

    return seconds(run, repeats)[0]


def peak_megabytes(code):
    """Of a new Python process that runs `code` in this folder."""
    report = "print(next(line for line in open('/proc/self/status') if 'VmHWM' in line).split()[1])"
    output = subprocess.check_output([sys.executable, "-c", f"{code}\n{report}"], cwd=FOLDER)
    return int(output.split()[-1]) / 1024


def spell(seconds):
    for scale, unit in (1, "s"), (1e-3, "ms"), (1e-6, "µs"):
        if seconds >= scale:
            return f"{seconds / scale:.3g} {unit}"
    return f"{seconds / 1e-9:.3g} ns"


def markdown(header, rows):
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)
