"""Contact precision against alignment depth."""

import xarray as xr
from matplotlib.figure import Figure

from spinfer.figures import style


def draw(protein_depth: xr.Dataset) -> Figure:
    families = protein_depth["family"].values
    label = "precision of the top L pairs"
    figure, axes = style.wrapped_panels(len(families), 3, 0.5, 2.5, label, sharey=True)
    for panel, family in zip(axes, families, strict=True):
        for method in protein_depth["method"].values:
            precision = protein_depth["precision"].loc[{"method": method, "family": family}]
            style.curve(panel, precision, "depth", color=style.method_colour(method))
        panel.set(xscale="log", xlabel="number of sequences", title=style.plain(family))
    style.legend_above(figure, style.method_keys(protein_depth["method"].values))
    return figure
