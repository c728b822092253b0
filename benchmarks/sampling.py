"""The samplers, against Gibbs sweeps of dwave-samplers on the same graph."""

from functools import partial
from importlib.util import find_spec

import numpy as np
from timing import Row, seconds

from spinfer import sample_ising
from spinfer.machine import in_parallel
from spinfer.models.model import build_model
from spinfer.sampling.hamiltonian import Hamiltonian
from spinfer.sampling.heat_bath import HeatBath
from spinfer.sampling.tempering import GROUPS, LANES

N, DEGREE, SWEEPS = 400, 40, 400


def gibbs_sweep(model, temperature):
    if not find_spec("dwave"):
        return None
    from dimod import BinaryQuadraticModel
    from dwave.samplers import SimulatedAnnealingSampler

    energy = BinaryQuadraticModel(np.zeros(N), -np.triu(model.couplings.toarray()), 0, "SPIN")
    schedule = {"beta_schedule_type": "custom", "beta_schedule": np.full(30_000, 1 / temperature)}
    sample = partial(SimulatedAnnealingSampler().sample, proposal_acceptance_criteria="Gibbs")
    return seconds(lambda: sample(energy, **schedule))[0] / 30_000


def exact(reduced, target):
    model = build_model("erdos_renyi", N, DEGREE)
    ours = seconds(lambda: sample_ising(model.couplings, reduced * model.tc, 5000))[0] / 5000
    sweep = gibbs_sweep(model, reduced * model.tc)
    note = f"costs {ours / sweep:.1f} sweeps" if sweep else ""
    work = f"One exact sample at {reduced} Tc"
    return Row(work, ours, f"{target} dwave sweeps", sweep and target * sweep, note)


def heat_bath(couplings, name):
    model = build_model("erdos_renyi", N, DEGREE, couplings=couplings)
    bath = HeatBath(Hamiltonian(2 * model.couplings / model.tc, np.zeros((N, 2))))
    groups = [
        (np.zeros((N, LANES), np.uint8), np.ones(LANES, np.float32), np.zeros(LANES), key, SWEEPS)
        for key in range(GROUPS)
    ]
    ours = seconds(lambda: in_parallel(lambda group: bath.sweep(*group), groups))[0]
    sweep, updates = gibbs_sweep(model, model.tc), GROUPS * LANES * SWEEPS * N
    return Row(f"One heat-bath update, {name}, at Tc", ours / updates, "dwave", sweep and sweep / N)


def rows():
    return [
        exact(1, 20),
        exact(0.7, 36),
        heat_bath("plus_minus", "±J"),
        heat_bath("gaussian", "real J"),
    ]
