"""The Jensen–Shannon divergence between Ising models on two graphs (eqs. 6 and 7)."""

import numpy as np
from scipy.optimize import minimize_scalar
from scipy.special import softmax, xlogy

from spinfer.models.temperature import order_parameter


def change_edges(
    adjacency: np.ndarray, changes: int, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Delete and add edges at random, half each where there are enough: i, j and J′ − J."""
    present, absent = (np.flatnonzero(np.triu(side, 1)) for side in (adjacency, ~adjacency))
    deletions = min(max(changes // 2, changes - len(absent)), len(present))
    deleted = rng.choice(present, deletions, replace=False)
    added = rng.choice(absent, changes - deletions, replace=False)
    i, j = np.divmod(np.append(deleted, added), len(adjacency))
    return i, j, np.where(adjacency[i, j], -1, 1)


def js_divergence(
    spins: np.ndarray, i: np.ndarray, j: np.ndarray, change: np.ndarray, temperature: float
) -> float:
    """Eq. 6 in bits, from spins (variables × samples) of the unchanged model."""
    gain = (spins[i] * spins[j] * change.astype(np.int8)[:, None]).sum(axis=0, dtype=np.int32)
    t = len(gain) * softmax(gain / temperature)
    return float(np.mean(xlogy(t + 1, 2 / (t + 1)) + xlogy(t, t)) / np.log(2))


def mean_field_js(changes: np.ndarray, temperature: float, order: float) -> np.ndarray:
    """Eq. 7, with f″(1) = 1/(2 ln 2)."""
    return changes * (1 - order**4) / (4 * np.log(2) * temperature**2)


def mean_field_peak() -> float:
    """The T/Tc at which eq. 7 is largest."""

    def depth(reduced: float) -> np.ndarray:
        return -mean_field_js(np.array(1), reduced, order_parameter(reduced, 2))

    return minimize_scalar(depth, bounds=(0.3, 1.5)).x
