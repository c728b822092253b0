"""`landscape`: collective modes and pairwise interaction information of a family."""

from typing import Any

import numpy as np
import xarray as xr

from spinfer.errors import require_count
from spinfer.landscapes.fixed_point import Landscape, solve
from spinfer.landscapes.interactions import (
    interaction_information,
    minimal_connected_graph,
    shuffle_columns,
)
from spinfer.landscapes.modes import flat_directions
from spinfer.landscapes.scores import entropies, high_entropy, sequence_scores
from spinfer.machine import require_memory, thread_limit
from spinfer.readers.alignments import filter_gaps
from spinfer.readers.api import read_states
from spinfer.readers.queries import read_queries
from spinfer.samples import Samples
from spinfer.streams import stream
from spinfer.variables import variable

UNDER_HALF = float(np.nextafter(0.5, 0))


def landscape(
    data: Any,
    skepticism: float = 0.005,
    *,
    modes: int = 20,
    conservation: float = 0.95,
    shuffles: int = 0,
    queries: Any = None,
    seed: int = 0,
    threads: int | None = None,
    **reading: Any,
) -> xr.Dataset:
    """The pattern landscape of Striegel et al. (arXiv:1308.3474), for any alphabet.

    The result has each sample's `weight`; the flattest modes' `eigenvalue`, `direction` and
    `entropy_change`; and `pii` and `linked` for pairs. Its `i` and `j` are the input's columns
    that are under `conservation`. `shuffles` adds `shuffled_eigenvalue`, and `queries`, in the
    same columns as the data, add `literal_score` and `profile_score`. A skepticism of 0 gives PCA
    and plain mutual information. Other options go to `spinfer.read`.
    """
    modes, shuffles = require_count("modes", modes), require_count("shuffles", shuffles, least=0)
    samples = read_states(data, **reading)
    if "max_column_gaps" not in reading:
        samples = usual_columns(samples)
    size = 4 * samples.states.size + 60 * samples.n**2
    require_memory(size, f"a landscape of {samples.n:,} positions")
    strangers = None if queries is None else read_queries(queries, samples, reading)

    with thread_limit(threads):
        fit = solve(samples, skepticism, conservation)
        result = _dataset(samples.variables(fit.kept), fit, modes)
        controls = np.full((shuffles, result.sizes["mode"]), np.nan)
        for index, control in enumerate(controls):
            shuffled = shuffle_columns(samples, stream(seed, "shuffle", index=index))
            found = flat_directions(solve(shuffled, skepticism, conservation), len(control))[0]
            control[: len(found)] = found
    if shuffles:
        meaning = "curvature after shuffling columns"
        result["shuffled_eigenvalue"] = variable("shuffle mode", controls, meaning)
    if strangers is not None:
        result.coords["query"] = strangers.names
        for name, score in sequence_scores(fit, strangers.states).items():
            meaning = f"{name} score; lower fits better"
            result[f"{name}_score"] = variable("query", score, meaning, "nat")

    notes, effective = list(samples.notes), 1 / (fit.weights**2).sum()
    if dropped := (~fit.kept).sum():
        notes.append(f"dropped {dropped} positions at least {conservation:.0%} conserved")
    if effective < 0.1 * samples.count:
        warning = f"warning: the weights rest on about {effective:.0f} samples"
        notes.append(f"{warning}; lower the skepticism")
    return result.assign_attrs(
        skepticism=skepticism,
        conservation=conservation,
        iterations=fit.iterations,
        damping=fit.damping,
        seed=seed,
        samples=samples.count,
        effective_samples=effective,
        notes="\n".join(notes),
    )


def usual_columns(samples: Samples) -> Samples:
    """An alignment's reference columns, or else those under half gaps."""
    if samples.has_gap and samples.residues is None:
        return filter_gaps(samples, UNDER_HALF, 1)
    return samples


def _dataset(kept: Samples, fit: Landscape, modes: int) -> xr.Dataset:
    eigenvalues, vectors = flat_directions(fit, modes)
    directions, high = fit.one_hot.table(vectors), high_entropy(fit)
    change = -(directions * np.log(np.maximum(fit.frequency_table, 1e-300))).sum(axis=-1)
    pii = interaction_information(kept, fit.weights)
    linked = minimal_connected_graph(pii, high)
    variables = {
        "weight": variable("sample", fit.weights, "weight at the fixed point"),
        "eigenvalue": variable("mode", eigenvalues, "curvature of the landscape"),
        "direction": variable("mode i a", directions, "change of frequency along the mode"),
        "entropy_change": variable("mode i", change, "change of entropy along the mode", "nat"),
        "frequency": variable("i a", fit.frequency_table, "weighted frequency"),
        "entropy": variable("i", entropies(fit), "entropy", "nat"),
        "high_entropy": variable("i", high, "whether the entropy is above the median"),
        "pii": variable("i j", pii, "pairwise interaction information", "log10 nat"),
        "linked": variable("i j", linked, "whether the minimal connected graph has the link"),
    }
    result = xr.Dataset(variables, kept.coordinates("i") | kept.coordinates("j"))
    return result.assign_coords(mode=np.arange(1, len(eigenvalues) + 1), a=list(kept.alphabet))
