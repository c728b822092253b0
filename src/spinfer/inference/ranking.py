"""From couplings to one score per pair."""

import numpy as np

from spinfer.errors import require
from spinfer.inference.method import Fit
from spinfer.jit import kernel
from spinfer.samples import Samples
from spinfer.statistics import information
from spinfer.triangles import for_rows, mirrored

RANKINGS = ("correlation", "agreement", "information", "frobenius")


def rank(
    samples: Samples,
    couplings: np.ndarray,
    fields: np.ndarray,
    singles: np.ndarray,
    ranking: str | None,
    apc: bool | None,
    **settings: object,
) -> Fit:
    """Score couplings by their Frobenius norm or through the direct pair distribution.

    That distribution (Weigt et al. 2009) has a pair's own coupling and the observed marginals.
    `agreement` is its raw ⟨σσ⟩, or with more states the probability of agreeing; `correlation`
    is the connected part of that; `information` is its mutual information.
    """
    ranking = ranking or ("correlation" if samples.q == 2 else "frobenius")
    require(ranking in RANKINGS, f"ranking must be one of {', '.join(RANKINGS)}, not {ranking!r}")
    signed = ranking == "correlation" or (ranking == "agreement" and samples.q == 2)
    apc = ranking == "frobenius" if apc is None else apc
    require(not (apc and signed), "the average product correction needs an unsigned ranking")
    score = np.zeros((samples.n, samples.n))

    def fill(i: int) -> None:
        tables = _tables(couplings[i, :i], samples.q)
        if ranking == "frobenius":
            row = _frobenius(tables, int(samples.has_gap and samples.q > 2))
        elif ranking == "information":
            row = information(_direct(tables, singles[i], singles))
        else:
            row = np.einsum("jaa->j", _direct(tables, singles[i], singles))
            row -= singles[:i] @ singles[i] if ranking == "correlation" else (samples.q == 2) / 2
            row *= 2 if samples.q == 2 else 1
        score[i, :i] = row

    for_rows(fill, samples.n, "scoring pairs")
    settings |= {"ranking": ranking, "apc": int(apc)}
    score = average_product_correction(mirrored(score)) if apc else mirrored(score)
    return Fit(score, signed, couplings, fields, settings)


def average_product_correction(score: np.ndarray) -> np.ndarray:
    """Remove each variable's overall level (Dunn, Wahl and Gloor, Bioinformatics 24, 333, 2008)."""
    means = (score.sum(axis=1) - score.diagonal()) / (len(score) - 1)
    corrected = score - np.outer(means, means) / (means.mean() or 1)
    np.fill_diagonal(corrected, 0)
    return corrected


def _tables(couplings: np.ndarray, q: int) -> np.ndarray:
    if couplings.ndim == 1:
        return couplings[:, None, None] * (2 * np.eye(2) - 1 if q == 2 else np.eye(q))
    return np.ascontiguousarray(couplings, float)


@kernel
def _frobenius(tables: np.ndarray, first_state: int) -> np.ndarray:
    """The norm of each table's zero-sum part, over the states from `first_state` on."""
    q = tables.shape[1]
    size, norms, columns = q - first_state, np.empty(len(tables)), np.empty(q)
    for k in range(len(tables)):
        squares = row_squares = 0.0
        columns[:] = 0
        for a in range(first_state, q):
            row = 0.0
            for b in range(first_state, q):
                squares += tables[k, a, b] ** 2
                row += tables[k, a, b]
                columns[b] += tables[k, a, b]
            row_squares += row**2
        margins = (row_squares + np.sum(columns**2)) / size - (columns.sum() / size) ** 2
        norms[k] = np.sqrt(max(squares - margins, 0))
    return norms


def _direct(tables: np.ndarray, first: np.ndarray, others: np.ndarray) -> np.ndarray:
    return (_direct_of_two if len(first) == 2 else _direct_by_scaling)(tables, first, others)


@kernel
def _direct_of_two(tables: np.ndarray, first: np.ndarray, others: np.ndarray) -> np.ndarray:
    """The odds ratio and the marginals fix a 2 × 2 table, through a quadratic."""
    joint = np.empty_like(tables)
    for j in range(len(tables)):
        log_odds = tables[j, 0, 0] + tables[j, 1, 1] - tables[j, 0, 1] - tables[j, 1, 0]
        b = int(log_odds >= 0)  # the partner's state that goes with state 1
        x, y, t = first[1], others[j, b], np.exp(-min(abs(log_odds), 600))
        middle = (x + y) * (1 - t) + t
        both = 2 * x * y / (middle + np.sqrt(max(middle**2 - 4 * (1 - t) * x * y, 0)))
        joint[j, 1, b], joint[j, 1, 1 - b] = both, max(x - both, 0)
        joint[j, 0, b], joint[j, 0, 1 - b] = max(y - both, 0), max(1 - x - y + both, 0)
    return joint


@kernel
def _direct_by_scaling(tables: np.ndarray, first: np.ndarray, others: np.ndarray) -> np.ndarray:
    """Rescale rows and columns in turn until the marginals fit."""
    q = len(first)
    joint, columns = np.empty_like(tables), np.empty(q)
    for j in range(len(tables)):
        table, top = joint[j], tables[j].max()
        for a in range(q):
            for b in range(q):
                table[a, b] = np.exp(max(tables[j, a, b] - top, -200))
        for _ in range(500):
            columns[:] = 1e-300
            for a in range(q):
                row = 1e-300
                for b in range(q):
                    row += table[a, b]
                for b in range(q):
                    table[a, b] *= first[a] / row
                    columns[b] += table[a, b]
            misfit = 0.0
            for b in range(q):
                misfit += abs(columns[b] - others[j, b])
                columns[b] = others[j, b] / columns[b]
            for a in range(q):
                for b in range(q):
                    table[a, b] *= columns[b]
            if misfit < 1e-9:
                break
    return joint
