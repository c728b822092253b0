"""Preconditioned L-BFGS in single precision. SciPy's takes double the memory and no preconditioner,
which matters with millions of couplings."""

from collections import deque
from collections.abc import Callable

import numpy as np
from scipy.linalg.blas import saxpy, sdot

from spinfer.machine import progress

HISTORY = 4


def minimise(
    objective: Callable[[np.ndarray], tuple[float, np.ndarray]],
    x: np.ndarray,
    precondition: Callable[[np.ndarray], None],
    negligible: Callable[[np.ndarray], float],
    iterations: int,
) -> tuple[np.ndarray, int, bool]:
    """The minimum of a convex function, the iterations taken, and whether they converged.

    They have when three iterations together gain under `negligible(x)`. `precondition` applies
    a guess at the inverse Hessian, in place.
    """
    loss, gradient = objective(x)
    losses = [loss]
    history: deque[tuple[np.ndarray, np.ndarray, float]] = deque(maxlen=HISTORY)
    scale = 0.1
    for iteration in progress(range(1, iterations + 1), "fitting"):
        step, weights = -gradient, []
        for moved, changed, curvature in reversed(history):
            weights.append(sdot(moved, step) / curvature)
            saxpy(changed, step, a=-weights[-1])
        precondition(step)
        step *= scale
        for (moved, changed, curvature), weight in zip(history, reversed(weights), strict=True):
            saxpy(moved, step, a=weight - sdot(changed, step) / curvature)

        slope = sdot(gradient, step)
        while True:
            if -slope <= 1e-8 * abs(loss):  # what is left to gain is below rounding
                return x, iteration, True
            trial = x + step
            new_loss, new_gradient = objective(trial)
            if new_loss <= loss + 1e-4 * slope:
                break
            shrink = max(0.1, -slope / (2 * (new_loss - loss - slope)))
            step *= shrink
            slope *= shrink

        changed = np.subtract(new_gradient, gradient, out=gradient)
        if (curvature := sdot(step, changed)) > 0:
            history.append((step, changed, curvature))
            np.copyto(x, changed)  # the old point's memory is free
            precondition(x)
            scale = curvature / sdot(changed, x)
        x, loss, gradient = trial, new_loss, new_gradient
        losses.append(loss)
        if iteration > 3 and losses[-4] - loss < negligible(x):
            return x, iteration, True
    return x, iterations, False
