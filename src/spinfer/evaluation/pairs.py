"""The order of pairs in a result."""

import numpy as np
import xarray as xr


def ranked_pairs(result: xr.Dataset, count: int | None = None) -> tuple[np.ndarray, np.ndarray]:
    """Positions i < j in a result of `infer`, strongest first, with constant variables last."""
    score, constant = result["score"].values, result["constant"].values
    strength = np.abs(score) if result.attrs["signed"] else score.copy()
    strength[constant] = strength[:, constant] = -np.inf
    return strongest_first(strength, count)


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
