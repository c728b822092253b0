"""The descent of t-SNE (van der Maaten and Hinton, JMLR 9, 2579, 2008)."""

from functools import cache
from typing import NamedTuple

import numpy as np

from spinfer.embedding.forces import Band, Forces, combine_parts, sum_part
from spinfer.jit import Compiled, inlined, kernel
from spinfer.lockstep import fetch_and_add, wait_until
from spinfer.machine import in_parallel, progress, thread_count
from spinfer.vector_math import aligned_zeros, f32

EARLY_ITERATIONS, ITERATIONS = 250, 1000
STRIDE = 50  # iterations between returns to Python


def descend(
    forces: Forces,
    start: np.ndarray,
    exaggeration: float,
    learning_rate: float,
    gradient: str = "true",
) -> tuple[np.ndarray, float]:
    """The embedding and its KL divergence, on scikit-learn's schedule."""
    descent, left = Descent(forces, start, gradient), ITERATIONS
    for _ in progress(range(EARLY_ITERATIONS // STRIDE), "exaggerating"):
        descent.advance(STRIDE, exaggeration, 0.5, learning_rate)
        left -= STRIDE
        if descent.has_stalled():  # a map can shrink to a point; stop while it still has a shape
            break
    descent.come_to_rest()
    for _ in progress(range(left // STRIDE), "embedding"):
        descent.advance(STRIDE, 1, 0.8, learning_rate)
    return descent.coordinates(), descent.divergence()


class State(NamedTuple):
    """The first four have one padded row per dimension, and the rest one entry per part."""

    points: np.ndarray
    gradient: np.ndarray
    velocity: np.ndarray
    gains: np.ndarray
    sums: np.ndarray
    totals: np.ndarray


class Descent:
    def __init__(self, forces: Forces, start: np.ndarray, gradient: str = "true") -> None:
        d, parts = start.shape[1], len(forces.band.parts) - 1
        rows = aligned_zeros((4 + 3 * parts) * d * forces.width).reshape(-1, d, forces.width)
        sums = rows[4:].reshape(parts, 3, d, -1)
        self._forces = forces
        self._state = State(rows[0], rows[1], rows[2], rows[3], sums, np.zeros(parts))
        self._state.points[:, : forces.n] = start[forces.order].T
        self._iterate = _iteration_kernel(d, gradient == "true" or d < 3)
        self.come_to_rest()

    def advance(self, iterations: int, exaggeration: float, momentum: float, rate: float) -> None:
        counters = np.zeros((3, 16), np.int64)  # each on its own cache line
        settings = iterations, float(exaggeration), f32(momentum), f32(rate)
        in_parallel(
            lambda _: self._iterate(self._forces.band, self._state, counters, *settings),
            range(min(thread_count(), len(self._state.totals))),
        )

    def come_to_rest(self) -> None:
        self._state.velocity[:], self._state.gains[:] = 0, 1

    def has_stalled(self) -> bool:
        scaled = self._in_order(self._state.gains * self._state.gradient)
        return bool((scaled**2).sum() <= 1e-14)

    def coordinates(self) -> np.ndarray:
        return self._in_order(self._state.points)

    def gradient(self) -> np.ndarray:
        self._sum_in_place()
        return self._in_order(self._state.gradient)

    def divergence(self) -> float:
        """KL(P ‖ Q)."""
        self._sum_in_place()
        (i, j, p), points = self._forces.pairs, self._state.points
        alpha, squared = max(len(points) - 1, 1), sum((row[i] - row[j]) ** 2 for row in points)
        surprise = np.log(p) + (alpha + 1) / 2 * np.log1p(squared / alpha)
        return float(2 * (p * surprise).sum(dtype=float) + np.log(2 * self._state.totals.sum()))

    def _sum_in_place(self) -> None:
        self.advance(1, exaggeration=1, momentum=0, rate=0)

    def _in_order(self, rows: np.ndarray) -> np.ndarray:
        return rows[:, np.argsort(self._forces.order)].T.astype(float)


@cache
def _iteration_kernel(d: int, true_gradient: bool) -> Compiled:
    def iterate(
        band: Band,
        state: State,
        counters: np.ndarray,
        iterations: int,
        exaggeration: float,
        momentum: f32,
        rate: f32,
    ) -> None:
        """Any number of threads claim parts in turn. The last to finish moves the points."""
        claimed, finished, moves, parts = counters[0], counters[1], counters[2], len(state.totals)
        while True:
            iteration, part = divmod(fetch_and_add(claimed, 1), parts)
            if iteration >= iterations:
                return
            wait_until(moves, iteration)
            sums = state.sums[part]
            state.totals[part] = sum_part(band, part, state.points, sums, d, true_gradient)
            if fetch_and_add(finished, 1) % parts == parts - 1:
                combine_parts(state.sums, state.totals, exaggeration, state.gradient)
                _move(state, len(band.first), momentum, rate)
                fetch_and_add(moves, 1)

    return kernel(iterate, d, true_gradient)


@inlined
def _move(state: State, n: int, momentum: f32, rate: f32) -> None:
    """One step with momentum and adaptive gains, then back to the centre."""
    for k in range(len(state.points)):
        place, slope = state.points[k], state.gradient[k]
        speed, gain, total = state.velocity[k], state.gains[k], f32(0)
        for i in range(n):
            steady = slope[i] * speed[i] < 0
            gain[i] = gain[i] + f32(0.2) if steady else max(gain[i] * f32(0.8), f32(0.01))
            speed[i] = momentum * speed[i] - rate * (gain[i] * slope[i])
            place[i] += speed[i]
            total += place[i]
        for i in range(n):
            place[i] -= total / f32(n)
