"""Five views of each digit's pairwise interaction information."""

import numpy as np
import xarray as xr
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure
from matplotlib.image import AxesImage

from spinfer.figures import style

PLACES = np.indices((27, 27)).reshape(2, -1).T[:, ::-1]
PII_RANGE, WEAK = (-2.6, 0.3), -1.5
LINKS_PER_CLASS = 250  # more would hide the digit
# By strength: the colour, and one in how many pairs is drawn.
CLASSES = ((style.ORANGE, 200), (style.SKY, 100), (style.BLACK, 1))
TITLES = (
    "PII of all pairs",
    "PII against distance",
    "links over entropy",
    "strongest links,\nhigh entropy",
    "PII against distance,\nhigh entropy",
)


def draw(landscapes_digits: xr.Dataset) -> Figure:
    digits, threshold = landscapes_digits, landscapes_digits.attrs["pii_threshold"]
    count = digits.sizes["digit"]
    figure, axes = style.panels(count, 5, 1.5 + 1.15 * count, width_ratios=[1, 1.5, 1, 1, 1.5])
    for index, row in enumerate(axes):
        heat, entropy = _views(row, digits.isel(digit=index), threshold)
    for panel, title in zip(axes[0], TITLES, strict=True):
        panel.set_title(title)
    for panel in axes[-1, [1, 4]]:
        panel.set_xlabel("distance (pixels)")
    for image, column, label in (heat, 0, "PII"), (entropy, 2, "entropy (nats)"):
        bar = axes[-1, column].inset_axes((0, -0.15, 1, 0.06))
        figure.colorbar(image, cax=bar, label=label, orientation="horizontal")

    labels = (
        f"PII < {WEAK} (0.5% drawn)",
        f"PII < {threshold} (1% drawn)",
        f"PII > {threshold} (all drawn)",
    )
    keys = [
        style.key(label, color=colour, marker="o", linestyle="")
        for label, (colour, _) in zip(labels, CLASSES, strict=True)
    ]
    style.legend_above(figure, keys)
    limit = f"column 3 draws up to {LINKS_PER_CLASS} links of each class"
    style.footnote(figure, digits.attrs["data"], "insets are log histograms of PII", limit)
    return figure


def _views(axes: np.ndarray, digit: xr.Dataset, threshold: float) -> tuple[AxesImage, AxesImage]:
    """Returns the pictures of PII and of entropy."""
    matrix, scatter, graph, strongest, filtered = axes
    pii, kept = digit["pii"].values, digit["entropy"].notnull().values
    scale: dict = {"cmap": style.SEQUENTIAL, "vmin": PII_RANGE[0], "vmax": PII_RANGE[1]}
    heat = style.bare(matrix).imshow(pii[np.ix_(kept, kept)], interpolation="antialiased", **scale)
    name = str(digit["digit"].item())
    matrix.set_ylabel(name, rotation=0, fontsize=11, fontweight="bold", labelpad=8)
    entropies = digit["entropy"].fillna(0).values.reshape(27, 27)
    for panel in graph, strongest:
        entropy = style.bare(panel).imshow(entropies, cmap="Purples", vmin=0, vmax=3)

    drawn = _against_distance(scatter, pii, kept, threshold)
    for (colour, _), pairs in zip(CLASSES, drawn, strict=True):
        links = PLACES[pairs[:LINKS_PER_CLASS]]
        graph.add_collection(LineCollection(list(links), colors=colour, linewidths=0.15))
    _against_distance(filtered, pii, digit["high_entropy"].values == 1, threshold)
    partners = digit["strongest_partner"].dropna("i")
    links = PLACES[np.column_stack([partners["i"], partners]).astype(int) - 1]
    strongest.add_collection(LineCollection(list(links), colors=style.BLACK, linewidths=0.7))
    return heat, entropy


def _against_distance(
    axes: Axes, pii: np.ndarray, positions: np.ndarray, threshold: float
) -> list[np.ndarray]:
    """Returns the pairs drawn in each class."""
    pairs = np.argwhere(np.triu(np.outer(positions, positions), 1))
    pairs = np.random.default_rng(0).permutation(pairs)
    values = pii[tuple(pairs.T)]
    strength = np.where(values > threshold, 2, values > WEAK)
    drawn = [pairs[strength == level][::step] for level, (_, step) in enumerate(CLASSES)]
    for (colour, _), chosen in zip(CLASSES, drawn, strict=True):
        distance = np.linalg.norm(PLACES[chosen[:, 0]] - PLACES[chosen[:, 1]], axis=1)
        axes.plot(distance, pii[*chosen.T], ".", color=colour, ms=1.6, mew=0, rasterized=True)
    axes.set(xlim=(0, 42), ylim=PII_RANGE, xticks=[0, 10, 20, 30], yticks=[-2, -1, 0], ylabel="PII")
    counts, edges = np.histogram(values, 30, PII_RANGE)
    inset = style.bare(axes.inset_axes((0.66, 0.66, 0.34, 0.34)))
    inset.stairs(np.log10(1 + counts), edges, fill=True, color=style.GREY)
    return drawn
