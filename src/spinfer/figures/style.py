"""The look that all figures share. Colours are Okabe and Ito's, which are colour-blind safe."""

import zlib
from collections.abc import Iterable
from itertools import cycle
from typing import Any

import matplotlib as mpl
import numpy as np
import xarray as xr
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from numpy.typing import ArrayLike

WIDTH = 7.2  # inches: two journal columns
RED, BLUE, GREEN, ORANGE = "#D55E00", "#0072B2", "#009E73", "#E69F00"
PURPLE, SKY, BLACK, GREY = "#CC79A7", "#56B4E9", "#000000", "#999999"
PALETTE = (BLUE, RED, GREEN, PURPLE, ORANGE, SKY, BLACK, GREY)
MARKERS = "os^DvP<>X*"
DIVERGING, SEQUENTIAL = "RdBu", "viridis"  # red loses entropy and blue gains it, as in the paper
REDUCED_TEMPERATURE = "$T/T_c$"
TEMPERATURE_TICKS = (0.01, 0.03, 0.1, 0.2, 0.3, 0.5, 0.7, 1, 1.5, 2, 3, 5, 10, 30, 100)

_METHODS = {
    "local": ("Local", RED),
    "mi": ("Mutual information", ORANGE),
    "dca": ("DCA", BLUE),
    "tap": ("TAP", SKY),
    "shrinkage": ("Shrinkage", GREEN),
    "plm": ("Pseudolikelihood", PURPLE),
    "auto": ("Auto", BLACK),
}
_OTHERS = ("#882255", "#999933", "#332288", "#8C510A")

STYLE: dict[Any, Any] = {
    "font.size": 7.5,
    "axes.titlesize": 8,
    "axes.linewidth": 0.6,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.prop_cycle": mpl.cycler(color=PALETTE),  # type: ignore[attr-defined]
    "lines.linewidth": 1.1,
    "lines.markersize": 3,
    "xtick.major.width": 0.6,
    "ytick.major.width": 0.6,
    "legend.frameon": False,
    "legend.fontsize": 7,
    "figure.constrained_layout.use": True,
    "figure.labelsize": 7,
    "figure.titlesize": 8,
    "image.interpolation": "none",
    "savefig.dpi": 200,
    "pdf.fonttype": 42,
}


def panels(
    rows: int, columns: int, height: float, width: float = WIDTH, **options: Any
) -> tuple[Figure, np.ndarray]:
    figure = Figure(figsize=(width, height))
    return figure, figure.subplots(rows, columns, squeeze=False, **options)


def wrapped_panels(
    count: int, columns: int, margin: float, row_height: float, ylabel: str = "", **options: Any
) -> tuple[Figure, list[Axes]]:
    """`count` lettered panels in rows, with `ylabel` on the first of each."""
    columns = min(count, columns)
    rows = -(-count // columns)
    figure, axes = panels(rows, columns, margin + row_height * rows, **options)
    for panel in axes[:, 0]:
        panel.set_ylabel(ylabel)
    for panel in axes.flat[count:]:
        panel.remove()
    letter_all(axes.flat[:count])
    return figure, list(axes.flat[:count])


def stacked(figure: Figure, *heights: float) -> list[Any]:
    """Subfigures, one above another."""
    grid = figure.add_gridspec(len(heights), 1, height_ratios=heights)
    return [figure.add_subfigure(grid[row]) for row in range(len(heights))]


def plain(text: object) -> str:
    """Users' text, safe from being read as mathematics."""
    return str(text).replace("$", r"\$")


def method_name(method: str) -> str:
    return _METHODS[method][0] if method in _METHODS else plain(method)


def method_colour(method: str) -> str:
    if method in _METHODS:
        return _METHODS[method][1]
    return _OTHERS[zlib.crc32(method.encode()) % len(_OTHERS)]


def shades(ordered: ArrayLike) -> dict[Any, np.ndarray]:
    """A colour for each of these values."""
    values = np.asarray(ordered).tolist()
    colours = mpl.colormaps[SEQUENTIAL](np.linspace(0, 0.85, len(values)))
    return dict(zip(values, colours, strict=True))


def line_looks(kinds: ArrayLike, **common: Any) -> dict[Any, dict[str, Any]]:
    """A marker and a line style for each of these values."""
    looks = zip(np.asarray(kinds).tolist(), cycle(MARKERS), cycle(["-", "--", ":", "-."]))
    return {kind: {"marker": marker, "linestyle": line} | common for kind, marker, line in looks}


def size_and_state_keys(colours: dict, looks: dict) -> list[Line2D]:
    sizes = [key(f"K = {size:,}", color=colour) for size, colour in colours.items()]
    return sizes + [key(f"q = {q}", color=BLACK, **look) for q, look in looks.items()]


def letter(axes: Axes, text: str) -> None:
    font: dict = {"fontweight": "bold", "fontsize": 9.5, "ha": "right"}
    axes.annotate(text, (0, 1), (-14, 6), "axes fraction", "offset points", **font)


def letter_all(panels: Iterable[Axes], first: str = "a") -> None:
    for index, axes in enumerate(panels):
        letter(axes, chr(ord(first) + index % 26) * (1 + index // 26))


def curve(axes: Axes, values: xr.DataArray, x: str | xr.DataArray, **style: Any) -> None:
    """The mean over replicates, with a band of one standard error if there are several."""
    values = values if "replicate" in values.dims else values.expand_dims("replicate")
    count, mean = values.count("replicate"), values.mean("replicate")
    known = (count > 0).values
    positions = (values[x] if isinstance(x, str) else x).values[known]
    style.setdefault("marker", "o")
    (line,) = axes.plot(positions, mean.values[known], **style)
    if values.sizes["replicate"] > 1:
        error = np.sqrt(((values - mean) ** 2).sum("replicate") / (count * (count - 1)).clip(1))
        low, high = (mean - error).values[known], (mean + error).values[known]
        axes.fill_between(positions, low, high, color=line.get_color(), alpha=0.2, linewidth=0)


def key(label: str, **style: Any) -> Line2D:
    """An entry for a legend."""
    return Line2D([], [], label=label, **style)


def method_keys(methods: Iterable[str]) -> list[Line2D]:
    return [key(method_name(method), color=method_colour(method)) for method in methods]


def legend_above(figure: Figure, handles: list[Any], columns: int = 7) -> None:
    columns = min(len(handles), columns)
    figure.legend(handles=handles, loc="outside upper center", ncols=columns, columnspacing=1.4)


def footnote(figure: Figure, *parts: str) -> None:
    figure.supxlabel(plain("; ".join(filter(None, parts))), color="#444444", wrap=True)


def temperature_axis(axes: Axes, label: bool = True) -> None:
    """Call after plotting. Logarithmic, so that the transition is not cramped."""
    axes.set_xscale("log")
    low, high = axes.get_xlim()
    ticks = [tick for tick in TEMPERATURE_TICKS if low <= tick <= high]
    if len(ticks) < 2:
        ticks = np.round(np.linspace(low, high, 5)[1:-1], 3).tolist()
    axes.set_xticks(ticks, [f"{tick:g}" for tick in ticks])
    axes.xaxis.minorticks_off()
    if low < 1 < high:
        axes.axvline(1, color=GREY, linewidth=0.6, linestyle=":", zorder=0)
    axes.set_xlabel(REDUCED_TEMPERATURE if label else "")


def bare(axes: Axes, frame: bool = True) -> Axes:
    """For pictures: no ticks."""
    axes.set(xticks=[], yticks=[])
    axes.spines[:].set_visible(frame)
    return axes
