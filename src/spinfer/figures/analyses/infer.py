"""A contact map, and precision against rank."""

import numpy as np
import xarray as xr
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from spinfer.evaluation.pairs import ranked_pairs
from spinfer.figures import style
from spinfer.figures.analyses.matrices import heat_map, label_variables


def draw(result: xr.Dataset) -> dict[str, Figure]:
    figures = {"contact_map.png": _contact_map(result)}
    if result.attrs.get("length"):
        figures["precision.png"] = _precision(result)
    return figures


def _contact_map(result: xr.Dataset) -> Figure:
    figure, ((scores, top),) = style.panels(1, 2, 3.9)
    _scores(scores, result)
    _top_pairs(top, result)
    for panel in scores, top:
        label_variables(panel, result)
    return figure


def _scores(axes: Axes, result: xr.Dataset) -> None:
    matrix = result["score"].values.astype(np.float32)
    np.fill_diagonal(matrix, np.nan)
    pairs = matrix[np.tri(len(matrix), k=-1, dtype=bool)]
    reach, signed = np.quantile(np.abs(pairs), 0.995) or 1, result.attrs["signed"]
    colours, least = ("RdBu_r", -reach) if signed else ("Greys", np.median(pairs))
    image = heat_map(axes, matrix, cmap=colours, vmin=least, vmax=reach)
    axes.figure.colorbar(image, ax=axes, label="score", shrink=0.6, extend="both")
    axes.set_title(style.plain(f"{result.attrs['source']}: {result.attrs['method']}"))


def _top_pairs(axes: Axes, result: xr.Dataset) -> None:
    n = result.sizes["i"]
    size = min(max((170 / n) ** 2, 1.5), 60)

    def mark(pairs: np.ndarray, colour: str, label: str) -> None:
        x, y = np.hstack([pairs, pairs[::-1]])
        axes.scatter(x, y, s=2 * size, color=colour, linewidths=0, label=label)

    if "contact" in result:
        contact, label = result["contact"].values, "contacts in the structure"
        look: dict = {"s": 1.6 * size, "marker": "s", "color": "#D9D9D9", "linewidths": 0}
        axes.scatter(*np.nonzero(contact), label=label, **look)
        ranked = np.array(ranked_pairs(result))
        top = ranked[:, result["counted"].values[*ranked]][:, : result.attrs["length"]]
        mark(top[:, contact[*top]], style.BLUE, "predicted, in contact")
        mark(top[:, ~contact[*top]], style.RED, "predicted, not in contact")
        axes.figure.legend(loc="outside lower center", ncols=3, markerscale=(16 / size) ** 0.5)
    else:
        top = np.array(ranked_pairs(result, n))
        mark(top, style.BLUE, "top pairs")
    axes.set(xlim=(-0.5, n - 0.5), ylim=(n - 0.5, -0.5), title=f"the top {top.shape[1]} pairs")


def _precision(result: xr.Dataset) -> Figure:
    figure, ((axes,),) = style.panels(1, 1, 3, 4.2)
    shown = result["precision"][: 3 * result.attrs["length"]]
    axes.plot(
        shown["rank"],
        shown,
        color=style.method_colour(result.attrs["method"]),
        label=style.method_name(result.attrs["method"]),
    )
    axes.axhline(float(result["precision"][-1]), color=style.GREY, linestyle="--", label="chance")
    axes.axvline(result.attrs["length"], color=style.GREY, linestyle=":", label="L")
    axes.set(
        xlabel="number of top pairs", ylabel="share in contact", ylim=(0, 1.03), xlim=(0, None)
    )
    style.legend_above(figure, axes.get_legend_handles_labels()[0])
    return figure
