"""The best method over temperature and sample size, for each model."""

import numpy as np
import xarray as xr
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from spinfer.figures import style


def draw(methods: xr.Dataset) -> Figure:
    models = methods["model"].values
    shared: dict = {"sharex": True, "sharey": True}
    figure, axes = style.wrapped_panels(len(models), 4, 0.7, 1.75, "samples K", **shared)
    for panel, model in zip(axes, models, strict=True):
        cells = methods[["best_method", "margin", "margin_error"]].sel(model=model)
        _winners(panel, cells.transpose("samples", "temperature"))
        panel.set(title=model.replace("_", " "), xlabel=style.REDUCED_TEMPERATURE)
    entrants = [name for name in methods["method"].values if name != "auto"]
    keys = [
        Patch(color=style.method_colour(name), label=style.method_name(name)) for name in entrants
    ]
    style.legend_above(figure, keys)
    style.footnote(
        figure,
        "Numbers: the lead over the next best method, in thousandths of AUC",
        "pale: within two standard errors",
    )
    return figure


def _winners(axes: Axes, cells: xr.Dataset) -> None:
    margin, clear = cells["margin"].values, (cells["margin"] > 2 * cells["margin_error"]).values
    colours = np.zeros((*margin.shape, 4))
    for place, best in np.ndenumerate(cells["best_method"].values):
        if best:
            colours[place] = to_rgba(style.method_colour(best), 0.85 if clear[place] else 0.3)
        if np.isfinite(margin[place]):
            lead = f"{1000 * margin[place]:.0f}"
            axes.text(place[1], place[0], lead, ha="center", va="center", fontsize=5.5)
    axes.imshow(colours, origin="lower", aspect="auto")
    temperatures, sizes = cells["temperature"].values, cells["samples"].values
    axes.set_xticks(range(len(temperatures)), [f"{t:g}" for t in temperatures], fontsize=5.5)
    axes.set_yticks(range(len(sizes)), [f"{size:,}" for size in sizes])
    axes.tick_params(labelbottom=True)
