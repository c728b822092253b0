"""A protein's backbone, drawn in depth."""

import numpy as np
import xarray as xr
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.collections import LineCollection

from spinfer.figures import style

UNMAPPED = "#E4E4E4"
BROKEN_BEYOND = 4.5  # Å between consecutive Cα atoms


class Backbone:
    """One structure, turned so that its longest axis is upright."""

    def __init__(
        self, family: xr.Dataset, structure: int = 1, like: "Backbone | None" = None
    ) -> None:
        self.residues = family.sel(structure=structure)
        self.title = style.plain(self.residues["structure_title"].item())
        self.columns: np.ndarray = self.residues["column"].values
        points = self.residues["backbone"].values
        self._centre = np.nanmean(points, axis=0)
        centred = np.nan_to_num(points - self._centre)
        if like is None:
            axes = np.linalg.svd(centred, full_matrices=False)[2][[1, 0, 2]]
            self._turn = axes.T * [1, 1, np.linalg.det(axes)]  # a rotation, never a mirror image
        else:  # superpose the residues that share a column
            shared, own, other = np.intersect1d(self.columns, like.columns, return_indices=True)
            theirs = np.nan_to_num(like.points[other[shared > 0]])
            left, _, right = np.linalg.svd(centred[own[shared > 0]].T @ theirs)
            self._turn = left * [1, 1, np.linalg.det(left @ right)] @ right
        self.points: np.ndarray = self.place(points)

    def place(self, points: np.ndarray) -> np.ndarray:
        return (points - self._centre) @ self._turn

    def draw(
        self,
        axes: Axes,
        values: np.ndarray,
        scale: ScalarMappable,
        view: str = "front",
        width: float = 3.0,
    ) -> None:
        """`view` is front, back or cut-through, which leaves out the nearer half."""
        points = self.points * ([-1, 1, -1] if view == "back" else 1)
        colours = [UNMAPPED if np.isnan(value) else scale.to_rgba(value) for value in values]
        steps = np.diff(points, axis=0)
        steps[~(np.linalg.norm(steps, axis=1) < BROKEN_BEYOND)] = 0
        before, after = np.pad(steps, ((1, 0), (0, 0))), np.pad(steps, ((0, 1), (0, 0)))
        # Each residue owns a rounded corner, from the middle of one bond to the middle of the next.
        t = np.linspace(0, 1, 7)[:, None]
        arcs = points[:, None] - (1 - t) ** 2 * before[:, None] / 2 + t**2 * after[:, None] / 2
        nearest = 0 if view == "cut-through" else np.inf
        shown = [k for k in np.argsort(points[:, 2]) if points[k, 2] < nearest]
        nearness = 0.75 + 0.3 * points[:, 2] / np.nanmax(np.abs(points[:, 2]))
        tubes = LineCollection(
            [arcs[k, :, :2] for k in shown for _ in range(2)],
            colors=[colour for k in shown for colour in ("#333333", colours[k])],
            linewidths=[width * (nearness[k] + edge) for k in shown for edge in (0.25, 0)],
            capstyle="butt",
        )
        style.bare(axes, frame=False).add_collection(tubes)
        reach = 1.06 * np.nanmax(np.abs(points[:, :2]))
        axes.set(aspect=1, xlim=(-reach, reach), ylim=(-reach, reach))

    def of_columns(self, columns: np.ndarray) -> np.ndarray:
        """The residue of each column, or −1."""
        found = {column: residue for residue, column in enumerate(self.columns)}
        return np.vectorize(lambda column: found.get(column, -1), otypes=[int])(columns)
