"""Regularised pseudolikelihood maximisation."""

import numpy as np

from spinfer.errors import require, require_count
from spinfer.inference.inversion import remove_mean_field, require_room
from spinfer.inference.lbfgs import minimise
from spinfer.inference.method import METHODS, Fit
from spinfer.inference.plm_ising import IsingObjective
from spinfer.inference.plm_potts import WIDTH, PottsObjective
from spinfer.inference.preconditioner import Preconditioner
from spinfer.inference.ranking import rank
from spinfer.machine import serial_blas
from spinfer.samples import Samples
from spinfer.statistics import frequencies

FIELD_PENALTY = 0.01


@METHODS.register("plm", "Ekeberg et al., Phys. Rev. E 87, 012707 (2013)")
def plm(
    samples: Samples,
    penalty: float | None = None,
    iterations: int = 200,
    tolerance: float = 1e-3,
    ranking: str | None = None,
    apc: bool | None = None,
) -> Fit:
    """Maximise Σ_samples weight · Σ_i log P(s_i | the rest) − `penalty` · Σ J², with J symmetric.

    The default penalty, 0.005 (q − 1)(n − 1), is that of plmc's protein example. A weak penalty
    holds the fields near those of independent variables, so that unseen states stay finite.
    """
    n, q, count = samples.n, samples.q, samples.effective_count
    penalty = 0.005 * (q - 1) * (n - 1) if penalty is None else penalty
    require(0 < penalty < np.inf, f"penalty must be positive, not {penalty}")
    require(q <= WIDTH, f"plm takes at most {WIDTH} states")
    iterations = require_count("iterations", iterations)
    require_room(samples, *((20, 5) if q == 2 else (34, 30)))
    singles = (count * frequencies(samples) + 0.1 / q) / (count + 0.1)
    likelihood = (IsingObjective if q == 2 else PottsObjective)(samples, singles, penalty)
    size = len(likelihood.independent)  # the fields come first

    def objective(parameters: np.ndarray) -> tuple[float, np.ndarray]:
        loss, gradient = likelihood(parameters)
        shift = parameters[:size] - likelihood.independent
        gradient[:size] += 2 * FIELD_PENALTY * shift
        return loss + FIELD_PENALTY * shift @ shift, gradient

    def negligible(parameters: np.ndarray) -> float:
        """A loss this near its minimum would put the couplings within √tolerance of theirs."""
        return tolerance * penalty * float(parameters[size:] @ parameters[size:])

    curvature = likelihood.curvature()
    curvature[:size] += 1
    curvature[size:] += 2 * penalty
    start = np.zeros_like(curvature)
    start[:size] = likelihood.independent
    with serial_blas():
        precondition = Preconditioner(samples, singles, penalty, curvature)
        del curvature
        best, taken, converged = minimise(objective, start, precondition, negligible, iterations)
        logits, couplings = likelihood.model(best)
    fields = remove_mean_field(logits, couplings, singles)
    report = {"penalty": penalty, "iterations": taken, "converged": int(converged)}
    return rank(samples, couplings, fields, singles, ranking, apc, **report)
