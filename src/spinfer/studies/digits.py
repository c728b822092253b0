"""The landscape of one handwritten digit, with the controls that the claims need."""

import numpy as np
import xarray as xr
from scipy.spatial.distance import cdist

from spinfer.errors import require
from spinfer.evaluation.roc import area_under_curve
from spinfer.gather import at
from spinfer.landscapes.api import landscape
from spinfer.landscapes.fixed_point import converges_undamped, solve
from spinfer.landscapes.scores import sequence_scores
from spinfer.readers.digits import SIDE, encode, read_digits
from spinfer.samples import Samples
from spinfer.studies.baseline import TOP_MODES, against_baseline
from spinfer.studies.entries import Entry, described, files_of
from spinfer.variables import variable

EXAMPLES = 25
SHOWN = ["eigenvalue", "shuffled_eigenvalue", "entropy", "entropy_change", "high_entropy", "pii"]
GRID = np.indices((SIDE - 1, SIDE - 1)).reshape(2, -1).T
POSITIONS = np.arange(1, len(GRID) + 1)
# The paper's checks of robustness, and a skepticism far beyond its range.
OTHER_SKEPTICISM, OTHER_CONSERVATION, LARGE_SKEPTICISM = 0.007, 0.99, 1.0
LONG_LINK = 5  # pixels


def digit_landscape(
    seed: int,
    digit: int,
    entry: Entry,
    test_entry: Entry | None,
    skepticism: float,
    scoring_skepticism: float,
    conservation: float,
    modes: int,
    pii_threshold: float,
) -> xr.Dataset:
    all_images, labels = read_digits(files_of(entry))
    images = all_images[labels == digit]
    require(len(images) >= EXAMPLES, f"{entry['label']} has under {EXAMPLES} images of {digit}")
    samples = encode(images)
    result = landscape(
        samples, skepticism, conservation=conservation, modes=modes, shuffles=1, seed=seed
    )

    training, test = images, test_entry and read_digits(files_of(test_entry))
    if not test:
        held_out = np.arange(len(labels)) % 5 == 0
        training = all_images[~held_out & (labels == digit)]
        test = all_images[held_out], labels[held_out]
    fit = solve(encode(training), scoring_skepticism, conservation)
    scores = sequence_scores(fit, encode(test[0]).states)
    separation = [area_under_curve(-score, test[1] == digit) for score in scores.values()]

    shown = result[SHOWN].drop_attrs(deep=False)
    shown["pii"] = shown["pii"].astype(np.float32)
    shown["high_entropy"] = shown["high_entropy"].astype(float)
    shown = shown.reindex(i=POSITIONS, j=POSITIONS)
    shown.update(_links(result, pii_threshold) | _controls(result, samples, images))
    shown["examples"] = variable("example row column", images[:EXAMPLES], "grey level")
    shown["symbols"] = variable("i", samples.states[0], "symbol of the first example")
    shown["separation"] = variable("score", separation, "AUC of this digit against the rest")
    shown = shown.assign_coords(score=list(scores), top_mode=np.arange(1, TOP_MODES + 1))
    return at(shown, digit=digit).assign_attrs(described(entry), pii_threshold=pii_threshold)


def _controls(result: xr.Dataset, samples: Samples, images: np.ndarray) -> dict[str, xr.Variable]:
    """How the fit behaved, and how its modes answer to other settings."""
    skepticism, conservation = result.attrs["skepticism"], result.attrs["conservation"]
    baseline = landscape(samples, 0, conservation=conservation, modes=TOP_MODES)
    other_m = landscape(samples, OTHER_SKEPTICISM, conservation=conservation, modes=TOP_MODES)
    other_cutoff = landscape(samples, skepticism, conservation=OTHER_CONSERVATION, modes=TOP_MODES)

    projections = _projections(result, samples)
    both = zip(projections, _projections(other_cutoff, samples), strict=True)
    agreement = [abs(np.corrcoef(*pair)[0, 1]) for pair in both]
    slant = _slant_correlation(images, projections)
    share = result.attrs["effective_samples"] / samples.count
    converges = int(converges_undamped(samples, LARGE_SKEPTICISM, conservation))
    to_pca, to_other = _cosines(result, baseline), _cosines(result, other_m)
    return against_baseline(result, baseline) | {
        "effective_share": variable("", share, "effective share of the images"),
        "converges_when_large": variable(
            "", converges, "whether plain iteration converges at M = 1"
        ),
        "pca_cosine": variable("top_mode", to_pca, "cosine with the mode at M = 0"),
        "skepticism_cosine": variable("top_mode", to_other, "cosine with the mode at M = 0.007"),
        "cutoff_correlation": variable(
            "top_mode", agreement, "correlation of projections with those at a 99% cutoff"
        ),
        "slant_correlation": variable("", slant, "multiple correlation of three modes with slant"),
    }


def _cosines(first: xr.Dataset, second: xr.Dataset) -> np.ndarray:
    return np.abs(xr.dot(first["direction"], second["direction"], dim=["i", "a"]).values)


def _projections(result: xr.Dataset, samples: Samples) -> np.ndarray:
    """Each image's coordinate along the first modes."""
    states = samples.states[:, result["i"].values - 1]
    return result["direction"].values[:TOP_MODES, np.arange(states.shape[1]), states].sum(axis=-1)


def _slant_correlation(images: np.ndarray, projections: np.ndarray) -> float:
    """Slant is −cov(x, y)/var(y) of an image's grey mass."""
    mass = images.reshape(len(images), -1) / images.sum(axis=(1, 2))[:, None]
    y, x = np.indices((SIDE, SIDE)).reshape(2, -1)
    slant = -(mass @ (x * y) - (mass @ x) * (mass @ y)) / (mass @ y**2 - (mass @ y) ** 2)
    design = np.column_stack([np.ones(len(images)), projections.T])
    return float(np.corrcoef(design @ np.linalg.lstsq(design, slant)[0], slant)[0, 1])


def _links(result: xr.Dataset, threshold: float) -> dict[str, xr.Variable]:
    positions, high = result["i"].values, result["high_entropy"].values
    places, pii = GRID[positions - 1], result["pii"].fillna(-np.inf).values
    partner = np.full(len(GRID), np.nan)
    partner[positions[high] - 1] = positions[np.where(high, pii, -np.inf).argmax(axis=1)[high]]

    distance, overlap = cdist(places, places), cdist(places, places, "chebyshev") <= 1
    near = distance[np.arange(len(pii)), np.where(overlap, -np.inf, pii).argmax(axis=1)] <= 3
    strong, long = pii > threshold, distance > LONG_LINK
    before, after = long[strong].mean(), long[strong & np.outer(high, high)].mean()
    return {
        "strongest_partner": variable(
            "i", partner, "high-entropy position with the strongest link"
        ),
        "near_partner_share": variable(
            "",
            near.mean(),
            "share of positions whose best non-overlapping partner is within 3 pixels",
        ),
        "long_link_share": variable("", before, "share of strong links that span over 5 pixels"),
        "filtered_long_link_share": variable("", after, "the same among high-entropy positions"),
    }
