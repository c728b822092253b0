"""Inputs of any size."""

import numpy as np

from spinfer.models.model import build_model
from spinfer.samples import Samples
from spinfer.sampling.models import sample_model
from spinfer.studies.scrambled import Scrambler


def family(count, length):
    """Forty random ancestors, each copied with 40% of its residues changed."""
    rng = np.random.default_rng(0)
    states = rng.integers(21, size=(40, length), dtype=np.uint8)[rng.integers(40, size=count)]
    changed = rng.random(states.shape) < 0.4
    states[changed] = rng.integers(21, size=changed.sum())
    return Samples(states, tuple("-ACDEFGHIKLMNPQRSTVWY"), "protein")


def fasta(samples):
    rows = np.array(samples.alphabet)[samples.states]
    return "".join(f">s{k}\n{''.join(row)}\n" for k, row in enumerate(rows))


def spins(n, count, degree=10, q=2, reduced=1, **kind):
    model = build_model("erdos_renyi", n, degree, q, **kind)
    return sample_model(model, reduced * model.tc, count).values


def images(side, count=5000):
    """Scrambled dead leaves, and the true site of each pixel."""
    scrambler = Scrambler(0, side)
    return scrambler.scramble(scrambler.leaves(count)), scrambler.sites
