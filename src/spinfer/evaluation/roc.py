"""ROC analysis of scores against known interactions."""

import numpy as np

from spinfer.uncertainty import DRAWS

GROUPS = 128


class PairBootstrap:
    """AUCs with a bootstrap over pairs.

    Pairs are dealt at random into groups, and the groups are resampled. Wins between groups are
    counted once, so a draw costs nothing. All scores share the draws, so differences are paired.
    """

    def __init__(self, truth: np.ndarray, rng: np.random.Generator) -> None:
        groups = min(GROUPS, truth.sum(), (~truth).sum())
        self._positives = rng.permutation(np.flatnonzero(truth))
        self._negatives = np.array_split(rng.permutation(np.flatnonzero(~truth)), groups)
        self._group_of = np.arange(len(self._positives)) % groups
        draws = rng.multinomial(groups, np.full(groups, 1 / groups), (2, DRAWS))
        self._weights = np.concatenate([np.ones((2, 1, groups)), draws], axis=1)

    def auc(self, scores: np.ndarray) -> tuple[float, np.ndarray]:
        """The area under the ROC curve, with ties counted as half, and its bootstrap draws."""
        order = np.argsort(scores[self._positives])
        positives, group_of = scores[self._positives][order], self._group_of[order]
        wins = np.array(
            [np.bincount(group_of, _beaten(positives, scores[group])) for group in self._negatives]
        )
        positive_weights, negative_weights = self._weights
        contests = positive_weights @ np.bincount(group_of)
        contests *= negative_weights @ list(map(len, self._negatives))
        areas = (negative_weights @ wins * positive_weights).sum(axis=1) / contests
        return float(areas[0]), areas[1:]


def roc_curve(scores: np.ndarray, truth: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """False and true positive rates of `scores ≥ threshold`, and the thresholds, descending."""
    thresholds = np.unique(scores)[::-1]

    def rate(side: np.ndarray) -> np.ndarray:
        return 1 - np.searchsorted(np.sort(scores[side]), thresholds) / side.sum()

    return rate(~truth), rate(truth), thresholds


def closest_to_ideal(false: np.ndarray, true: np.ndarray) -> int:
    """The point of a ROC curve nearest to (0, 1)."""
    return int(np.argmin(false**2 + (1 - true) ** 2))


def area_under_curve(scores: np.ndarray, truth: np.ndarray) -> float:
    """The chance that a positive outscores a negative, with ties counted as half."""
    return float(_beaten(scores[truth], scores[~truth]).mean() / (~truth).sum())


def _beaten(positives: np.ndarray, negatives: np.ndarray) -> np.ndarray:
    ordered = np.sort(negatives)
    return (ordered.searchsorted(positives) + ordered.searchsorted(positives, "right")) / 2
