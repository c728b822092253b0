"""DHFR: spectra, three modes on its structures, and its links."""

import numpy as np
import xarray as xr
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.collections import LineCollection
from matplotlib.colors import Normalize
from matplotlib.figure import Figure

from spinfer.figures import style
from spinfer.figures.landscapes import proteins
from spinfer.figures.landscapes.backbone import Backbone

# What the paper says each mode picks out.
REGIONS = {
    1: ("pocket", "folate pocket"),
    2: ("gh_loop", "G–H loop"),
    3: ("junction", "α4–β6 junction"),
}
BOND_LENGTH = 1.9  # Å


def draw(landscapes_dhfr: xr.Dataset) -> Figure:
    family, figure = landscapes_dhfr, Figure(figsize=(style.WIDTH, 8))
    top, middle, bottom = style.stacked(figure, 1.1, 1, 1.05)
    spectrum = top.subplots()
    proteins.spectra(spectrum, family)
    if "depth" in family.dims:
        for depth, colour in style.shades(family["depth"]).items():
            look = {"color": colour, "marker": "", "ls": "--", "label": f"subsamples of {depth:,}"}
            style.curve(spectrum, family["subsample_eigenvalue"].sel(depth=depth), "mode", **look)
    spectrum.legend(loc="center left", bbox_to_anchor=(1, 0.5))

    first, modes = Backbone(family), middle.subplots(1, 3)
    species = [Backbone(family, number, like=first) for number in family["structure"].values]
    for panel, mode in zip(modes, family["top_mode"].values, strict=False):
        _mode(panel, species, mode)
    middle.colorbar(
        proteins.entropy_scale(), ax=modes, label="entropy change (relative)", shrink=0.8
    )

    heat, graph, structure = bottom.subplots(1, 3)
    proteins.pii_map(heat, family)
    proteins.pii_graph(graph, family, "linked_all")
    _strongest_pair(structure, family, first)
    style.letter_all([spectrum, *modes, heat, graph, structure], "A")
    note = "rings mark the region that the paper names for each mode"
    style.footnote(figure, family.attrs["data"], note)
    return figure


def _strongest_pair(axes: Axes, family: xr.Dataset, backbone: Backbone) -> None:
    strongest = backbone.residues["strongest_link"].values
    scale = ScalarMappable(Normalize(np.nanmin(strongest), np.nanmax(strongest)), style.SEQUENTIAL)
    backbone.draw(axes, strongest, scale)
    ends = backbone.of_columns(proteins.links(family, "linked_all")[0])
    pair = backbone.residues.isel(residue=ends[(ends >= 0).all(axis=1)][-1])
    for atoms in backbone.place(pair["side_chain"].values):
        bonded = np.linalg.norm(atoms - atoms[:, None], axis=-1) < BOND_LENGTH
        bonds = atoms[np.argwhere(np.triu(bonded, 1)), :2]
        axes.add_collection(LineCollection(list(bonds), colors=style.RED, linewidths=1.2))
        axes.plot(*atoms[:, :2].T, "o", color=style.RED, markersize=2)
    axes.set_title("strongest pair: {:.0f} and {:.0f}".format(*pair["residue_number"].values))
    proteins.colour_bar(axes, scale, "strongest PII")


def _mode(axes: Axes, species: list[Backbone], mode: int) -> None:
    def paint(panel: Axes, backbone: Backbone, width: float) -> None:
        change = proteins.relative(backbone.residues["entropy_change"].sel(top_mode=mode))
        backbone.draw(panel, change, proteins.entropy_scale(), width=width)

    region, name = REGIONS[mode]
    paint(axes, species[0], 3 if len(species) == 1 else 2.2)
    marked = species[0].points[species[0].residues["in_region"].sel(region=region).values == 1]
    rings: dict = {"s": 22, "facecolors": "none", "edgecolors": style.GREEN, "linewidths": 0.7}
    axes.scatter(marked[:, 0], marked[:, 1], zorder=3, **rings)
    axes.set_title(f"mode {mode} ({name})")
    for row, backbone in enumerate(species if len(species) > 1 else []):
        inset = axes.inset_axes((0.98, 1 - (row + 1) / len(species), 0.34, 0.9 / len(species)))
        paint(inset, backbone, 1)
        inset.set_title(backbone.title, fontsize=5, pad=0)
