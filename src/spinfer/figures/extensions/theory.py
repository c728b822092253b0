"""Every method on the ferromagnet, with the signal-to-noise estimate."""

import xarray as xr
from matplotlib.figure import Figure

from spinfer.figures import style
from spinfer.selection import pick


def draw(methods: xr.Dataset) -> Figure:
    cells = pick(methods, model="ferromagnet")
    figure, axes = style.wrapped_panels(cells.sizes["samples"], 3, 0.6, 2.1)
    theory = {"color": style.GREY, "linewidth": 4, "alpha": 0.5}
    for panel, size in zip(axes, cells["samples"].values, strict=True):
        found = cells.sel(samples=size)
        if "auc_theory" in found:
            style.curve(panel, found["auc_theory"], "temperature", marker="", **theory)
        for method in found["method"].values:
            look = {"color": style.method_colour(method), "markersize": 2, "linewidth": 0.8}
            style.curve(panel, found["auc"].loc[{"method": method}], "temperature", **look)
        panel.set(title=f"K = {size:,}", ylabel="AUC")
        style.temperature_axis(panel)
    keys = [
        *style.method_keys(cells["method"].values),
        style.key("signal-to-noise theory", **theory),
    ]
    style.legend_above(figure, keys, 4)
    style.footnote(figure, "Without fields, TAP coincides with DCA, and auto with shrinkage")
    return figure
