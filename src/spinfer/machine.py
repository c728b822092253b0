"""Threads, memory and the progress bar: how much of the machine a computation uses."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import psutil

from spinfer.errors import require, require_count

Item = TypeVar("Item")
Result = TypeVar("Result")

_limit: ContextVar[int] = ContextVar("threads", default=0)


def thread_count() -> int:
    allowed = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    return _limit.get() or int(os.getenv("NUMBA_NUM_THREADS") or allowed or 1)


@contextmanager
def thread_limit(threads: int | None) -> Iterator[None]:
    """Hold kernels and BLAS to `threads`; None changes nothing."""
    if threads is None:
        yield
        return
    from threadpoolctl import threadpool_limits

    token = _limit.set(require_count("threads", threads))
    try:
        with threadpool_limits(int(threads)):
            yield
    finally:
        _limit.reset(token)


def serial_blas() -> AbstractContextManager[object]:
    """For loops that take turns between BLAS and kernels: BLAS's idle threads spin on the cores."""
    return _thread_pools().limit(limits=1, user_api="blas")


@cache
def _thread_pools() -> Any:
    from threadpoolctl import ThreadpoolController

    return ThreadpoolController()


def in_parallel(
    work: Callable[[Item], Result], items: Sequence[Item], label: str | None = None
) -> list[Result]:
    """`work` on every item, in order. Callers fix the items, so results ignore the thread count."""
    threads = thread_count()
    if threads == 1 or len(items) == 1:
        return list(progress(map(work, items), label, len(items)))
    return list(progress(_pool(threads, os.getpid()).map(work, items), label, len(items)))


@cache
def _pool(threads: int, process: int) -> ThreadPoolExecutor:
    """One pool per process, since threads do not survive a fork."""
    return ThreadPoolExecutor(threads, initializer=_limit.set, initargs=(1,))


def spans(count: int, size: int) -> list[slice]:
    return [slice(start, min(start + size, count)) for start in range(0, count, size)]


def even_spans(count: int, most: int) -> list[slice]:
    """A power of two of them, up to 16, so that the usual numbers of threads finish together."""
    parts = min(2 ** (max(most, 1).bit_length() - 1), 16)
    return spans(count, -(-count // parts))


def progress(items: Iterable[Item], label: str | None, total: int | None = None) -> Iterable[Item]:
    """Show a bar if the work takes long and someone is watching."""
    if label is None or not sys.stderr.isatty():
        return items
    from tqdm import tqdm

    return tqdm(items, label, total, leave=False, delay=1)


def require_memory(size: float, task: str, advice: str = "") -> None:
    """Refuse a task of `size` bytes that cannot fit, before anything is allocated."""
    free = psutil.virtual_memory().available
    container = Path("/sys/fs/cgroup/memory.max")
    if container.exists() and (limit := container.read_text().strip()).isdigit():
        free = min(free, int(limit))
    need = f"{task} needs about {size / 1e9:,.1f} GB of memory, and {free / 1e9:,.1f} GB is free"
    require(size <= free, f"{need}; {advice}" if advice else need)
