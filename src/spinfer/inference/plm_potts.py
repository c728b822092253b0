"""The pseudolikelihood of a Potts model and its gradient, using the one-hot structure of the data.

A sample's logits are a sum of the coupling rows that it selects, and a row's gradient is a sum of
the residuals of the samples that select it: one kernel does both. Only states other than each
variable's commonest are visited. Inputs are centred, which decouples the fields from the couplings.
"""

from typing import NamedTuple

import numpy as np
from scipy import sparse

from spinfer.jit import inlined, kernel
from spinfer.machine import even_spans, in_parallel, spans
from spinfer.samples import Samples
from spinfer.vector_math import aligned_zeros, exp32, f32

WIDTH = 64  # logits computed at once, so that the rows being summed stay in cache
UNROLL = 8


class Data(NamedTuple):
    columns: np.ndarray
    weights: np.ndarray
    singles: np.ndarray
    commonest: np.ndarray
    by_sample: tuple[np.ndarray, np.ndarray]
    by_state: tuple[np.ndarray, np.ndarray]


class PottsObjective:
    """Parameters are one vector: n × q fields, then a q × q table for each pair i > j in turn."""

    def __init__(self, samples: Samples, singles: np.ndarray, penalty: float) -> None:
        self.n, self.q, self.penalty = samples.n, samples.q, penalty
        commonest = singles.argmax(axis=1)
        visited = samples.states != commonest
        selected = (samples.states + self.q * np.arange(self.n, dtype=np.int32))[visited]
        starts = np.append(0, np.cumsum(visited.sum(axis=1)))
        shape = samples.count, singles.size
        one_hot = sparse.csr_array((np.ones(len(selected), bool), selected, starts), shape)
        weights = samples.row_weights
        lists = _padded(one_hot), _padded(one_hot.T.tocsr())
        self._data = Data(samples.by_variable, weights, singles.astype(f32), commonest, *lists)
        self._from_second = np.empty((self.n * (self.n - 1) // 2, self.q, self.q), f32)
        self.independent = np.log(singles / singles.max(axis=1, keepdims=True)).ravel()

    def curvature(self) -> np.ndarray:
        """The Hessian's diagonal where variables are independent, without the penalties."""
        first, second = np.tril_indices(self.n, -1)
        variance = self._data.singles * (1 - self._data.singles)
        tables = 2 * variance[first, :, None] * variance[second, None, :]
        return np.append(variance, tables) * f32(self._data.weights.sum())

    def model(self, parameters: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Each variable's logits among average neighbours, and the couplings."""
        logits, tables = self._split(parameters)
        first, second = np.tril_indices(self.n, -1)
        centre = (np.eye(self.q) - 1 / self.q).astype(f32)
        couplings = np.zeros((self.n, self.n, self.q, self.q), f32)
        couplings[first, second] = centre @ tables @ centre
        couplings[second, first] = couplings[first, second].mT
        return logits, couplings

    def _split(self, vector: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        fields, tables = np.split(vector, [self.n * self.q])
        return fields.reshape(self.n, self.q), tables.reshape(-1, self.q, self.q)

    def __call__(self, parameters: np.ndarray) -> tuple[float, np.ndarray]:
        gradient = np.empty_like(parameters)
        model, slopes = self._split(parameters), (*self._split(gradient), self._from_second)
        losses = in_parallel(
            lambda block: _block(self._data, model, slopes, block.start, block.stop),
            spans(self.n, WIDTH // self.q),
        )
        losses += in_parallel(
            lambda some: _penalise(model[1][some], self.penalty, slopes[1][some], slopes[2][some]),
            even_spans(len(model[1]), len(parameters) // 2**18),
        )
        return sum(losses), gradient


def _padded(matrix: sparse.csr_array) -> tuple[np.ndarray, np.ndarray]:
    """Each row's columns, padded to the unrolled length with one past the last column."""
    lengths = np.diff(matrix.indptr)
    padding = -lengths % UNROLL
    indices = np.insert(matrix.indices, np.repeat(matrix.indptr[1:], padding), matrix.shape[1])
    return np.append(0, np.cumsum(lengths + padding)), indices.astype(np.uint32)


@inlined
def _sum_rows(lists: tuple[np.ndarray, np.ndarray], table: np.ndarray, out: np.ndarray) -> None:
    starts, index = lists
    for row in range(len(starts) - 1):
        total = out[row]
        for slot in range(starts[row], starts[row + 1], UNROLL):
            k = index[slot:]
            a, b, c, d = table[k[0]], table[k[1]], table[k[2]], table[k[3]]
            e, f, g, h = table[k[4]], table[k[5]], table[k[6]], table[k[7]]
            for x in range(len(total)):
                total[x] += a[x] + b[x] + c[x] + d[x] + e[x] + f[x] + g[x] + h[x]


@kernel
def _block(data: Data, model: tuple, slopes: tuple, start: int, stop: int) -> float:
    """The loss and gradient of the conditionals of variables `start` to `stop`."""
    (fields, tables), (field_slopes, from_first, from_second) = model, slopes
    (n, q), count = fields.shape, len(data.weights)
    rows, base = aligned_zeros((n * q + 1) * WIDTH).reshape(-1, WIDTH), np.zeros(WIDTH, f32)
    for i in range(start, stop):
        at = (i - start) * q
        base[at : at + q] = fields[i]
        for j in range(n):
            if j != i:
                _copy(tables[_pair(i, j)], rows[j * q : j * q + q, at : at + q], j < i)
    for j in range(n):
        commonest = rows[j * q + data.commonest[j]].copy()
        for b in range(q):
            for x in range(WIDTH):
                rows[j * q + b, x] -= commonest[x]
                base[x] -= data.singles[j, b] * rows[j * q + b, x]

    residuals = aligned_zeros((count + 1) * WIDTH).reshape(-1, WIDTH)
    _sum_rows(data.by_sample, rows, residuals)
    loss, totals = _softmax(data, base, residuals, start, stop)
    rows[:] = 0
    _sum_rows(data.by_state, residuals, rows)

    for j in range(n):
        commonest = rows[j * q + data.commonest[j]]
        for b in range(q):
            if b != data.commonest[j]:
                for x in range(WIDTH):
                    rows[j * q + b, x] -= data.singles[j, b] * totals[x]
                    commonest[x] -= rows[j * q + b, x]
    for i in range(start, stop):
        at = (i - start) * q
        field_slopes[i] = totals[at : at + q]
        for j in range(n):
            if j != i:
                target = (from_first if j < i else from_second)[_pair(i, j)]
                _copy(rows[j * q : j * q + q, at : at + q], target, j < i)
    return loss


@inlined
def _pair(i: int, j: int) -> int:
    return max(i, j) * (max(i, j) - 1) // 2 + min(i, j)


@inlined
def _copy(source: np.ndarray, target: np.ndarray, transpose: bool) -> None:
    for a in range(len(source)):
        for b in range(len(source)):
            target[a, b] = source[b, a] if transpose else source[a, b]


@kernel
def _softmax(
    data: Data, base: np.ndarray, logits: np.ndarray, start: int, stop: int
) -> tuple[float, np.ndarray]:
    """Turn logits into weighted residuals. Returns the loss and the residuals' sums."""
    q, loss, totals = data.singles.shape[1], 0.0, np.zeros(len(base), f32)
    for s, weight in enumerate(data.weights):
        row, likelihood = logits[s], 1.0
        for x in range(len(row)):
            row[x] = exp32(min(row[x] + base[x], f32(50)))
        for i in range(start, stop):
            odds, total = row[(i - start) * q :], f32(0)
            for a in range(q):
                total += odds[a]
            likelihood *= odds[data.columns[i, s]] / total
            for a in range(q):
                odds[a] *= f32(weight) / total
            odds[data.columns[i, s]] -= f32(weight)
        loss -= weight * np.log(max(likelihood, 1e-300))
        for x in range(len(row)):
            totals[x] += row[x]
    return loss, totals


@kernel
def _penalise(tables: np.ndarray, penalty: float, slopes: np.ndarray, more: np.ndarray) -> float:
    values, first, second, squares = tables.ravel(), slopes.ravel(), more.ravel(), 0.0
    for k in range(len(values)):
        squares += values[k] * values[k]
        first[k] += second[k] + f32(2 * penalty) * values[k]
    return penalty * squares
