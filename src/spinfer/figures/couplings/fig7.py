"""DCA on Ising and Potts models, against temperature and against order."""

from itertools import product

import xarray as xr
from matplotlib.figure import Figure

from spinfer.figures import style
from spinfer.figures.couplings.common import focus_note
from spinfer.selection import pick


def draw(couplings: xr.Dataset) -> Figure:
    focus = {key: couplings.attrs[f"focus_{key}"] for key in ("n", "degree")}
    cells = pick(couplings, method="dca", **focus)
    solved = cells["auc"].notnull().any(["temperature", "replicate"]).sum("q")
    sizes = cells["samples"].values[solved == solved.max()]  # those that every q can invert
    colours, looks = style.shades(sizes), style.line_looks(cells["q"], markersize=3.5)
    figure, ((left, right),) = style.panels(1, 2, 3.2, sharey=True)
    for (size, colour), (q, look) in product(colours.items(), looks.items()):
        found = cells.sel(q=q, samples=size)
        ordered = found.isel(temperature=(found["temperature"] < 1).values)
        style.curve(left, found["auc"], "temperature", color=colour, **look)
        order = ordered["order_parameter"].isel(replicate=0)
        style.curve(right, ordered["auc"], order, color=colour, **look)
    left.set_ylabel("DCA discriminability (AUC)")
    right.set_xlabel("mean-field order parameter Δ")
    style.temperature_axis(left)
    style.letter_all([left, right])
    style.legend_above(figure, style.size_and_state_keys(colours, looks))
    style.footnote(figure, focus_note(couplings, with_samples=False))
    return figure
