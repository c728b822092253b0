"""Frequencies, covariances and mutual information: computed here for every study."""

import numpy as np

from spinfer.counting import for_each_variable
from spinfer.jit import kernel
from spinfer.one_hot import OneHot
from spinfer.samples import Samples
from spinfer.triangles import mirrored


def frequencies(samples: Samples) -> np.ndarray:
    """The weighted frequency of each state of each variable, n × q."""
    one_hot = OneHot(samples.by_sample, np.ones((samples.n, samples.q), bool))
    return one_hot.table(one_hot.weighted_sum(samples.row_weights)) / samples.effective_count


def covariance(samples: Samples, dtype: type = np.float64) -> tuple[np.ndarray, np.ndarray]:
    """The covariance of the indicators of states 1…q−1, n(q−1) square, and the frequencies.

    State 0 is implied by the others, as in the lattice-gas gauge.
    """
    n, m = samples.n, samples.q - 1
    matrix: np.ndarray = np.empty((n, m, n, m), dtype)

    def fill(i: int, joint: np.ndarray) -> None:
        matrix[i, :, : i + 1] = _connected(joint)

    singles = for_each_variable(samples, fill)
    return mirrored(matrix.reshape(n * m, n * m)), singles


def agreement(samples: Samples) -> tuple[np.ndarray, np.ndarray]:
    """The probability that two variables are in the same state, and the frequencies."""
    matrix = np.empty((samples.n, samples.n))

    def fill(i: int, joint: np.ndarray) -> None:
        matrix[i, : i + 1] = np.einsum("jaa->j", joint)

    singles = for_each_variable(samples, fill)
    return mirrored(matrix), singles


def mutual_information(samples: Samples) -> np.ndarray:
    """In nats. The diagonal holds each variable's entropy."""
    matrix = np.empty((samples.n, samples.n))

    def fill(i: int, joint: np.ndarray) -> None:
        matrix[i, : i + 1] = information(joint)

    for_each_variable(samples, fill)
    return mirrored(matrix)


def correlation(samples: Samples, dtype: type = np.float64) -> np.ndarray:
    """Pearson's correlation, and 0 for a constant variable.

    With more than two states, the covariance is that of agreement, Σ_a cov(s_i = a, s_j = a).
    """
    if samples.q == 2:
        matrix, _ = covariance(samples, dtype)
    elif samples.q:
        matrix, singles = agreement(samples)
        matrix = (matrix - singles @ singles.T).astype(dtype, copy=False)
    else:
        centred = samples.states - samples.states.mean(axis=0)
        centred = (centred / np.maximum(np.abs(centred).max(axis=0), 1e-300)).astype(dtype)
        matrix = centred.T @ centred
    scale: np.ndarray = np.zeros(samples.n, dtype)
    scale[~samples.constant] = matrix.diagonal()[~samples.constant] ** -0.5
    matrix *= scale
    matrix *= scale[:, None]
    return matrix


@kernel
def information(joint: np.ndarray) -> np.ndarray:
    """The mutual information of each q × q table in a stack."""
    q = joint.shape[1]
    result, first, second = np.zeros(len(joint)), np.empty(q), np.empty(q)
    for k, table in enumerate(joint):
        first[:], second[:] = 0, 0
        for a in range(q):
            for b in range(q):
                first[a] += table[a, b]
                second[b] += table[a, b]
        for a in range(q):
            for b in range(q):
                if table[a, b] > 1e-100:
                    result[k] += table[a, b] * np.log(table[a, b] / (first[a] * second[b]))
    return np.maximum(result, 0)


@kernel
def _connected(joint: np.ndarray) -> np.ndarray:
    q = joint.shape[1]
    rows = np.empty((q - 1, len(joint), q - 1))
    for j in range(len(joint)):
        for b in range(1, q):
            second = 0.0
            for a in range(q):
                second += joint[j, a, b]
            for a in range(1, q):
                rows[a - 1, j, b - 1] = joint[j, a, b] - joint[-1, a, a] * second
    return rows
