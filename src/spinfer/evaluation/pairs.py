"""The order of pairs in a result."""

import numpy as np
import xarray as xr


def ranked_pairs(result: xr.Dataset, count: int | None = None) -> tuple[np.ndarray, np.ndarray]:
    """Positions i < j in a result of `infer`, strongest first, with constant variables last."""
    score, constant = result["score"].values, result["constant"].values
    return strongest_first(strengths(score, result.attrs["signed"], constant), count)


def strengths(score: np.ndarray, signed: bool, constant: np.ndarray) -> np.ndarray:
    strength = np.abs(score) if signed else score.copy()
    strength[constant] = strength[:, constant] = -np.inf
    return strength


def strongest_first(
    strength: np.ndarray, count: int | None = None
) -> tuple[np.ndarray, np.ndarray]:
    """All positions i < j or the first `count`, with ties in reading order."""
    places = np.flatnonzero(~np.tri(len(strength), dtype=bool))
    values = strength.take(places)
    if count and count < len(values):
        strong = values >= np.partition(values, -count)[-count]
        places, values = places[strong], values[strong]
    order = np.argsort(-values)  # with the next two lines, a third of the time of a stable sort
    ranks = np.cumsum(np.append(False, values[order[1:]] != values[order[:-1]])) * len(order)
    order = np.sort(ranks + order) - ranks
    return np.divmod(places[order[:count]], len(strength))
