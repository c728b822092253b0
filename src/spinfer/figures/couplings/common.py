"""What the figures of the couplings study share."""

import numpy as np
import xarray as xr
from matplotlib.axes import Axes
from matplotlib.colors import ListedColormap
from matplotlib.patches import Patch

from spinfer.figures.style import BLACK, GREY, ORANGE
from spinfer.selection import NotSweptError

OUTCOMES = {"true positive": GREY, "false positive": ORANGE, "false negative": BLACK}


def focus_note(dataset: xr.Dataset, with_samples: bool = True) -> str:
    cell = f"n = {dataset.attrs['focus_n']}, λ = {dataset.attrs['focus_degree']:g}"
    if with_samples:
        cell += f", K = {dataset.attrs['focus_samples']:,}"
    return "; ".join(filter(None, [cell, dataset.attrs["focus_note"]]))


def example_note(example: xr.Dataset) -> str:
    return "n = {n}, λ = {degree:g}, K = {samples:,}".format(**example.attrs)


def require_focus(focus: xr.Dataset, method: str = "local") -> None:
    if not focus.data_vars:
        raise NotSweptError("q = 2 is not swept")
    if method not in focus["method"].values:
        raise NotSweptError(f"the covariance matrix is singular at {focus_note(focus)}")


def outcome_map(axes: Axes, predicted: np.ndarray, truth: np.ndarray) -> None:
    outcome = np.select([predicted * truth > 0, predicted > 0, truth > 0], [1, 2, 3])
    axes.imshow(outcome, cmap=ListedColormap(["white", *OUTCOMES.values()]), vmin=0, vmax=3)
    axes.spines[:].set_visible(True)


def outcome_keys() -> list[Patch]:
    return [Patch(color=colour, label=name) for name, colour in OUTCOMES.items()]
