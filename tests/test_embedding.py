from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from scipy.spatial.distance import pdist, squareform
from sklearn.manifold._t_sne import _joint_probabilities, _kl_divergence

from spinfer import embed, sample_ising
from spinfer.embedding.affinities import affinities, significant_modes
from spinfer.embedding.forces import Forces
from spinfer.embedding.tsne import Descent, descend
from spinfer.evaluation.geometry import align, quality, share_recovered, snap_to_square
from spinfer.machine import thread_limit
from spinfer.models.graphs import lattice_sites
from spinfer.models.lattices import LATTICE_DIMENSIONS
from spinfer.models.model import build_model
from spinfer.statistics import correlation
from spinfer.studies.scrambled import PapersTsne, Scrambler

SCRAMBLER = Scrambler(0, 13)
SAMPLES = SCRAMBLER.scramble(SCRAMBLER.leaves(2000))


def divergence(p, points):
    alpha = max(points.shape[1] - 1, 1)
    w = (1 + pdist(points, "sqeuclidean") / alpha) ** (-(alpha + 1) / 2)
    p = squareform(p.toarray().astype(float))
    return 2 * (p[p > 0] * np.log(p[p > 0] * 2 * w.sum() / w[p > 0])).sum()


@pytest.mark.parametrize("dimensions", [1, 2, 3, 4, 5])
def test_the_gradient_matches_finite_differences(dimensions):
    p = affinities(correlation(SAMPLES), 8)
    points, step = np.random.default_rng(0).normal(0, 2, (2, 169, dimensions))
    descent = Descent(Forces(p), points)
    slope = (divergence(p, points + 1e-5 * step) - divergence(p, points - 1e-5 * step)) / 2e-5
    assert (descent.gradient() * step).sum() == pytest.approx(slope, rel=1e-3)
    assert descent.divergence() == pytest.approx(divergence(p, points), rel=1e-4)


def test_affinities_and_the_other_gradient_match_scikit_learn():
    matrix, points = correlation(SAMPLES), np.random.default_rng(0).standard_normal((169, 3))
    p, expected = affinities(matrix, 60), _joint_probabilities(np.exp(-2 * matrix), 60, 0)
    assert squareform(p.toarray()) == pytest.approx(expected, abs=1e-7)
    found = Descent(Forces(p), points, "scikit-learn").gradient()
    assert found.ravel() == pytest.approx(
        _kl_divergence(points.ravel(), expected, 2, 169, 3)[1], abs=1e-6
    )


@pytest.mark.parametrize("count", [100, 2000])
def test_significant_modes_are_those_above_the_edge(count):
    samples = SAMPLES.rows(slice(count))
    eigenvalues = np.linalg.eigvalsh(correlation(samples))
    assert (
        significant_modes(samples, correlation(samples))
        == (eigenvalues > (1 + (169 / count) ** 0.5) ** 2).sum()
    )


def test_the_descent_ignores_how_many_threads_share_it():
    scrambler = Scrambler(0, 33)
    forces = Forces(affinities(correlation(scrambler.scramble(scrambler.leaves(300))), 20))
    start = np.random.default_rng(0).normal(0, 1e-4, (33**2, 2))

    def run(threads):
        with thread_limit(threads):
            return descend(forces, start, 12, 200)[0]

    with ThreadPoolExecutor(3) as callers:  # at once, so that their threads compete for one pool
        alone, *shared = callers.map(run, [1, 3, 3])
    assert (np.array(shared) == alone).all()


def test_the_papers_images_are_reconstructed():
    scrambler = Scrambler(0, 50)
    samples = scrambler.scramble(scrambler.leaves(40_000))
    assert quality(PapersTsne(0, samples).run(0)[0], scrambler.sites) > 0.99
    one, two = (
        embed(samples.rows(slice(1250)), threads=threads)["embedding"].values for threads in (1, 2)
    )
    assert share_recovered(snap_to_square(one), scrambler.sites) == 1
    assert quality(one, two) > 0.9999


@pytest.mark.parametrize(("graph", "n"), [("chain", 100), ("square", 256), ("cubic", 343)])
def test_lattices_give_their_dimension_and_shape(graph, n):
    model, dimensions = build_model(graph, n, 0), LATTICE_DIMENSIONS[graph]
    result = embed(
        sample_ising(model.couplings, 1.1 * model.tc, 4000), dimensions, find_dimension=True
    )
    assert result.attrs["estimated_dimension"] == dimensions
    assert quality(result["embedding"].values, lattice_sites(n, dimensions)) > 0.95


def test_constants_noise_and_antiferromagnets():
    model, sites = build_model("square", 100, 0), lattice_sites(100, 2)
    spins = sample_ising(model.couplings, 2.6, 3000).values * (-1) ** sites.sum(axis=1)
    spins[:, 5] = 1
    result = embed(spins, absolute=True)
    assert result["embedding"].isnull().all("dimension").values.nonzero()[0].tolist() == [5]
    assert (
        quality(result["embedding"].values, sites)
        > 0.95
        > quality(embed(spins)["embedding"].values, sites)
    )
    assert "no structure" in embed(np.random.default_rng(0).random((500, 30))).attrs["notes"]


def test_alignment_undoes_a_rotation_reflection_and_scale():
    sites = lattice_sites(25, 2)
    assert align(0.3 * sites @ [[0.6, 0.8], [0.8, -0.6]] + 7, sites) == pytest.approx(sites)
