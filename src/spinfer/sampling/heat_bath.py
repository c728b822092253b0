"""Heat-bath sweeps of many replicas at once: one array row per spin, one vector lane each."""

from functools import cache

import numpy as np

from spinfer.jit import Compiled, inlined, kernel
from spinfer.sampling.counter import random_bits
from spinfer.sampling.hamiltonian import Hamiltonian
from spinfer.vector_math import exp32, f32

u32 = np.uint32
UNROLL = 8
VECTOR = 64  # lanes


class HeatBath:
    def __init__(self, model: Hamiltonian) -> None:
        self.fields = model.fields.astype(f32)
        self.width = 16 if model.has_tables else VECTOR  # lanes come in multiples of this
        if isinstance(model.couplings, np.ndarray):
            # Row [i, a] holds what s_i = a adds to the logits of every variable and state.
            rows = np.ascontiguousarray(model.couplings.swapaxes(1, 2), f32)
            self.terms: tuple = (rows.reshape(model.n, model.q, -1),)
            self.work_per_sweep = float(model.n**2 * model.q)
            self._sweep = _sweep_kernel("tables")
            return
        couplings = model.couplings
        degrees = np.diff(couplings.indptr)
        # Rows are padded with zero couplings to a multiple of the unrolled length.
        starts = np.append(0, np.cumsum(-(-degrees // UNROLL) * UNROLL))
        slots = np.arange(couplings.nnz) + np.repeat(starts[:-1] - couplings.indptr[:-1], degrees)
        neighbours, values = np.zeros(starts[-1], u32), np.zeros(starts[-1])
        neighbours[slots], values[slots] = couplings.indices, couplings.data
        unit = np.abs(values).max(initial=0) or 1.0
        is_signs = np.isin(values / unit, (-1, 0, 1)).all() and degrees.max() < 128
        strengths = (values / unit).astype(np.int8 if is_signs else f32)
        self.fields[:, 0] += couplings.sum(axis=1)  # as if every neighbour were in state 0
        self.terms = starts, neighbours, strengths, f32(unit)
        self.work_per_sweep = float(starts[-1] * (model.q - 1) + 20 * model.fields.size)
        self._sweep = _sweep_kernel("signs" if is_signs else "reals")

    def sweep(
        self, states: np.ndarray, betas: np.ndarray, log_weights: np.ndarray, key: int, sweeps: int
    ) -> None:
        """Update `states` (variables × lanes) and their `log_weights` in place."""
        self._sweep(self.terms, self.fields, states, betas, log_weights, np.uint64(key), sweeps)


@cache
def _sweep_kernel(couplings: str) -> Compiled:
    from_tables = couplings == "tables"
    sum_type = np.int8 if couplings == "signs" else f32

    def sweep(
        terms: tuple,
        fields: np.ndarray,
        states: np.ndarray,
        betas: np.ndarray,
        log_weights: np.ndarray,
        key: np.uint64,
        sweeps: int,
    ) -> None:
        (n, q), lanes = fields.shape, len(betas)
        logits, weights = np.empty((q, lanes), f32), np.empty((q, lanes), f32)
        scratch, sums = np.empty((3, lanes), f32), np.empty(lanes, sum_type)
        gains, before = np.zeros(lanes, f32), np.empty(lanes, np.uint8)
        if from_tables:
            kept = np.zeros((lanes, n * q), f32) + fields.ravel()
            for i in range(n):
                for lane in range(lanes):
                    kept[lane] += terms[0][i, states[i, lane]]
        for step in range(sweeps):
            for i in range(n):
                if from_tables:
                    logits[:], before[:] = kept[:, i * q : i * q + q].T, states[i]
                else:
                    _graph_logits(terms, i, fields[i], states, sums, logits)
                bits = random_bits(key, step * n + i)
                if q == 2:
                    _draw_from_two(logits, betas, bits, states[i], gains)
                else:
                    _draw(logits, betas, bits, states[i], gains, weights, scratch)
                if from_tables:
                    _follow(terms[0][i], before, states[i], kept)
            log_weights += gains  # once per sweep, since doubles in the loop would halve its lanes
            gains[:] = 0

    return kernel(sweep, couplings)


@inlined
def _graph_logits(
    terms: tuple,
    i: int,
    fields: np.ndarray,
    states: np.ndarray,
    sums: np.ndarray,
    logits: np.ndarray,
) -> None:
    starts, neighbours, strengths, unit = terms
    number = sums.dtype.type
    first, zero_field = logits[0], fields[0]
    for a in range(1, len(fields)):
        for lane in range(len(sums)):
            sums[lane] = 0
        for slot in range(starts[i], starts[i + 1], UNROLL):
            _add_neighbours(neighbours[slot:], strengths[slot:], states, np.uint8(a), sums, number)
        own, field = logits[a], fields[a]
        for lane in range(len(sums)):  # state 0 gets what the others leave
            own[lane] = field + unit * f32(sums[lane])
            first[lane] = (zero_field if a == 1 else first[lane]) - unit * f32(sums[lane])


@inlined
def _add_neighbours(
    j: np.ndarray, w: np.ndarray, states: np.ndarray, a: np.uint8, sums: np.ndarray, number: type
) -> None:
    rows = (
        states[j[0]], states[j[1]], states[j[2]], states[j[3]],
        states[j[4]], states[j[5]], states[j[6]], states[j[7]],
    )  # fmt: skip
    strengths = w[0], w[1], w[2], w[3], w[4], w[5], w[6], w[7]
    for lane in range(len(sums)):
        total = sums[lane]
        for k in range(UNROLL):
            total = number(total + (strengths[k] if rows[k][lane] == a else number(0)))
        sums[lane] = total


@inlined
def _follow(rows: np.ndarray, before: np.ndarray, after: np.ndarray, kept: np.ndarray) -> None:
    """Update every logit in the lanes where one spin changed. The loops are long, unlike q."""
    for lane in range(len(kept)):
        if before[lane] != after[lane]:
            old, new, logits = rows[before[lane]], rows[after[lane]], kept[lane]
            for k in range(len(logits)):
                logits[k] += new[k] - old[k]


@inlined
def _lane_uniform(bits: np.uint64, lane: int) -> f32:
    """24 random bits for each lane from 64 shared ones, by a 32-bit hash that vectorises."""
    x = np.add(u32(bits), np.multiply(u32(lane), u32(0x9E3779B9)))  # ufuncs stay at 32 bits
    x = u32((x ^ _shifted(x, 16)) * u32(0x7FEB352D))
    x = u32((x ^ _shifted(x, 15) ^ u32(bits >> np.uint64(32))) * u32(0x846CA68B))
    x = u32((x ^ _shifted(x, 16)) * u32(0x21F0AAAD))
    return f32(np.int32(_shifted(x, 8))) * f32(2.0**-24)


@inlined
def _shifted(x: u32, places: int) -> u32:
    """numba's >> would widen the whole hash to 64 bits, which AVX2 cannot multiply."""
    return np.right_shift(x, u32(places))


@inlined
def _draw_from_two(
    logits: np.ndarray, betas: np.ndarray, bits: np.uint64, spin: np.ndarray, totals: np.ndarray
) -> None:
    odds, gains = logits[0], logits[1]
    for lane in range(len(betas)):  # as one loop, its steps would wait longer for each other
        gains[lane] -= odds[lane]
        odds[lane] = exp32(-abs(betas[lane] * gains[lane]))
    for lane in range(len(betas)):
        takes_rarer = _lane_uniform(bits, lane) * (f32(1) + odds[lane]) < odds[lane]
        state = (gains[lane] > 0) != takes_rarer
        totals[lane] += gains[lane] * (f32(state) - f32(spin[lane]))
        spin[lane] = state


@inlined
def _draw(
    logits: np.ndarray,
    betas: np.ndarray,
    bits: np.uint64,
    spin: np.ndarray,
    totals: np.ndarray,
    cumulative: np.ndarray,
    scratch: np.ndarray,
) -> None:
    q, lanes = logits.shape
    top, threshold, chosen = scratch[0], scratch[1], scratch[2]
    for lane in range(lanes):
        top[lane], threshold[lane], chosen[lane] = logits[0, lane], 0, 0
    for a in range(1, q):
        for lane in range(lanes):
            top[lane] = max(top[lane], logits[a, lane])
    for a in range(q):
        for lane in range(lanes):
            threshold[lane] += exp32(betas[lane] * (logits[a, lane] - top[lane]))
            cumulative[a, lane] = threshold[lane]
    for lane in range(lanes):
        threshold[lane] *= _lane_uniform(bits, lane)
    for a in range(q - 1):
        for lane in range(lanes):
            chosen[lane] += f32(cumulative[a, lane] <= threshold[lane])
    for lane in range(lanes):
        state = np.uint8(chosen[lane])
        totals[lane] += logits[state, lane] - logits[spin[lane], lane]
        spin[lane] = state
