"""Each parallel kernel on one thread and on all, with the Python that hands it its work."""

from functools import partial

import numpy as np
from inputs import family, images, spins
from timing import markdown, seconds, spell

from spinfer.embedding.affinities import affinities, conditional_affinities
from spinfer.embedding.forces import Forces
from spinfer.embedding.tsne import descend
from spinfer.inference.plm_ising import IsingObjective
from spinfer.inference.plm_potts import PottsObjective
from spinfer.inference.ranking import rank
from spinfer.landscapes.fixed_point import solve
from spinfer.machine import serial_blas, thread_count, thread_limit
from spinfer.models.model import build_model
from spinfer.samples import Samples
from spinfer.sampling.clusters import ClusterChains
from spinfer.sampling.exact import sample_exactly
from spinfer.sampling.hamiltonian import Hamiltonian
from spinfer.sampling.tempering import Replicas
from spinfer.statistics import correlation, covariance, frequencies, mutual_information
from spinfer.weighting import weighted

RNG = np.random.default_rng(0)


def samplers():
    ising, potts = (build_model("erdos_renyi", 400, 40, q) for q in (2, 3))
    couplings = 2 * ising.couplings / ising.tc
    yield "Exact samples, n = 400", lambda: sample_exactly(couplings, 2, 5000, 0)
    graph = Replicas(Hamiltonian(couplings, np.zeros((400, 2))), np.ones(1), RNG)
    yield "Heat bath on a graph, n = 400", lambda: graph.draw(4, 150)
    full = Replicas(Hamiltonian(random_tables(100), np.zeros((100, 21))), np.ones(1), RNG)
    yield "Heat bath on tables, 100 columns", lambda: full.draw(4, 60)
    clusters = ClusterChains(Hamiltonian(potts.couplings / potts.tc, np.zeros((400, 3))), RNG)
    yield "Cluster chains, n = 400, q = 3", lambda: clusters.draw(10, 200)


def statistics():
    for side in 50, 100:
        pixels = images(side, 40_000)[0]
        yield (
            f"Pair counts by bit sets, 40,000 × {side**2:,}",
            partial(covariance, pixels, np.float32),
        )
    protein = family(20_000, 300)
    yield "Pair counts by histograms, 20,000 × 300", lambda: mutual_information(protein)
    yield "Sequence weights, 20,000 × 300", lambda: weighted(protein)
    fit = solve(protein, 0.005)
    vector = RNG.standard_normal(len(fit.frequency))
    yield "100 landscape products, 20,000 × 300", repeated(100, fit.covariance_times, vector)


def inference():
    protein, binary = weighted(family(4000, 160)), Samples.from_states(spins(1000, 5000), 2)
    for kind, samples in (PottsObjective, protein), (IsingObjective, binary):
        objective = kind(samples, frequencies(samples), 1.0)
        size = f"{samples.count:,} × {samples.n:,}, q = {samples.q}"
        point = np.zeros_like(objective.curvature())
        yield f"4 pseudolikelihood gradients, {size}", repeated(4, objective, point)
    wide = family(1000, 300)
    model = 10 * random_tables(300), np.zeros((300, 21)), frequencies(wide)
    yield "Direct information, 300 columns", lambda: rank(wide, *model, "information", False)


def embedding():
    matrix = correlation(images(50)[0], np.float32)
    yield (
        "10 neighbour searches, 2,500 variables",
        repeated(10, conditional_affinities, matrix, 100),
    )
    forces, start = Forces(affinities(matrix, 100)), RNG.normal(0, 1e-4, (2500, 2))
    yield "t-SNE descent, 2,500 variables", lambda: descend(forces, start, 12, 200)


def random_tables(n):
    tables = RNG.normal(0, 0.02, (n, n, 21, 21)) * (1 - np.eye(n))[..., None, None]
    return (tables + tables.transpose(1, 0, 3, 2)).astype(np.float32)


def repeated(times, function, *arguments):
    return lambda: [function(*arguments) for _ in range(times)]


def table():
    counts, rows = (1, thread_count()), []
    for group in samplers, statistics, inference, embedding:
        for name, work in group():
            best = dict.fromkeys(counts, np.inf)
            for threads in 6 * counts:  # in turn, so that both meet the same disturbances
                with thread_limit(threads), serial_blas():
                    best[threads] = min(best[threads], seconds(work, 1)[0])
            one, every = (best[threads] for threads in counts)
            rows.append([name, spell(one), spell(every), f"**{one / every:.2f}**"])
    return markdown(["Kernel", "1 thread", f"{counts[1]} threads", "Speed-up"], rows)
