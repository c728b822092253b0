"""From a graph to samples, scores and predictions."""

import numpy as np
import xarray as xr
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure

from spinfer.figures import style
from spinfer.figures.couplings.common import example_note, outcome_keys, outcome_map
from spinfer.selection import nearest, pick


def draw(couplings_example: xr.Dataset) -> Figure:
    (temperature,) = nearest(couplings_example, "temperature", 1)
    run = pick(couplings_example, temperature=temperature, replicate=0, method=["local", "dca"])
    figure, axes = style.panels(2, 3, 4.5)
    adjacency = run["adjacency"].values

    angles = np.linspace(0, 2 * np.pi, len(adjacency), endpoint=False)
    ring = np.column_stack([np.cos(angles), np.sin(angles)])
    graph, edges = style.bare(axes[0, 0], frame=False), ring[np.argwhere(np.triu(adjacency))]
    graph.add_collection(LineCollection(list(edges), colors=style.GREY, linewidths=0.25))
    graph.scatter(ring[:, 0], ring[:, 1], s=9, color=style.BLACK, zorder=2)
    graph.set(aspect=1, title="Interaction graph")
    axes[1, 0].imshow(run["spins"], cmap="Greys", vmin=-1.2, vmax=1.2, aspect="auto")
    axes[1, 0].set(title="Samples (black is +1)", xlabel="spin", ylabel="sample", box_aspect=1)

    labels = {
        "local": r"$\langle\sigma_i\sigma_j\rangle_\mathrm{data}$",
        "dca": r"$\langle\sigma_i\sigma_j\rangle_\mathrm{dir}$",
    }
    for (_, scores, predictions), (method, label) in zip(axes, labels.items(), strict=True):
        found, name = run.loc[{"method": method}], style.method_name(method)
        off_diagonal = np.where(np.eye(len(adjacency)), np.nan, found["score"])
        image = scores.imshow(off_diagonal, cmap=style.SEQUENTIAL)
        figure.colorbar(image, ax=scores, label=label, shrink=0.8)
        outcome_map(predictions, found["predicted"].values, adjacency)
        for panel, title in (scores, "scores"), (predictions, "prediction"):
            panel.set_title(f"{name}: {title}", color=style.method_colour(method))
            panel.set(xlabel="spin $j$", ylabel="spin $i$")
    style.letter_all([*axes[:, 0], *axes[:, 1:].flat])
    style.legend_above(figure, outcome_keys())
    style.footnote(figure, f"{example_note(run)}, T/Tc = {temperature:g}")
    return figure
