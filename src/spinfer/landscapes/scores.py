"""How well sequences fit a landscape. Lower is more like the family."""

import numpy as np
from scipy.special import entr

from spinfer.landscapes.fixed_point import Landscape, fields


def entropies(landscape: Landscape) -> np.ndarray:
    return entr(landscape.frequency_table).sum(axis=1)


def high_entropy(landscape: Landscape) -> np.ndarray:
    entropy = entropies(landscape)
    return entropy > np.median(entropy)


def sequence_scores(landscape: Landscape, states: np.ndarray) -> dict[str, np.ndarray]:
    """Both scores, summed over the positions of high entropy.

    `literal` is the tangent of the potential at the fixed point, as the paper describes it.
    `profile` is its form at large M with a pseudocount: an ordinary log-odds profile.
    """
    f, background, count = landscape.frequency_table, landscape.background, len(landscape.weights)
    tilt = fields(landscape.skepticism, background, f)
    tables = {
        "literal": tilt - (tilt * f).sum(axis=1, keepdims=True),
        "profile": np.log(background * (count + 1) / (count * f + background)),
    }
    used = np.flatnonzero(high_entropy(landscape))
    symbols = states[:, np.flatnonzero(landscape.kept)[used]]
    return {name: table[used, symbols].sum(axis=1) for name, table in tables.items()}
