"""Panels for a protein family: its spectra and its PII."""

import numpy as np
import xarray as xr
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.collections import LineCollection
from matplotlib.colors import Normalize
from matplotlib.ticker import MaxNLocator

from spinfer.figures import style


def spectra(axes: Axes, family: xr.Dataset) -> None:
    """Each alignment's eigenvalues, with the M = 0 baseline, and shuffled controls as an inset."""
    inset = axes.inset_axes((0.17, 0.67, 0.33, 0.27))
    for index, colour in zip(family["alignment"].values, style.PALETTE, strict=False):
        found = family.sel(alignment=index)
        name = style.plain(found["alignment_title"].item().partition(" (stand-in")[0])
        label = f"{name}, N = {int(found['sequences']):,}"
        axes.plot(found["mode"], found["eigenvalue"], "o", color=colour, label=label)
        inset.plot(found["mode"], found["shuffled_eigenvalue"].T, color=colour, linewidth=0.7)
    baseline = family["baseline_eigenvalue"]
    axes.plot(family["mode"], baseline, color=style.BLACK, linewidth=0.6, label="PCA (M = 0)")
    axes.set(xlabel="mode", ylabel="eigenvalue", ylim=(0, 1.75 * float(family["eigenvalue"].max())))
    axes.xaxis.set_major_locator(MaxNLocator(5, integer=True))
    inset.set_title("shuffled", fontsize=6, pad=2)
    inset.tick_params(labelsize=5, length=2, pad=1)


def legend_below(axes: Axes) -> None:
    compact: dict = {"ncols": 2, "fontsize": 6, "columnspacing": 0.6, "handlelength": 1.2}
    axes.legend(loc="upper center", bbox_to_anchor=(0.5, -0.24), **compact)


def colour_bar(axes: Axes, scale: ScalarMappable, label: str) -> None:
    axes.figure.colorbar(
        scale, cax=axes.inset_axes((0.15, -0.06, 0.7, 0.035)), orientation="horizontal", label=label
    )


def pii_map(axes: Axes, family: xr.Dataset) -> None:
    residues = family[["column", "residue_number"]].isel(structure=0)
    residues = residues.isel(residue=residues["column"].values > 0)
    columns, numbers = (residues[name].values.astype(int) for name in ("column", "residue_number"))
    pii = family["pii"].reindex(i=columns, j=columns)
    ticks = np.linspace(0, len(columns) - 1, 4).astype(int)
    image = axes.imshow(pii, cmap=style.SEQUENTIAL, vmin=float(pii.quantile(0.02)))
    axes.set_xticks(ticks, numbers[ticks])
    axes.set_yticks(ticks, numbers[ticks])
    axes.set(xlabel="residue", ylabel="residue")
    axes.figure.colorbar(image, cax=axes.inset_axes((1.03, 0, 0.04, 1)), label="PII")


def pii_graph(axes: Axes, family: xr.Dataset, linked: str) -> ScalarMappable:
    """Positions on a ring in sequence order, with the strongest links on top."""
    pairs, pii = links(family, linked)
    nodes, ends = np.unique(pairs, return_inverse=True)
    angles = np.linspace(0.05, 1.95, len(nodes)) * np.pi
    ring = np.column_stack([np.sin(angles), np.cos(angles)])
    lines = LineCollection(
        list(ring[ends.reshape(-1, 2)]),
        array=pii,
        cmap=style.SEQUENTIAL,
        linewidths=np.linspace(0.1, 0.9, len(pii)) ** 3 + 0.1,
        rasterized=True,
    )
    style.bare(axes, frame=False).add_collection(lines)
    axes.scatter(ring[:, 0], ring[:, 1], s=2, color=style.BLACK, zorder=3)
    for end, name in (0, "N"), (-1, "C"):
        axes.annotate(name, 1.1 * ring[end], ha="center", va="center", fontsize=6)
    axes.set(
        aspect=1,
        xlim=(-1.1, 1.1),
        ylim=(-1.1, 1.2),
        title=f"{len(nodes)} positions, {len(pii):,} links",
    )
    colour_bar(axes, lines, "PII")
    return lines


def links(family: xr.Dataset, linked: str) -> tuple[np.ndarray, np.ndarray]:
    """The linked pairs of columns and their PII, weakest first."""
    pairs = np.argwhere(np.triu(family[linked].values == 1))
    pii = family["pii"].values[tuple(pairs.T)]
    return family["i"].values[pairs[np.argsort(pii)]], np.sort(pii)


def entropy_scale() -> ScalarMappable:
    return ScalarMappable(Normalize(-1, 1), style.DIVERGING)


def relative(change: xr.DataArray) -> np.ndarray:
    return change.values / float(abs(change).quantile(0.97))
