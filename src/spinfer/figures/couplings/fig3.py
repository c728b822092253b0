"""Discriminability against temperature, for each graph size and sample size."""

import json
from itertools import product

import numpy as np
import xarray as xr
from matplotlib.figure import Figure

from spinfer.figures import style


def draw(couplings: xr.Dataset) -> Figure:
    q = int(couplings["q"].min())
    auc = couplings["auc"].sel(q=q)
    sizes = sorted(json.loads(couplings.attrs["config"])["couplings"]["samples"])
    degrees, width = auc["degree"].values, max(style.WIDTH, 1.9 * len(sizes))
    figure, axes = style.panels(
        len(degrees), len(sizes), 0.5 + 2.4 * len(degrees), width, sharey=True
    )
    looks = style.line_looks(auc["n"], linestyle="-", linewidth=0.9)
    for look, alpha in zip(looks.values(), np.linspace(1, 0.45, len(looks))[::-1], strict=True):
        look["alpha"] = alpha
    for panel, (degree, size) in zip(axes.flat, product(degrees, sizes), strict=True):
        cells = auc.sel(degree=degree, samples=size)
        for method, (n, look) in product(auc["method"].values, looks.items()):
            values = cells.loc[{"method": method, "n": n}]
            style.curve(panel, values, "temperature", color=style.method_colour(method), **look)
        empty = auc["n"].values[cells.isnull().all(["temperature", "replicate"]).any("method")]
        singular = f"\n(singular at n = {', '.join(map(str, empty))})" if len(empty) else ""
        panel.set_title(f"K = {size:,}, λ = {degree:g}{singular}")
        style.temperature_axis(panel)
    for panel in axes[:, 0]:
        panel.set_ylabel("discriminability (AUC)")
    style.letter_all(axes.flat)
    sizes_keys = [style.key(f"n = {n}", color=style.BLACK, **look) for n, look in looks.items()]
    style.legend_above(figure, [*style.method_keys(auc["method"].values), *sizes_keys])
    if q != 2:
        style.footnote(figure, f"q = 2 is not swept; showing {q}")
    return figure
