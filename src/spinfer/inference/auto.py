"""The default method: a choice made from the data alone."""

from dataclasses import replace

import numpy as np

from spinfer.counting import for_each_variable
from spinfer.inference.local import mi
from spinfer.inference.method import METHODS, Fit
from spinfer.inference.shrinkage import shrinkage
from spinfer.samples import Samples

SHALLOW = 3  # effective samples per variable at which mutual information has half its full share


@METHODS.register("auto", "this package; see docs/methods.md")
def auto(samples: Samples) -> Fit:
    if samples.q == 2:
        fit = shrinkage(samples)
        return _explained(fit, "shrinkage", f"two states; {_ridge_reason(fit)}")
    if not samples.is_alignment and _only_agreement_matters(samples):
        fit = shrinkage(samples, ranking="correlation")
        reason = f"pairs differ only in how often they agree; {_ridge_reason(fit)}"
        return _explained(fit, "shrinkage with one coupling per pair", reason)
    # Two estimates whose errors differ average to a better one. Mutual information's bias does
    # not fall with depth, so its share does.
    fit, depth = shrinkage(samples), samples.effective_count / samples.n
    share = 0.5 / (1 + (depth / SHALLOW) ** 2)
    score = (1 - share) * _standardised(fit.score) + share * _standardised(mi(samples).score)
    choice = f"{1 - share:.0%} shrinkage and {share:.0%} mutual information, as z-scores"
    reason = f"{depth:.3g} effective samples per variable"
    return _explained(replace(fit, score=score), choice, reason)


def _only_agreement_matters(samples: Samples) -> bool:
    """Whether the covariance of pairs has signal along δ(a, b), and no more in all the rest."""
    n, m, count = samples.n, samples.q - 1, samples.effective_count
    along, across = np.zeros((n, n)), np.zeros((n, n))

    def project(i: int, joint: np.ndarray) -> None:
        expected = joint[i].diagonal()[:, None] * joint[:i].sum(axis=1, keepdims=True)
        residuals = (joint[:i] - expected) * np.sqrt(count / np.maximum(expected, 1e-300))
        along[i, :i] = np.einsum("jaa->j", residuals) / m**0.5
        across[i, :i] = (residuals**2).sum(axis=(1, 2)) - along[i, :i] ** 2

    # For independent variables each component is a standard normal; allow four deviations.
    for_each_variable(samples, project)
    pairs, others = n * (n - 1) / 2, m**2 - 1
    excess_along, excess_across = (along**2).sum() - pairs, across.sum() - pairs * others
    has_signal = excess_along > 4 * (2 * pairs) ** 0.5 or abs(along.sum()) > 4 * pairs**0.5
    return has_signal and excess_across < max(excess_along / 4, 4 * (2 * pairs * others) ** 0.5)


def _standardised(score: np.ndarray) -> np.ndarray:
    pairs = score[np.triu_indices(len(score), 1)]
    return (score - pairs.mean()) / (pairs.std() or 1)


def _ridge_reason(fit: Fit) -> str:
    ridge = fit.settings["ridge"]
    nearer = "local inference" if ridge > 1 else "DCA"
    return f"held-out likelihood sets the ridge to {ridge:.2g}, which is nearer to {nearer}"


def _explained(fit: Fit, choice: str, reason: str) -> Fit:
    return replace(fit, settings=fit.settings | {"choice": choice, "reason": reason})
