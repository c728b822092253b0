"""Joint frequencies of pairs of variables, from which every pairwise statistic follows."""

from collections.abc import Callable, Iterable

import numpy as np

from spinfer.jit import kernel
from spinfer.machine import in_parallel, spans
from spinfer.samples import Samples
from spinfer.vector_math import popcount

MAX_STATES_FOR_BITS = 12  # bit sets cost (q − 1)²/64 per sample, and histograms at most 1

Counter = Callable[[range], Iterable[np.ndarray]]  # the joint frequencies of these variables


def for_each_variable(samples: Samples, use: Callable[[int, np.ndarray], None]) -> np.ndarray:
    """Call `use(i, joint)`, where joint[j, a, b] is the frequency of s_i = a and s_j = b, j ≤ i.

    A few variables at a time, so that the n²q² joint frequencies never exist at once. Returns the
    single frequencies.
    """
    by_bits = samples.weights is None and samples.q <= MAX_STATES_FOR_BITS
    count = _bit_counter(samples) if by_bits else _histogram_counter(samples)
    singles = np.empty((samples.n, samples.q))

    def run(some: slice) -> None:
        variables = range(samples.n)[some]
        for i, joint in zip(variables, count(variables), strict=True):
            singles[i] = joint[i].diagonal()
            use(i, joint[: i + 1])

    in_parallel(run, spans(samples.n, 8)[::-1], "counting pairs")  # the longest first
    return singles


def _bit_counter(samples: Samples) -> Counter:
    columns = samples.by_variable
    bits = np.zeros((samples.n, samples.q - 1, -(-samples.count // 512) * 64), np.uint8)

    def pack(some: slice) -> None:
        for a in range(1, samples.q):
            packed = np.packbits(columns[some] == a, axis=1)
            bits[some, a - 1, : packed.shape[1]] = packed

    in_parallel(pack, spans(samples.n, 256))
    words = bits.view(np.uint64)
    totals = np.bitwise_count(words).sum(-1, float)
    return lambda some: _count_bits(words, totals, samples.count, some.start, some.stop)


def _histogram_counter(samples: Samples) -> Counter:
    """Where states are few, several variables share a byte, so one addition counts them all."""
    q, columns, group = samples.q, samples.by_variable, 1
    while q ** (group + 1) <= min(256, samples.count / (4 * q * (group + 1))):
        group += 1
    shares = samples.row_weights / samples.effective_count
    codes = columns[::group].copy() if group > 1 else columns
    for k in range(1, group):
        codes[: len(columns[k::group])] += columns[k::group] * np.uint8(q**k)
    digits = (np.arange(q**group) // q ** np.arange(group)[:, None] % q).astype(np.uint8)

    def count(variables: range) -> Iterable[np.ndarray]:
        memory = np.empty(
            (variables[-1] // group + 1, q, q**group)
        )  # reused, as fresh pages are slow
        for i in variables:
            tables = memory[: i // group + 1]
            _count_histograms(columns[i], codes, shares, tables)
            yield _ungroup(tables, digits) if group > 1 else tables

    return count


@kernel
def _count_bits(
    bits: np.ndarray, totals: np.ndarray, count: int, start: int, stop: int
) -> np.ndarray:
    """Several variables at once, so that each of the others is fetched from memory once."""
    states = bits.shape[1]
    joint = np.zeros((stop - start, stop, states + 1, states + 1))
    for a in range(states):
        for b in range(states):
            for j in range(stop):
                for k in range(stop - start):
                    both = 0
                    for word in range(bits.shape[2]):
                        both += popcount(bits[start + k, a, word] & bits[j, b, word])
                    joint[k, j, a + 1, b + 1] = both
                    joint[k, j, a + 1, 0] -= both
                    joint[k, j, 0, b + 1] -= both
                    joint[k, j, 0, 0] += both
    for k in range(stop - start):  # state 0 has what the others leave
        for a in range(states):
            for j in range(stop):
                joint[k, j, a + 1, 0] += totals[start + k, a]
                joint[k, j, 0, a + 1] += totals[j, a]
                joint[k, j, 0, 0] -= totals[start + k, a] + totals[j, a]
        for j in range(stop):
            joint[k, j, 0, 0] += count
    cells = joint.reshape(-1)
    for cell in range(len(cells)):
        cells[cell] /= count
    return joint


@kernel
def _count_histograms(
    column: np.ndarray, others: np.ndarray, shares: np.ndarray, tables: np.ndarray
) -> None:
    tables.reshape(-1)[:] = 0
    whole = len(tables) // 4 * 4  # four at once hide the wait between additions to one cell
    for j in range(0, whole, 4):
        four, codes = tables[j:], others[j:]
        for s in range(len(shares)):
            own, share = column[s], shares[s]
            for k in range(4):
                four[k, own, codes[k, s]] += share
    for j in range(whole, len(tables)):
        for s in range(len(shares)):
            tables[j, column[s], others[j, s]] += shares[s]


@kernel
def _ungroup(tables: np.ndarray, digits: np.ndarray) -> np.ndarray:
    group, q = len(digits), tables.shape[1]
    joint = np.zeros((len(tables) * group, q, q))
    for j in range(len(joint)):
        table, state_of = tables[j // group], digits[j % group]
        for code in range(len(state_of)):
            for own in range(q):
                joint[j, own, state_of[code]] += table[own, code]
    return joint
