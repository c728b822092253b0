"""The pseudolikelihood of an Ising model and its gradient, by matrix products."""

import numpy as np

from spinfer.jit import kernel
from spinfer.machine import in_parallel, spans
from spinfer.samples import Samples
from spinfer.triangles import mirrored
from spinfer.vector_math import exp32, f32

BLOCK, WIDTH = 2048, 256  # the samples and variables whose logits are held at once


class IsingObjective:
    """Parameters are one vector: n fields, then one coupling for each pair i > j in turn.

    Each is the length of its part of the zero-sum Potts model, √2 h and 2J, so that the two
    models have the same penalties. Spins are centred, which decouples fields from couplings.
    """

    def __init__(self, samples: Samples, singles: np.ndarray, penalty: float) -> None:
        self.n, self.penalty = samples.n, penalty
        self._states, self._weights = samples.by_sample, samples.row_weights.astype(f32)
        self._centred = np.subtract(samples.by_sample, singles[:, 1], dtype=f32)  # half of σ − m
        self._below = np.tri(self.n, k=-1, dtype=bool)
        self._matrix, self._slopes = np.zeros((2, self.n, self.n), f32)
        self._variance, self._count = singles.prod(axis=1).astype(f32), samples.effective_count
        self.independent = np.log(singles[:, 1] / singles[:, 0]) / 2**0.5

    def curvature(self) -> np.ndarray:
        """The Hessian's diagonal where variables are independent, without the penalties."""
        pairs = 8 * np.outer(self._variance, self._variance)[self._below]
        return np.append(2 * self._variance, pairs) * f32(self._count)

    def model(self, parameters: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Each variable's logits among average neighbours, and the couplings."""
        logits = np.outer(parameters[: self.n], [-1, 1]) / 2**0.5
        return logits, self._square(parameters).astype(float) / 2

    def __call__(self, parameters: np.ndarray) -> tuple[float, np.ndarray]:
        matrix, fields = self._square(parameters), parameters[: self.n] * f32(2**0.5)
        field_slopes, slopes = np.zeros(self.n), self._slopes

        def conditionals(own: slice) -> float:
            loss, slopes[own] = 0.0, 0
            for rows in spans(len(self._states), BLOCK):
                logits = self._centred[rows] @ matrix[own].T
                seen = self._states[rows], self._weights[rows], own.start
                loss += _residuals(*seen, fields, logits, field_slopes)
                slopes[own] += logits.T @ self._centred[rows]
            return loss

        loss = sum(in_parallel(conditionals, spans(self.n, min(WIDTH, -(-self.n // 2)))))
        couplings = parameters[self.n :]
        coupling_slopes = 2 * (slopes + slopes.T)[self._below] + f32(2 * self.penalty) * couplings
        gradient = np.concatenate([2**0.5 * field_slopes, coupling_slopes], dtype=f32)
        return loss + self.penalty * float(np.square(couplings).sum(dtype=float)), gradient

    def _square(self, parameters: np.ndarray) -> np.ndarray:
        self._matrix[self._below] = parameters[self.n :]
        return mirrored(self._matrix)


@kernel
def _residuals(
    states: np.ndarray,
    weights: np.ndarray,
    start: int,
    fields: np.ndarray,
    logits: np.ndarray,
    totals: np.ndarray,
) -> float:
    """Turn half-logits into weighted residuals, add those to `totals`, and return the loss."""
    loss, width = 0.0, logits.shape[1]
    own_fields, sums = fields[start : start + width], np.zeros(width, f32)
    for s, weight in enumerate(weights):
        row, seen, linear, product = logits[s], states[s, start : start + width], f32(0), 1.0
        for i in range(width):
            logit = f32(2) * row[i] + own_fields[i]
            odds = exp32(-abs(logit))
            row[i] = weight * ((f32(1) if logit > 0 else odds) / (f32(1) + odds) - f32(seen[i]))
            sums[i] += row[i]
            linear += max(logit, f32(0)) - logit * f32(seen[i])
            product *= 1.0 + odds
        loss += weight * (linear + np.log(product))
    totals[start : start + width] += sums
    return loss
