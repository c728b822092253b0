"""Two subfamilies told apart, and a family's flattest mode and links on its structure."""

import numpy as np
import xarray as xr
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure

from spinfer.figures import style
from spinfer.figures.landscapes import proteins
from spinfer.figures.landscapes.backbone import Backbone

SCORES = {"profile": "profile score (ours)", "literal": "literal score (the paper's)"}
DRAWN_LINKS = 60


def draw(landscapes_subfamilies: xr.Dataset, landscapes_barrel: xr.Dataset) -> Figure:
    family, figure = landscapes_barrel, Figure(figsize=(style.WIDTH, 8.2))
    top, middle, bottom = style.stacked(figure, 1.25, 1, 1)
    left, right = top.subfigures(1, 2, width_ratios=[1.75, 1])
    scores, spectrum = left.subplots(2, 2), right.subplots()
    _subfamilies(scores, landscapes_subfamilies)
    left.legend(
        *scores[0, 0].get_legend_handles_labels(), loc="outside lower center", ncols=2, fontsize=6
    )
    proteins.spectra(spectrum, family)
    proteins.legend_below(spectrum)

    backbone, views = Backbone(family), middle.subplots(1, 3)
    change = proteins.relative(backbone.residues["entropy_change"].sel(top_mode=1))
    for panel, view in zip(views, ("front", "cut-through", "back"), strict=True):
        backbone.draw(panel, change, proteins.entropy_scale(), view)
        panel.set_title(view)
    middle.colorbar(
        proteins.entropy_scale(), ax=views, label="entropy change, mode 1 (relative)", shrink=0.8
    )
    middle.suptitle(f"{style.plain(family['alignment_title'].values[0])} on {backbone.title}")

    heat, graph, structure = bottom.subplots(1, 3)
    proteins.pii_map(heat, family)
    scale = proteins.pii_graph(graph, family, "linked")
    columns, pii = proteins.links(family, "linked")
    ends = backbone.of_columns(columns)
    strongest = np.full(len(change) + 1, np.nan)
    strongest[ends] = pii[:, None]  # in rising order, so each residue keeps its strongest
    backbone.draw(structure, strongest[:-1], scale)
    drawn = ends[(ends >= 0).all(axis=1)][-DRAWN_LINKS:]
    structure.add_collection(
        LineCollection(list(backbone.points[drawn, :2]), colors=style.RED, linewidths=0.4)
    )
    structure.set_title(f"strongest {len(drawn)} links")
    proteins.colour_bar(structure, scale, "strongest PII")
    style.footnote(
        figure, "Grey residues have no value, and white lines in F are conserved positions"
    )
    style.letter_all([scores[0, 0], spectrum, *views, heat, graph, structure], "A")
    return figure


def _subfamilies(axes: np.ndarray, subfamilies: xr.Dataset) -> None:
    titles = [style.plain(title) for title in subfamilies["title"].values]
    panel: Axes
    for (own, column), panel in np.ndenumerate(axes):
        score = list(SCORES)[column]
        values = subfamilies["sequence_score"].sel(subfamily=own + 1, score=score, replicate=0)
        values = values.dropna("sequence")
        held_out = np.arange(len(values)) < subfamilies.attrs["held_out"]
        for family, (marker, colour) in enumerate([("o", style.GREEN), ("s", style.PURPLE)]):
            index = np.flatnonzero(held_out == (family == own))
            panel.plot(index + 1, values[index], marker, ms=2, color=colour, label=titles[family])
        panel.set(title=SCORES[score] if own == 0 else "", xlabel="sequence" if own else "")
        if column == 0:
            name = titles[own].partition(" (stand-in")[0]
            panel.set_ylabel(f"−log P in the landscape\nof {name}", fontsize=6.5)
