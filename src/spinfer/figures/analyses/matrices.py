"""Pictures of matrices whose rows and columns are a result's variables."""

from typing import Any

import numpy as np
import xarray as xr
from matplotlib.axes import Axes
from matplotlib.image import AxesImage

from spinfer.figures import style

MAX_LABELS, MAX_PIXELS = 40, 800


def heat_map(axes: Axes, matrix: np.ndarray, **look: Any) -> AxesImage:
    """Where pairs outnumber pixels, each pixel shows the mean of its block."""
    n = len(matrix)
    starts = np.arange(0, n, -(-n // MAX_PIXELS))

    def block_sums(values: np.ndarray) -> np.ndarray:
        return np.add.reduceat(np.add.reduceat(values, starts, 1, float), starts)

    known = np.isfinite(matrix)
    means = np.ma.divide(block_sums(np.where(known, matrix, 0)), block_sums(known))
    return axes.imshow(means, extent=(-0.5, n - 0.5, n - 0.5, -0.5), interpolation="auto", **look)


def label_variables(axes: Axes, result: xr.Dataset) -> None:
    """Tick a matrix whose rows and columns are the result's variables."""
    n, named = result.sizes["i"], "label_i" in result.coords and result.sizes["i"] <= MAX_LABELS
    ticks = np.arange(n) if named or n <= 12 else np.linspace(0, n - 1, 6).astype(int)
    names = [style.plain(name)[:24] for name in result["label_i" if named else "i"].values[ticks]]
    axes.set_xticks(ticks, names, rotation=90 * named, fontsize=6)
    axes.set_yticks(ticks, names, fontsize=6)
    axes.set(xlabel="" if named else "column", ylabel="" if named else "column", aspect=1)
    axes.spines[:].set_visible(True)
