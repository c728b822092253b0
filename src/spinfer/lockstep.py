"""Counters through which threads share short rounds of work without leaving their kernel.

Waking a thread takes tens of microseconds, which is too long to pay in each of a thousand rounds.
"""

from typing import Any

import numpy as np
from numba import types
from numba.extending import intrinsic

from spinfer.jit import Compiled, inlined


def _fetch_and_add(_: Any, counter: Any, amount: Any) -> Any:
    def generate(context: Any, builder: Any, __: Any, arguments: Any) -> Any:
        address = context.make_array(counter)(context, builder, arguments[0]).data
        return builder.atomic_rmw("add", address, arguments[1], "seq_cst")

    return types.int64(counter, types.int64), generate


fetch_and_add: Compiled = intrinsic(_fetch_and_add)
_yield_core = types.ExternalFunction("sched_yield", types.intc())


@inlined
def wait_until(counter: np.ndarray, value: int) -> None:
    while fetch_and_add(counter, 0) < value:
        _yield_core()  # the thread that is awaited may need this core
