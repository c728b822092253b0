"""Tell two subfamilies apart by their landscapes."""

import numpy as np
import xarray as xr

from spinfer.errors import require
from spinfer.evaluation.roc import area_under_curve
from spinfer.gather import at, combine
from spinfer.landscapes.fixed_point import solve
from spinfer.landscapes.scores import sequence_scores
from spinfer.readers.common_columns import on_common_columns
from spinfer.streams import stream
from spinfer.studies.entries import Entry, described, read_family, title
from spinfer.variables import variable

SPLITS = 10


def score_subfamilies(
    seed: int, entries: list[Entry], scoring_skepticism: float, conservation: float, held_out: int
) -> xr.Dataset:
    """In each one's landscape: its held-out sequences first, then all of the other's."""
    families = [read_family(entry) for entry in entries]
    same_columns = np.array_equal(families[0].column_numbers, families[1].column_numbers)
    if not same_columns or any(entry.get("realign") for entry in entries):
        families = list(on_common_columns(*families))
    parts = []
    for index, (own, other) in enumerate([families, families[::-1]]):
        label = entries[index]["label"]
        require(own.count >= held_out + 2, f"{label} has too few sequences to hold out {held_out}")
        for replicate in range(SPLITS):
            rng = stream(seed, "held out", subfamily=index, replicate=replicate)
            test, training = np.split(rng.permutation(own.count), [held_out])
            columns = (own.states[training] == 0).mean(axis=0) < 0.5
            fit = solve(own.rows(training).variables(columns), scoring_skepticism, conservation)
            queries = np.vstack([own.states[test], other.states])[:, columns]
            part = _separation(sequence_scores(fit, queries), np.arange(len(queries)) < held_out)
            parts.append(at(part, subfamily=index + 1, replicate=replicate))
    titles = variable("subfamily", [title(entry) for entry in entries], "name of the subfamily")
    return combine(parts).assign(title=titles).assign_attrs(described(*entries), held_out=held_out)


def _separation(scores: dict[str, np.ndarray], is_own: np.ndarray) -> xr.Dataset:
    values = list(scores.values())
    auc = [area_under_curve(-score, is_own) for score in values]
    return xr.Dataset(coords={"score": list(scores)}).assign(
        sequence_score=variable("score sequence", values, "score; lower fits better", "nat"),
        separation=variable("score", auc, "AUC of the own subfamily against the other"),
    )
