"""Accuracy against CPU time."""

from itertools import cycle

import xarray as xr
from matplotlib.figure import Figure

from spinfer.figures import style


def draw(methods: xr.Dataset, method_times: xr.Dataset) -> Figure:
    states = methods["states"].max(["temperature", "replicate"])
    chosen = methods["model"][states == states.min()].values
    over = ["model", "temperature", "replicate"]
    auc = methods["auc"].sel(model=chosen).mean(over, skipna=False)
    seconds = method_times["cpu_time"].sel(model=chosen).median(over, skipna=False)

    figure, ((axes,),) = style.panels(1, 1, 3.5, 5.6)
    names = auc["method"].values
    colours, keys = [style.method_colour(name) for name in names], style.method_keys(names)
    for name, colour in zip(names, colours, strict=True):
        own = {"method": name}
        axes.plot(seconds.loc[own], auc.loc[own], color=colour, linewidth=0.8)
    for size, marker in zip(auc["samples"].values, cycle(style.MARKERS)):
        points = seconds.sel(samples=size), auc.sel(samples=size)
        axes.scatter(*points, c=colours, marker=marker, s=14, zorder=3)
        keys.append(style.key(f"K = {size:,}", color=style.GREY, marker=marker, linestyle=""))
    axes.set(xscale="log", xlabel="median CPU time (s)", ylabel="mean AUC")
    figure.legend(handles=keys, loc="outside right center")
    return figure
