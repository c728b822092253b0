"""Binary images of opaque discs (Lee, Mumford and Huang, IJCV 41, 35, 2001)."""

import numpy as np

from spinfer.jit import kernel


@kernel
def dead_leaves(count: int, side: int, radius_scale: float, rng: np.random.Generator) -> np.ndarray:
    """Each image draws r_max from U(1, 19)·`radius_scale`, then as many discs as would half cover
    it at that radius, each with a radius from U(0, r_max). Fewer images are a prefix of more."""
    images = np.zeros((count, side, side), np.uint8)
    for image in images:
        largest = rng.uniform(1, 19) * radius_scale
        for _ in range(max(1, round(0.5 * side**2 / (np.pi * largest**2)))):
            x, y, radius = side * rng.random(), side * rng.random(), largest * rng.random()
            for row in range(max(0, int(y - radius)), min(side, int(y + radius) + 1)):
                for column in range(max(0, int(x - radius)), min(side, int(x + radius) + 1)):
                    squared = (row + 0.5 - y) ** 2 + (column + 0.5 - x) ** 2
                    image[row, column] |= squared <= radius**2
    return images
