"""The skeptical prior's fixed point (eq. 1): weights under which the data fit a random model."""

from dataclasses import dataclass

import numpy as np
from scipy.special import digamma, polygamma, softmax

from spinfer.errors import SpinferError, require
from spinfer.one_hot import OneHot
from spinfer.samples import Samples
from spinfer.statistics import frequencies

TOLERANCE = 1e-12
PLAIN_ITERATIONS, DAMPED_ITERATIONS = 200, 5000


class NotConvergedError(SpinferError):
    """The iteration found no fixed point."""


@dataclass(frozen=True)
class Landscape:
    """Vectors run over the observed (position, symbol) coordinates of the kept positions."""

    skepticism: float
    kept: np.ndarray  # a mask over all positions
    one_hot: OneHot
    background: np.ndarray  # per symbol
    frequency: np.ndarray
    weights: np.ndarray
    iterations: int
    damping: float

    @property
    def prior_curvature(self) -> np.ndarray:
        return self.skepticism**2 * polygamma(1, 1 + self.skepticism * self.frequency)

    @property
    def frequency_table(self) -> np.ndarray:
        return self.one_hot.table(self.frequency)

    def covariance_times(self, vector: np.ndarray) -> np.ndarray:
        return self.one_hot.covariance_times(self.weights, self.frequency, vector)


def fields(skepticism: float, background: np.ndarray, frequency: np.ndarray) -> np.ndarray:
    return skepticism * (np.log(background) - digamma(1 + skepticism * frequency))


def solve(
    samples: Samples, skepticism: float, conservation: float = 0.95, attempts: int = 3
) -> Landscape:
    """Iterate eq. 1. Where that diverges, damp it; where that fails too, raise."""
    require(0 <= skepticism < np.inf, f"skepticism must be zero or positive, not {skepticism}")
    require(0 < conservation <= 1, f"conservation must lie in (0, 1], not {conservation}")
    singles = frequencies(samples)
    kept = singles.max(axis=1) < conservation
    require(kept.any(), f"every position is at least {conservation:.0%} conserved")
    background = np.maximum(singles.mean(axis=0), 0.5 / samples.states.size)
    observed = singles[kept] > 0
    one_hot = OneHot(samples.variables(kept).by_sample, observed)
    expected, unweighted = background[observed.nonzero()[1]], singles[kept][observed]

    damping, limit = 1.0, PLAIN_ITERATIONS
    for attempt in range(attempts):
        frequency = unweighted
        for iteration in range(1, limit + 1):
            weights = softmax(one_hot.times(fields(skepticism, expected, frequency)))
            update = one_hot.weighted_sum(weights)
            if np.abs(update - frequency).max() < TOLERANCE:
                return Landscape(
                    skepticism, kept, one_hot, background, update, weights, iteration, damping
                )
            frequency = frequency + damping * (update - frequency)
        rho = np.pi**2 / 6 * skepticism**2 * _largest_variance(one_hot, unweighted)
        damping, limit = 4.0**-attempt / (1 + rho), DAMPED_ITERATIONS
    raise NotConvergedError(
        f"the fixed point did not converge at skepticism {skepticism:g}; lower it"
    )


def converges_undamped(samples: Samples, skepticism: float, conservation: float) -> bool:
    try:
        solve(samples, skepticism, conservation, attempts=1)
    except NotConvergedError:
        return False
    return True


def _largest_variance(one_hot: OneHot, mean: np.ndarray) -> float:
    """By power iteration; the damping needs it only roughly."""
    count, size = one_hot.shape
    vector, uniform = np.random.default_rng(0).standard_normal(size), np.full(count, 1 / count)
    for _ in range(30):
        vector = one_hot.covariance_times(uniform, mean, vector / np.linalg.norm(vector))
    return float(np.linalg.norm(vector))
