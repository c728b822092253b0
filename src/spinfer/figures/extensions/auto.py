"""The default method against the better of the paper's two."""

import numpy as np
import xarray as xr
from matplotlib.figure import Figure

from spinfer.figures import style
from spinfer.selection import pick


def draw(methods: xr.Dataset) -> Figure:
    pick(methods, method=["auto", "local", "dca"])
    gain = methods["auto_gain"].transpose("model", "samples", "temperature")
    figure, ((axes,),) = style.panels(1, 1, 1.1 + 0.32 * gain.sizes["model"], 5.6)
    colours, rows, keys = style.shades(gain["samples"]), np.arange(gain.sizes["model"]), []
    for size, offset in zip(colours, np.linspace(-0.28, 0.28, len(colours)), strict=True):
        axes.plot(gain.sel(samples=size), rows + offset, "o", color=colours[size], markersize=2.5)
        keys.append(style.key(f"K = {size:,}", color=colours[size], marker="o", linestyle=""))
    axes.axvline(0, color=style.BLACK, linewidth=0.6)
    axes.set_yticks(rows, [model.replace("_", " ") for model in gain["model"].values])
    axes.invert_yaxis()
    axes.set_xlabel("AUC of auto − AUC of the better of local and DCA (one point per temperature)")
    style.legend_above(figure, keys)
    return figure
