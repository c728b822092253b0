"""Reconstruction against the number of images."""

import xarray as xr
from matplotlib.figure import Figure

from spinfer.figures import style
from spinfer.figures.locality.common import QUALITY


def draw(locality_samples: xr.Dataset) -> Figure:
    figure, (axes,) = style.panels(1, 2, 3)
    labels = {"quality": QUALITY, "significant_modes": r"perplexity $n(\lambda_+)$"}
    for panel, (name, label) in zip(axes, labels.items(), strict=True):
        values = locality_samples[name].transpose("images", "replicate")
        panel.plot(values["images"], values, "o", color=style.GREY, markersize=2, alpha=0.7)
        style.curve(panel, values, "images", color=style.BLUE)
        panel.set(xscale="log", xlabel="number of images $T$", ylabel=label)
    enough = axes[0].axhline(0.9, color=style.BLACK, ls=":", lw=0.7, label="$r$ = 0.9")
    style.letter_all(axes, "A")
    keys = [
        style.key("single runs", color=style.GREY, marker="o", linestyle=""),
        style.key("mean", color=style.BLUE, marker="o"),
        enough,
    ]
    style.legend_above(figure, keys)
    return figure
