"""Thin Markov chains until their draws are effectively independent, or refuse them."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np

from spinfer.errors import SpinferError

PILOT_DRAWS = 32  # per chain
WATCHED_DRAWS = 2**14  # in all; more would sharpen the diagnosis less than they cost
MAX_R_HAT = 1.05
MAX_AUTOCORRELATION = 0.06  # plus four standard errors of its estimate
# Roughly the edge updates that one round may take: a few minutes. Deterministic, unlike a timeout.
MAX_WORK = 2e12
MAX_INTERVAL = 2**14


class Chains(Protocol):
    count: int
    work_per_sweep: float

    def draw(self, draws: int, interval: int) -> np.ndarray:
        """States as draws × chains × variables, `interval` sweeps apart."""

    def observe(self, states: np.ndarray) -> np.ndarray:
        """The quantities that must mix, as draws × chains × observables."""


@dataclass(frozen=True)
class Mixing:
    """The worst values over all observables."""

    r_hat: float
    autocorrelation: float
    draws: int

    @property
    def passes(self) -> bool:
        limit = MAX_AUTOCORRELATION + 4 / self.draws**0.5
        return self.r_hat <= MAX_R_HAT and self.autocorrelation <= limit


class NotMixedError(SpinferError):
    """The chains still disagree at the longest interval allowed."""


def diagnose(traces: np.ndarray) -> Mixing:
    """Split R-hat (Gelman and Rubin) and the lag-one autocorrelation about the pooled mean."""
    draws, half = traces.reshape(-1, traces.shape[-1]), len(traces) // 2
    # An event seen only a handful of times gives no usable estimate of either.
    usual = np.median(draws[:: len(draws) // 256 + 1], axis=0)
    seen = (draws != usual).sum(axis=0, dtype=np.int32) > 0.01 * len(draws)
    if not seen.any():
        return Mixing(1.0, 0.0, len(draws))

    def mean_product(first: np.ndarray, second: np.ndarray) -> np.ndarray:
        return np.einsum("dco,dco->o", first, second)[seen] / first[..., 0].size

    traces = traces - draws.mean(axis=0, dtype=float).astype(traces.dtype)
    variance, halves = mean_product(traces, traces), traces[: 2 * half]
    means = halves.reshape(2, half, *traces.shape[1:]).mean(axis=1)
    within = (mean_product(halves, halves) - mean_product(means, means)) * half / (half - 1)
    r_hat = np.sqrt((variance / np.maximum(within, 1e-12 * variance)).max())
    autocorrelation = (mean_product(traces[1:], traces[:-1]) / variance).max()
    return Mixing(float(r_hat), max(float(autocorrelation), 0.0), len(draws))


def independent_draws(
    chains: Chains, count: int, longest: int = MAX_INTERVAL
) -> tuple[np.ndarray, dict[str, float]]:
    """`count` samples, and their diagnostics.

    Pilot rounds double the interval and serve as warm-up. The samples are drawn at twice the
    first interval that passes, and must pass again themselves.
    """
    interval, warm = 1, False
    while True:
        draws = max(PILOT_DRAWS, -(-count // chains.count) if warm else 0)
        states = chains.draw(draws, interval)
        last = max(PILOT_DRAWS, WATCHED_DRAWS // chains.count)
        mixing = diagnose(chains.observe(states[-last:, : WATCHED_DRAWS // PILOT_DRAWS]))
        if warm and mixing.passes:
            efficiency = (1 - mixing.autocorrelation) / (1 + mixing.autocorrelation)
            report = {"r_hat": mixing.r_hat, "effective_samples": count * efficiency}
            return states.reshape(-1, states.shape[-1])[:count], report | {"thinning": interval}
        warm = mixing.passes
        spent = interval >= longest or interval * PILOT_DRAWS * chains.work_per_sweep > MAX_WORK
        if spent and not warm:
            raise NotMixedError(
                f"the Markov chains did not mix: with {interval:,} sweeps between draws, R-hat is "
                f"{mixing.r_hat:.3g} and the autocorrelation {mixing.autocorrelation:.2f}. "
                "Raise the temperature or use fewer variables"
            )
        interval *= 2
