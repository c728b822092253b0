"""The embedding against perplexity."""

import xarray as xr
from matplotlib.figure import Figure

from spinfer.figures import style
from spinfer.figures.locality.common import DIVERGENCE, QUALITY, by_exaggeration

PAPERS_BOUND = 450  # the pixels within 12 of a given one


def draw(locality_perplexity: xr.Dataset) -> Figure:
    runs = locality_perplexity.squeeze(["gradient", "dimensions"])
    figure, (axes,) = style.panels(1, 2, 3)
    modes = int(runs["significant_modes"])
    marks: dict[str, tuple[int, dict]] = {
        rf"$n(\lambda_+)$ = {modes}": (modes, {"color": style.BLACK, "ls": "--", "lw": 0.7}),
        f"$n_c$ = {PAPERS_BOUND}": (PAPERS_BOUND, {"color": style.GREY, "ls": ":"}),
    }
    labels = {"divergence": DIVERGENCE, "quality": QUALITY}
    for panel, (name, label) in zip(axes, labels.items(), strict=True):
        keys = by_exaggeration(panel, runs[name], "perplexity")
        keys += [panel.axvline(x, label=text, **look) for text, (x, look) in marks.items()]
        panel.set(xscale="log", xlabel="perplexity", ylabel=label)
    style.letter_all(axes, "A")
    style.legend_above(figure, keys)
    return figure
