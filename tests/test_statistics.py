from dataclasses import replace

import numpy as np
import pytest
from enumeration import probabilities, random_couplings
from scipy.spatial.distance import jensenshannon
from sklearn.metrics import mutual_info_score, roc_auc_score
from sklearn.metrics import roc_curve as reference_curve

from spinfer import sample_ising
from spinfer.evaluation.divergence import change_edges, js_divergence
from spinfer.evaluation.pairs import strongest_first
from spinfer.evaluation.roc import PairBootstrap, area_under_curve, roc_curve
from spinfer.jit import kernel
from spinfer.samples import Samples
from spinfer.statistics import correlation, covariance, mutual_information
from spinfer.vector_math import exp32
from spinfer.weighting import weighted


@pytest.mark.parametrize(("q", "n"), [(2, 11), (2, 300), (3, 11), (4, 11), (21, 15)])
@pytest.mark.parametrize("with_weights", [False, True])
def test_covariance_matches_numpy(q, n, with_weights):
    rng = np.random.default_rng(q)
    states, weights = rng.integers(q, size=(777, n)), rng.random(777) if with_weights else None
    indicators = np.eye(q)[states][..., 1:].reshape(777, -1)
    found, _ = covariance(replace(Samples.from_states(states, q), weights=weights))
    assert np.abs(found - np.cov(indicators.T, aweights=weights, bias=True)).max() < 1e-12


def test_correlation_and_information_match_the_libraries(votes):
    samples = Samples.from_states(votes, 2)
    assert correlation(samples) == pytest.approx(np.corrcoef(votes.T))
    assert correlation(Samples(votes * 0.3, ())) == pytest.approx(np.corrcoef(votes.T))
    expected = [[mutual_info_score(a, b) for a in votes.T] for b in votes.T]
    assert mutual_information(samples) == pytest.approx(np.array(expected))


@pytest.mark.parametrize("n", [5, 20, 300])
def test_weights_count_the_rows_at_the_identity(n):
    states = (np.random.default_rng(0).random((1100, n)) < 0.11).astype(np.uint8)
    neighbours = [(5 * (states == row).sum(axis=1) >= 4 * n).sum() for row in states]
    assert 1 / weighted(Samples.from_states(states, 2), 0.8).weights == pytest.approx(neighbours)


@pytest.mark.parametrize("count", [None, 7, 1000])
def test_pairs_are_ranked_as_by_a_stable_sort(count):
    strength = np.random.default_rng(0).choice([-np.inf, -1, 0, 0.5, 2], (30, 30))
    pairs = np.array(np.triu_indices(30, 1))
    order = np.argsort(-strength[*pairs], kind="stable")[:count]
    assert (strongest_first(strength, count) == pairs[:, order]).all()


def test_tied_top_pairs_go_to_the_earlier():
    scores = np.random.default_rng(0).integers(5, size=2000).astype(float)
    expected = sorted(range(2000), key=lambda pair: -scores[pair])[:600]
    strength = np.full((2001, 2001), -np.inf)
    strength[0, 1:] = scores
    assert set(strongest_first(strength, 600)[1] - 1) == set(expected)


def test_roc_matches_scikit_learn_with_ties():
    rng = np.random.default_rng(0)
    truth = rng.random(5000) < 0.2
    scores = (truth + rng.standard_normal(5000)).round(1)
    assert area_under_curve(scores, truth) == pytest.approx(roc_auc_score(truth, scores))
    assert PairBootstrap(truth, rng).auc(scores)[0] == pytest.approx(roc_auc_score(truth, scores))
    expected = reference_curve(truth, scores, drop_intermediate=False)
    assert np.array(roc_curve(scores, truth)) == pytest.approx(np.array(expected)[:, 1:])


def test_the_bootstrap_error_is_the_spread_of_fresh_aucs():
    rng, truth = np.random.default_rng(0), np.arange(4000) < 600
    bootstrap = PairBootstrap(truth, rng)
    areas, draws = zip(
        *(bootstrap.auc(truth + rng.standard_normal(4000)) for _ in range(200)), strict=True
    )
    assert np.std(draws, axis=1).mean() == pytest.approx(np.std(areas), rel=0.2)


def test_js_divergence_matches_enumeration():
    adjacency = random_couplings(8, seed=0, density=0.5) > 0
    i, j, change = change_edges(adjacency, 5, np.random.default_rng(0))
    other = adjacency.astype(float)
    other[i, j] += change
    assert (other != adjacency).sum() == 5 and set(other.ravel()) == {0, 1}
    exact = [probabilities(2.0 * couplings, 2, 4) for couplings in (adjacency, other)]
    spins = sample_ising(adjacency, 4, 200_000).values.T
    # The paper's f gives twice the usual divergence.
    assert js_divergence(spins, i, j, change, 4) == pytest.approx(
        2 * jensenshannon(*exact, base=2) ** 2, rel=0.02
    )


def test_exp32_has_single_precision():
    x = np.linspace(-50, 0, 2001, dtype=np.float32)
    found = np.vectorize(kernel(lambda value: exp32(value)))(x)
    assert (np.abs(found / np.exp(x.astype(float)) - 1) < 1e-7 * (4 - x)).all()
