"""What the figures of the locality study share."""

from itertools import cycle

import xarray as xr
from matplotlib.axes import Axes
from matplotlib.lines import Line2D

from spinfer.figures import style

QUALITY, DIVERGENCE = "distance correlation $r$", r"$D_\mathrm{KL}$"


def by_exaggeration(axes: Axes, values: xr.DataArray, x: str) -> list[Line2D]:
    """One curve for each early exaggeration. Returns their keys."""
    colours = style.shades(values["exaggeration"])
    for (level, colour), marker in zip(colours.items(), cycle(style.MARKERS)):
        look = {"color": colour, "marker": marker, "label": f"EE = {level:g}"}
        style.curve(axes, values.sel(exaggeration=level), x, **look)
    return list(axes.lines)
