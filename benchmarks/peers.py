"""The table of whole calls beside their peers, on one thread and on all."""

import json
import os
import platform
import subprocess
import sys

import scipy.linalg  # noqa: F401 (loads the BLAS that `hardware` describes)
from llvmlite.binding import get_host_cpu_name
from threadpoolctl import threadpool_info
from timing import FOLDER, Row, markdown, spell

from spinfer.machine import thread_count

PARTS = ("sampling", "embedding", "proteins", "spins", "landscapes")
THREAD_SETTINGS = ("NUMBA_NUM_THREADS", "OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS")


def measure(part, threads):
    """In a new process, since thread pools are sized when libraries load."""
    environment = os.environ | dict.fromkeys(THREAD_SETTINGS, str(threads))
    command = [sys.executable, "-c", f"import json, {part}; print(json.dumps({part}.rows()))"]
    output = subprocess.check_output(command, cwd=FOLDER, env=environment)
    return [Row(*row) for row in json.loads(output.splitlines()[-1])]


def hardware():
    blas = next(pool for pool in threadpool_info() if pool["user_api"] == "blas")
    return (
        f"Measured on {thread_count()} cores ({get_host_cpu_name()}), Python "
        f"{platform.python_version()}, {blas['internal_api']} with its {blas.get('architecture')} "
        "kernels."
    )


def against_peer(ours, peer):
    return [spell(ours), f"**{peer / ours:.1f}×**" if peer else ""]


def table():
    threads, rows = thread_count(), []
    for part in PARTS:
        for one, every in zip(measure(part, 1), measure(part, threads), strict=True):
            peer = f"{one.peer_name}: {spell(one.peer) if one.peer else 'not run'}"
            best = one.peer and min(one.peer, every.peer)  # more threads make some peers slower
            times = against_peer(one.ours, one.peer) + against_peer(every.ours, best)
            rows.append([one.work, peer, *times, one.note])
    ours = ["Ours, 1 thread", "Ratio", f"Ours, {threads} threads", "Ratio"]
    header = ["Work", "Peer, 1 thread", *ours, "Accuracy and memory"]
    return f"{hardware()}\n\n{markdown(header, rows)}"
