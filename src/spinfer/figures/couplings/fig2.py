"""Score histograms and contact maps at a few temperatures."""

import numpy as np
import xarray as xr
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from spinfer.figures import style
from spinfer.figures.couplings.common import example_note, outcome_keys, outcome_map
from spinfer.selection import pick

LABELS = {"local": "empirical correlation", "dca": "direct correlation"}


def draw(couplings_example: xr.Dataset) -> Figure:
    runs = pick(couplings_example, replicate=0, method=list(LABELS))
    count = runs.sizes["temperature"]
    figure, axes = style.panels(3, count, 5.2, max(2.4 * count, 6), height_ratios=[1, 1, 2.4])
    pairs = np.triu_indices(runs.sizes["i"], 1)
    for index, (*histograms, contacts) in enumerate(axes.T):
        run = runs.isel(temperature=index)
        truth = run["adjacency"].values
        for panel, (method, label) in zip(histograms, LABELS.items(), strict=True):
            scores = run["score"].loc[{"method": method}].values[pairs]
            colour = style.method_colour(method)
            shared = {"bins": np.histogram_bin_edges(scores, 30), "density": True, "color": colour}
            panel.hist(scores[truth[pairs] > 0], alpha=0.45, **shared)
            panel.hist(scores[truth[pairs] == 0], histtype="step", **shared)
            panel.set(xlabel=label, ylabel="density")
            panel.locator_params("x", nbins=4)
        histograms[0].set_title(f"{style.REDUCED_TEMPERATURE} = {run['temperature'].item():g}")
        local, dca = run["predicted"].values
        outcome_map(contacts, np.triu(local) + np.tril(dca), truth)
        contacts.axline((0, 0), slope=1, color=style.BLACK, linewidth=0.5)
        errors = "local (upper) {:.0f}, DCA (lower) {:.0f}".format(*run["errors"].values)
        contacts.set_title(f"false positives (= false negatives):\n{errors}", fontsize=7)
        contacts.set(xlabel="spin $j$", ylabel="spin $i$")
    style.letter_all(axes[0])
    fills = [
        Patch(color=style.BLACK, alpha=0.2, linewidth=0, label="interacting"),
        Patch(fill=False, label="not interacting"),
    ]
    style.legend_above(figure, [*style.method_keys(LABELS), *fills, *outcome_keys()], 4)
    style.footnote(figure, example_note(runs))
    return figure
