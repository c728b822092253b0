from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from enumeration import all_states, probabilities, random_couplings
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import minimize
from scipy.spatial.distance import squareform
from scipy.special import expit
from sklearn.metrics import roc_auc_score

from spinfer import SpinferError, infer, read, sample_ising, sample_potts
from spinfer.errors import SingularCovarianceError
from spinfer.evaluation.pairs import ranked_pairs
from spinfer.inference import plm, ranking
from spinfer.inference.method import METHODS
from spinfer.inference.plm_ising import IsingObjective
from spinfer.inference.plm_potts import PottsObjective
from spinfer.inference.run import run_method
from spinfer.models.model import build_model
from spinfer.planning.names import registered
from spinfer.samples import Samples
from spinfer.statistics import frequencies


def population(couplings, q, fields):
    """Every state with its exact weight, standing for infinitely many samples."""
    states = Samples.from_states(all_states(len(couplings), q), q)
    return replace(states, weights=1e6 * probabilities(couplings, q, 1, fields))


def auc(score, model):
    pairs = np.triu_indices(len(score), 1)
    return roc_auc_score(model.couplings.toarray()[pairs] != 0, np.asarray(score)[pairs])


def test_the_planner_knows_every_registered_method():
    assert registered("METHODS") == sorted(METHODS)


def test_better_approximations_recover_ising_couplings_better():
    couplings, fields = 0.08 * random_couplings(6, seed=0, low=-1), np.linspace(0.3, 0.8, 6)
    samples = population(2 * couplings, 2, np.outer(fields, [-1, 1]))
    fits = [
        run_method("dca", samples),
        run_method("tap", samples),
        run_method("plm", samples, tolerance=1e-9),
    ]
    for errors in (
        [np.abs(fit.couplings - couplings).max() for fit in fits],
        [np.abs(fit.fields - fields).max() for fit in fits],
    ):
        assert errors[2] < 2e-3 and errors[1] < errors[0] / 2 < 0.03


@pytest.mark.parametrize(
    ("method", "options", "tolerance"),
    [
        ("plm", {"tolerance": 1e-9}, 1e-3),
        ("dca", {"pseudocount": 0}, 0.01),
        ("shrinkage", {"ridge": 1e-6}, 0.01),
    ],
)
def test_potts_tables_are_recovered_in_the_zero_sum_gauge(method, options, tolerance):
    rng, centre = np.random.default_rng(0), np.eye(3) - 1 / 3
    tables = centre @ rng.normal(0, 0.04, (5, 5, 3, 3)) @ centre
    tables = (tables + tables.transpose(1, 0, 3, 2)) * (1 - np.eye(5))[..., None, None]
    fields = rng.normal(0, 0.3, (5, 3)) @ centre
    fit = run_method(method, population(tables, 3, fields), **options)
    assert fit.couplings == pytest.approx(tables, abs=tolerance)
    assert fit.fields == pytest.approx(fields, abs=tolerance)


@pytest.mark.parametrize(("kind", "q"), [(IsingObjective, 2), (PottsObjective, 21)])
def test_the_pseudolikelihood_gradient_matches_finite_differences(kind, q):
    rng = np.random.default_rng(0)
    samples = replace(Samples.from_states(rng.integers(q, size=(60, 7)), q), weights=rng.random(60))
    objective = kind(samples, 0.9 * frequencies(samples) + 0.1 / q, 0.3)
    point, step = rng.normal(0, [[0.2], [0.002]], (2, len(objective.curvature()))).astype(
        np.float32
    )
    slope = (objective(point + step)[0] - objective(point - step)[0]) / 2
    assert objective(point)[1] @ step == pytest.approx(slope, rel=3e-3)


def test_two_states_fit_the_same_as_spins_and_as_tables(votes, monkeypatch):
    samples, options = Samples.from_states(votes, 2), {"penalty": 20, "tolerance": 1e-9}
    spins = run_method("plm", samples, **options)

    class AsTables(PottsObjective):
        def model(self, parameters):
            logits, tables = super().model(parameters)
            return logits, tables[..., 1, 1]

    monkeypatch.setattr(plm, "IsingObjective", AsTables)
    tables = run_method("plm", samples, **options)
    assert spins.couplings == pytest.approx(tables.couplings, abs=5e-4)
    assert spins.fields == pytest.approx(tables.fields, abs=5e-4)


def test_plm_reaches_its_optimum_in_the_ordered_phase():
    """There one mode holds nearly all of the gain, and the rest are easily left unconverged."""
    n, model = 80, build_model("erdos_renyi", 80, 20)
    spins = sample_ising(model.couplings, 0.7 * model.tc, 2000).values
    centred, pairs = spins - spins.mean(axis=0), np.triu_indices(n, 1)

    def objective(x):
        margin = 2 * spins * (centred @ squareform(x[n:]) + x[:n])
        slopes, penalty = -2 * spins * expit(-margin), 4 * 0.005 * (n - 1)
        products = centred.T @ slopes
        gradient = np.append(
            slopes.sum(axis=0), (products + products.T)[pairs] + 2 * penalty * x[n:]
        )
        return np.logaddexp(0, -margin).sum() + penalty * x[n:] @ x[n:], gradient

    best = minimize(objective, np.zeros(n + len(pairs[0])), jac=True, method="L-BFGS-B").x[n:]
    found = infer(spins, "plm")["couplings"].values[pairs]
    assert np.linalg.norm(found - best) < 0.02 * np.linalg.norm(best)


def test_plm_says_when_it_has_not_converged(family):
    assert infer(family, "plm").attrs["converged"]
    assert not infer(family, "plm", iterations=2).attrs["converged"]


def test_the_direct_distribution_keeps_its_marginals_and_odds():
    rng = np.random.default_rng(0)
    tables, singles = rng.standard_normal((9, 2, 2)), rng.dirichlet([2, 2], 10)
    joint = ranking._direct_of_two(tables, singles[9], singles)
    assert joint.sum(axis=1) == pytest.approx(singles[:9])
    assert np.log(joint) @ [1, -1] @ [1, -1] == pytest.approx(tables @ [1, -1] @ [1, -1])
    assert ranking._direct_by_scaling(tables, singles[9], singles) == pytest.approx(joint, abs=1e-7)


def test_shrinkage_runs_from_dca_to_local(votes):
    small, large = (infer(votes, "shrinkage", ridge=ridge) for ridge in (1e-9, 1e6))
    assert small["couplings"].values == pytest.approx(
        infer(votes, "dca", pseudocount=0)["couplings"].values, rel=1e-3
    )
    assert 1e6 * large["score"].values == pytest.approx(np.corrcoef(votes.T) - np.eye(6), abs=1e-4)


@pytest.mark.parametrize("method", sorted(METHODS))
def test_awkward_columns_give_finite_scores(method, votes):
    data = np.column_stack([np.ones(300, int), votes, votes[:, 0]])
    result = infer(data, method)
    i, j = ranked_pairs(result)
    assert {(i[0], j[0]), (i[1], j[1])} == {(1, 7), (2, 5)}
    assert result["score"][2, 5] > 0 and (i[-7:] == 0).all()
    assert "ranked last: 1" in result.attrs["notes"]
    assert np.isfinite(infer(votes[:20].T, method)["score"]).all()


@pytest.mark.parametrize("method", sorted(set(METHODS) - {"tap"}))
@given(seed=st.integers(0, 1000))
def test_scores_ignore_row_order_column_order_and_state_names(method, family, seed):
    rng, states = (
        np.random.default_rng(seed),
        np.unique(read(family).states, return_inverse=True)[1][:80, :12],
    )
    rows, columns = rng.permutation(80), rng.permutation(12)
    expected = infer(states, method)["score"].values[np.ix_(columns, columns)]
    found = infer(rng.permutation(6)[states][rows][:, columns], method)["score"].values
    assert found == pytest.approx(expected, abs=0.01 * expected.max())


def test_the_papers_inversion_refuses_a_singular_matrix(votes):
    for states in votes[:6], votes[:, [0, 1, 0]], votes * [0, 1, 1, 1, 1, 1]:
        with pytest.raises(SingularCovarianceError):
            run_method("dca", Samples.from_states(states, 2), pseudocount=0)


@pytest.mark.parametrize(
    ("reduced", "size", "local", "dca"),
    [(0.8, 2000, 0.599, 0.675), (1.25, 10_000, 0.919, 0.914), (2, 500, 0.581, 0.536)],
)
def test_aucs_match_an_independent_prototype(reduced, size, local, dca):
    model = build_model("erdos_renyi", 400, 40)
    spins = sample_ising(model.couplings, 40 * reduced, size)
    found = {
        method: auc(infer(spins, method)["score"], model) for method in ("local", "dca", "auto")
    }
    assert (found["local"], found["dca"]) == pytest.approx((local, dca), abs=0.025)
    assert found["auto"] > max(found["local"], found["dca"]) - 0.01


def test_auto_sees_whether_only_agreement_matters(family):
    model = build_model("erdos_renyi", 60, 8, q=3)
    assert (
        "one coupling per pair"
        in infer(sample_potts(model.couplings, 3, model.tc, 500)).attrs["choice"]
    )
    assert "mutual information" in infer(read(family).states).attrs["choice"]


def test_only_a_real_pair_always_recurs(family):
    recurrence = infer(family, "mi", bootstrap=20)["recurrence"]
    assert recurrence.sel(i=3, j=12) == 1
    assert recurrence.sum() == pytest.approx(2 * 16) and recurrence.median() < 0.3


def test_constant_columns_never_recur(votes):
    recurrence = infer(votes[:, :5] * [0, 0, 1, 1, 1], bootstrap=5)["recurrence"].values
    assert not recurrence[:2].any() and recurrence[2, 3] == 1


def test_a_problem_too_large_is_refused_at_once():
    with pytest.raises(SpinferError, match=r"needs about [\d,.]+ GB"):
        infer(np.random.default_rng(0).integers(21, size=(10, 9000)), "plm")


def test_scores_match_the_peers_on_dhfr(public_data):
    alignment = public_data / "peer_scores/DHFR_focus.fasta.gz"
    for peer, options in ("pydca_mf_fnapc", {}), ("prody_di", {"ranking": "information"}):
        table = pd.read_csv(public_data / f"peer_scores/{peer}.tsv.gz", sep="\t", comment="#")
        ours = infer(alignment, "dca", **options)["score"].values[table["i"] - 1, table["j"] - 1]
        assert ours == pytest.approx(table["score"].values, abs=1e-3)
    assert (
        infer(alignment, "plm", structure=public_data / "dhfr/1RX2.pdb").attrs["top_precision"]
        >= 0.69
    )
