"""Predictions at a threshold chosen on validation pairs."""

import xarray as xr
from matplotlib.figure import Figure

from spinfer.figures import style
from spinfer.figures.couplings.common import focus_note, require_focus
from spinfer.selection import nearest

HOLLOW = {"linestyle": "--", "markerfacecolor": "white"}
TRUE_SHARE = {"color": style.BLACK, "linestyle": "-.", "linewidth": 0.7}


def draw(couplings_focus: xr.Dataset) -> Figure:
    focus = couplings_focus
    require_focus(focus)
    shown, (typical,) = nearest(focus, "temperature", 0.5, 1, 2), nearest(focus, "temperature", 0.9)
    figure, (top, bottom) = style.panels(2, 3, 4.7)
    roc, rates, positives = top
    for method in focus["method"].values:
        found, colour = focus.loc[{"method": method}], style.method_colour(method)
        first = found.sel(temperature=typical, replicate=0)
        point = float(first["chosen_false_rate"]), float(first["chosen_true_rate"])
        roc.plot(first["false_rate"], first["roc"], color=colour)
        roc.plot([0, point[0]], [1, point[1]], ":o", color=colour, markevery=[1], markersize=5)
        style.curve(rates, found["true_positive_rate"], "temperature", color=colour)
        style.curve(rates, found["false_positive_rate"], "temperature", color=colour, **HOLLOW)
        style.curve(positives, found["positive_rate"], "temperature", color=colour)
        for panel, temperature in zip(bottom, shown, strict=False):
            counts = found["false_paths"].sel(temperature=temperature)
            style.curve(panel, counts / counts.sum("paths"), "paths", color=colour)
    roc.set(
        xlabel="false positive rate",
        ylabel="true positive rate",
        title=f"Validation pairs, {style.REDUCED_TEMPERATURE} = {typical:g}",
    )
    rates.set(ylabel="rate", ylim=(0, 1), title="True (solid), false (dashed)")
    positives.axhline(float(focus["edge_share"].mean()), **TRUE_SHARE)
    positives.set(ylabel="positive rate", ylim=(0, None))
    style.temperature_axis(rates)
    style.temperature_axis(positives)

    for panel, temperature in zip(bottom, shown, strict=False):
        counts = focus["all_paths"].sel(temperature=temperature).sum("replicate")
        bars = panel.bar(counts["paths"], counts / counts.sum(), color="#CCCCCC", zorder=0)
        bars.set_label("all pairs at distance two")
        panel.set(
            xlabel="number of shortest paths",
            ylabel="share of false positives",
            title=f"{style.REDUCED_TEMPERATURE} = {temperature:g}",
        )
        panel.sharey(bottom[0])
    for panel in bottom[len(shown) :]:
        panel.set_axis_off()
    style.letter_all([*top, bottom[0]])
    actual = style.key("true share of edges", **TRUE_SHARE)
    style.legend_above(figure, [*style.method_keys(focus["method"].values), actual, bars])
    style.footnote(figure, focus_note(focus))
    return figure
