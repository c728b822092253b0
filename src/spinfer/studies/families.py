"""The landscape of a protein family, with its controls, on its structures."""

from collections.abc import Sequence
from functools import partial
from itertools import product

import numpy as np
import xarray as xr
from scipy.stats import spearmanr

from spinfer.gather import at, combine
from spinfer.landscapes.api import landscape, usual_columns
from spinfer.landscapes.fixed_point import solve
from spinfer.landscapes.interactions import minimal_connected_graph, shuffle_columns
from spinfer.landscapes.modes import flat_directions
from spinfer.readers.residues import Match, match_structure
from spinfer.samples import Samples
from spinfer.streams import stream
from spinfer.studies.baseline import against_baseline
from spinfer.studies.entries import Entry, described, files_of, read_family, title
from spinfer.studies.on_structure import describe_residues, per_residue
from spinfer.variables import variable


def family_landscape(
    seed: int,
    alignments: list[Entry],
    structures: list[Entry],
    skepticism: float,
    conservation: float,
    modes: int,
    shuffles: int,
    subsample_sizes: Sequence[int] = (),
    subsample_replicates: int = 0,
    regions: dict[str, list[int]] | None = None,
) -> xr.Dataset:
    """Spectra of every alignment; modes, PII and subsamples of the first."""
    fit = partial(landscape, skepticism=skepticism, conservation=conservation, modes=modes)
    fit = partial(fit, seed=seed, max_column_gaps=1)  # the columns are chosen once, below
    families = [usual_columns(read_family(entry)) for entry in alignments]
    results = [fit(family, shuffles=shuffles) for family in families]
    family, result, parts = families[0], results[0], []
    for number, (entry, found) in enumerate(zip(alignments, results, strict=True), 1):
        parts.append(at(_spectra(entry, found), alignment=number))

    sizes = [size for size in subsample_sizes if size < family.count]
    for size, replicate in product(sizes, range(subsample_replicates)):
        rng = stream(seed, "subsample", size=size, replicate=replicate)
        subsample = family.rows(rng.choice(family.count, size, replace=False))
        spectrum = flat_directions(solve(subsample, skepticism, conservation), modes)[0]
        part = xr.Dataset(coords={"mode": np.arange(1, len(spectrum) + 1)})
        part["subsample_eigenvalue"] = variable("mode", spectrum, "curvature for a subsample")
        parts.append(at(part, depth=size, replicate=replicate))

    shuffled = fit(shuffle_columns(family, stream(seed, "shuffle", index=0)))
    matches = [_match(family, entry) for entry in structures]
    for number, (entry, match) in enumerate(zip(structures, matches, strict=True), 1):
        part = describe_residues(match, family, result, shuffled, regions or {})
        part["structure_title"] = variable("", title(entry), "name of the structure")
        parts.append(at(part, structure=number))

    # Two alignments are compared through the first structure; one is split in half.
    if len(families) > 1:
        second = _match(families[1], structures[0]), families[1], results[1]
        compared = [(matches[0], family, result), second]
    else:
        halves = np.array_split(stream(seed, "halves").permutation(family.count), 2)
        compared = [(matches[0], family, fit(family.rows(half))) for half in halves]
    parts.append(
        _links(result, fit(family, skepticism=0)).assign(pii_agreement=_agreement(compared))
    )

    combined = combine(parts).drop_attrs(deep=False)
    is_barrel = int(alignments[0].get("is_barrel", True))
    return combined.assign_attrs(described(*alignments, *structures), is_barrel=is_barrel)


def _match(samples: Samples, entry: Entry) -> Match:
    return match_structure(samples, files_of(entry)[0], entry.get("chain"), use_reference=False)


def _spectra(entry: Entry, result: xr.Dataset) -> xr.Dataset:
    return result[["eigenvalue", "shuffled_eigenvalue"]].assign(
        alignment_title=variable("", title(entry), "name of the alignment"),
        sequences=variable("", result.attrs["samples"], "number of sequences"),
    )


def _links(result: xr.Dataset, baseline: xr.Dataset) -> xr.Dataset:
    links = result[["pii", "linked", "entropy", "high_entropy"]].reset_coords(drop=True)
    linked = minimal_connected_graph(result["pii"].values, np.ones(result.sizes["i"], bool))
    meaning = "whether the minimal connected graph of all positions has the link"
    links["linked_all"] = variable("i j", linked, meaning)
    meaning = "curvature at M = 0, from plain PCA"
    links["baseline_eigenvalue"] = baseline["eigenvalue"].assign_attrs(long_name=meaning)
    return links.assign(against_baseline(result, baseline))


def _agreement(compared: list[tuple[Match, Samples, xr.Dataset]]) -> xr.Variable:
    first, second = (
        per_residue(match, samples, result["pii"], "i", "j") for match, samples, result in compared
    )
    shared = np.triu(np.isfinite(first + second), 1)
    meaning = "Spearman correlation of PII between two alignments, or two halves of one"
    return variable("", spearmanr(first[shared], second[shared])[0], meaning)
