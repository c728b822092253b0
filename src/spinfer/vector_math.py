"""Scalar operations that LLVM can turn into vector instructions, which libm's are not."""

import math
from typing import Any

import numpy as np
from numba import types
from numba.extending import intrinsic

from spinfer.jit import Compiled, inlined, kernel

f32 = np.float32
_TAYLOR = tuple(f32(math.log(2) ** k / math.factorial(k)) for k in range(7))  # of 2^r


def _popcount(_: Any, word: Any) -> Any:
    return types.int64(types.uint64), lambda _, builder, __, args: builder.ctpop(args[0])


popcount: Compiled = intrinsic(_popcount)


@inlined
def exp32(x: f32) -> f32:
    """e^x for x ≤ 50, to single precision. Below −50 it stays at e^−50, clear of slow denormals."""
    power = max(x, f32(-50)) * f32(1.4426950408889634)
    whole = np.rint(power)
    r, c = power - whole, _TAYLOR
    square = r * r  # Estrin's grouping, whose steps wait less for each other than Horner's
    tail = (c[4] + r * c[5]) + square * c[6]
    series = (c[0] + r * c[1]) + square * ((c[2] + r * c[3]) + square * tail)
    return series * np.int32((np.int32(whole) + 127) << 23).view(f32)


@kernel
def aligned_zeros(size: int) -> np.ndarray:
    """float32 zeros that start on a cache line; a vector load that straddles two costs double."""
    memory = np.zeros(size + 16, f32)
    offset = -np.int64(memory.ctypes.data) % 64 // 4
    return memory[offset : offset + size]
