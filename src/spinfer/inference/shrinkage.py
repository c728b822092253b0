"""DCA with a ridge chosen from the data. A large ridge gives local inference, a small one DCA."""

from dataclasses import replace

import numpy as np
from scipy.linalg import eigvalsh

from spinfer.errors import require
from spinfer.inference import inversion
from spinfer.inference.method import METHODS, Fit
from spinfer.inference.ranking import rank
from spinfer.samples import Samples
from spinfer.statistics import correlation, covariance, frequencies

RIDGES = np.geomspace(1e-4, 1e3, 141)
TOP_MODE_FACTOR = 2.5  # chosen on the default sweep, and checked on other graphs


@METHODS.register("shrinkage", "Hoffbeck and Landgrebe, IEEE Trans. PAMI 18, 763 (1996)")
def shrinkage(
    samples: Samples,
    ridge: float | None = None,
    ranking: str | None = None,
    apc: bool | None = None,
) -> Fit:
    """J = −(C + γI)⁻¹.

    With two states, or when ranking by correlation, each pair has one coupling and γ maximises a
    held-out likelihood. Full tables take γ = 4.5/√(effective samples), after Yang et al., PNAS
    117, 1496 (2020).
    """
    require(ridge is None or 0 < ridge < np.inf, f"ridge must be positive, not {ridge}")
    q, count = samples.q, samples.effective_count
    singles = (count * frequencies(samples) + 1 / q) / (count + 1)
    ranking = ranking or ("correlation" if q == 2 else "frobenius")
    if q == 2 or ranking == "correlation":
        fit = _one_coupling_per_pair(samples, singles, ridge)
        if ranking == "correlation" and not apc:
            return replace(fit, settings=fit.settings | {"ranking": ranking})
        couplings, ridge = np.asarray(fit.couplings), fit.settings["ridge"]
    else:
        ridge = ridge or 4.5 / count**0.5
        inversion.require_room(samples, 8.5)
        matrix, _ = covariance(samples, np.float32)
        inversion.add_ridge(matrix, q, ridge)
        couplings = inversion.couplings_from(inversion.invert(matrix), q)
    fields = inversion.fields_from(couplings, singles)
    return rank(samples, couplings, fields, singles, ranking, apc, ridge=ridge)


def _one_coupling_per_pair(samples: Samples, singles: np.ndarray, given_ridge: float | None) -> Fit:
    """The score is −R⁻¹, for the correlation matrix R shrunk towards the identity. That is the
    direct correlation to first order, and unlike it does not saturate when cold."""
    q = samples.q
    inversion.require_room(samples, 48 / q**2)
    matrix = correlation(samples)
    np.fill_diagonal(matrix, 1)
    ridge, restored = (given_ridge, 0.0) if given_ridge else _choose_ridge(samples, matrix)
    matrix[np.diag_indices(samples.n)] += ridge
    direct = (1 + ridge) * inversion.pair_couplings(inversion.invert(matrix))
    # The variance of one component: of the spin, or of the state as a corner of a simplex.
    spread = np.sqrt((1 - (singles**2).sum(axis=1)) / (q - 1) * (2 if q == 2 else 1))
    couplings = direct / np.outer(spread, spread)
    fields = inversion.fields_from(couplings, singles)
    return Fit(direct + restored, True, couplings, fields, {"ridge": ridge})


def _choose_ridge(samples: Samples, matrix: np.ndarray) -> tuple[float, np.ndarray]:
    """The ridge, and what the score regains because the top mode has a ridge of its own.

    In an ordered phase that mode tells which variables have many partners, and a ridge that suits
    the other modes would erase that. docs/methods.md has the derivation.
    """
    from scipy.sparse.linalg import eigsh  # slow to import, and alignments never need it

    others, components = eigvalsh(matrix)[:-1], samples.q - 1
    level = max(others.mean(), 1e-6)
    ridge = level * held_out_ridge(others / level, (samples.effective_count - 1) * components)
    own_ridge = TOP_MODE_FACTOR * components * ridge / level**2

    (top,), mode = eigsh(matrix, 1, which="LA", v0=np.random.default_rng(0).random(samples.n))
    kept, own = top * ridge / (top + ridge), top * own_ridge / (top + own_ridge)
    return ridge, (1 + ridge) * (own - kept) / (level + ridge) ** 2 * (mode * mode.T)


def held_out_ridge(eigenvalues: np.ndarray, count: float) -> float:
    """The ridge with the best leave-one-out Gaussian likelihood, from a spectrum of mean one.

    Every sample is given the mean leverage, so one eigendecomposition serves all ridges.
    """
    values, ridges = np.maximum(eigenvalues, 0), RIDGES[:, None]
    shrunk = (values + ridges) / (1 + ridges)
    held_out = np.maximum(1 - (values / (values + ridges)).sum(axis=1) / max(count - 1, 1), 1e-12)
    loss = np.log(shrunk).sum(axis=1) + np.log(held_out) + (values / shrunk).sum(axis=1) / held_out
    return float(RIDGES[loss.argmin()])
