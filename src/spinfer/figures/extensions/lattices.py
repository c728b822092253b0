"""Spin lattices recovered by t-SNE, and inference within the recovered neighbourhoods."""

from itertools import product

import xarray as xr
from matplotlib.figure import Figure

from spinfer.figures import style


def draw(lattices: xr.Dataset) -> Figure:
    change = lattices.sel(inference="constrained") - lattices.sel(inference="unconstrained")
    rows = {
        "distance correlation $r$": lattices["quality"],
        "estimated dimension": lattices["estimated_dimension"],
        "AUC gained\nby the constraint": change["auc"],
        "precision gained\nby the constraint": change["precision"],
    }
    columns = lattices.sizes["lattice"]
    figure, axes = style.panels(len(rows), columns, 7.2, sharex=True, sharey="row")
    colours = style.shades(lattices["samples"])
    looks = style.line_looks(lattices["q"], markerfacecolor="none")
    for row, (label, values) in zip(axes, rows.items(), strict=True):
        row[0].set_ylabel(label)
        for panel, lattice in zip(row, lattices["lattice"].values, strict=True):
            for (size, colour), (q, look) in product(colours.items(), looks.items()):
                found = values.sel(lattice=lattice, samples=size, q=q)
                style.curve(panel, found, "temperature", color=colour, **look)
    for panel, lattice in zip(axes[0], lattices["lattice"].values, strict=True):
        panel.set_title(f"{lattice} (Tc is taken as J)" if lattice == "chain" else lattice)
    for panel in axes.flat:
        style.temperature_axis(panel, label=panel in axes[-1])
    for panel in axes[2:].flat:
        panel.axhline(0, color=style.BLACK, linewidth=0.5)
    axes[1, 0].set(yticks=range(6), yticklabels=["none", *"12345"], ylim=(-0.3, 5.3))
    style.letter_all(axes.flat)
    style.legend_above(figure, style.size_and_state_keys(colours, looks))
    return figure
