import numpy as np
import pytest
from enumeration import chi_squared_p, fit_p, probabilities, random_couplings
from scipy import sparse
from scipy.signal import lfilter
from scipy.special import gammaln, softmax

from spinfer import SpinferError, sample_ising, sample_potts
from spinfer.models.model import build_model
from spinfer.models.temperature import mean_field_tc
from spinfer.sampling import exact, mixing
from spinfer.sampling.hamiltonian import Hamiltonian
from spinfer.sampling.tempering import Replicas, build_ladder


@pytest.mark.parametrize("q", [2, 3, 4])
@pytest.mark.parametrize("temperature", [0.6, 2.5])
def test_exact_samples_match_enumeration(q, temperature):
    couplings = random_couplings(5, seed=q)
    samples = sample_potts(couplings, q, temperature, 200_000)
    assert samples.attrs["exact"]
    assert fit_p(samples, q, probabilities(couplings, q, temperature)) > 1e-3


def test_the_chi_squared_test_sees_a_five_percent_error_in_temperature():
    couplings = random_couplings(5, seed=3)
    samples = sample_potts(couplings, 3, 1.05, 200_000)
    assert fit_p(samples, 3, probabilities(couplings, 3, 1.0)) < 1e-12


def test_a_chain_has_the_closed_form_correlation():
    model = build_model("chain", 300, 2)
    spins = sample_ising(model.couplings, 1.2, 4000).values
    for distance in (1, 3):
        correlation = (spins[:, distance:] * spins[:, :-distance]).mean()
        assert correlation == pytest.approx(np.tanh(1 / 1.2) ** distance, abs=0.005)


def test_exact_samples_ignore_threads_batches_and_the_first_depth(monkeypatch):
    couplings = build_model("erdos_renyi", 80, 10).couplings
    whole = sample_ising(couplings, 9, 3000, threads=1).values
    assert (sample_ising(couplings, 9, 3000, threads=3) == whole).all()
    assert (sample_ising(couplings.toarray(), 9, 500, first=1234) == whole[1234:1734]).all()
    assert (sample_ising(couplings, 9, 3000, seed=1) != whole).any()
    monkeypatch.setattr(exact, "_pilot", lambda *_: 1)
    assert (sample_ising(couplings, 9, 3000) == whole).all()


@pytest.mark.parametrize("temperature", [1e-3, 1e9])
@pytest.mark.parametrize("strength", [0, 1])
def test_extreme_temperatures_and_empty_graphs(temperature, strength):
    spins = sample_ising(strength * np.ones((4, 4)), temperature, 4000).values
    expected = 1 if strength and temperature < 1 else 0
    assert (spins[:, 0] * spins[:, 3]).mean() == pytest.approx(expected, abs=0.06)


def test_a_hopeless_exact_run_stops_and_names_the_setting():
    model = build_model("erdos_renyi", 400, 40, q=21)
    with pytest.raises(SpinferError, match=r"would not finish.*sampler: chains"):
        sample_potts(model.couplings, 21, model.tc, 10)


@pytest.mark.parametrize("q", [2, 3])
@pytest.mark.parametrize("signs", [False, True])
def test_chains_match_enumeration(q, signs):
    couplings = random_couplings(5, seed=1, low=-1.5)
    couplings = np.sign(couplings) if signs else couplings
    fields = np.random.default_rng(0).normal(0, 0.5, (5, q))
    samples = sample_potts(couplings, q, 0.8, 100_000, fields=fields)
    assert not samples.attrs["exact"]
    assert samples.attrs["r_hat"] < 1.05
    assert samples.attrs["effective_samples"] > 80_000
    assert fit_p(samples, q, probabilities(couplings, q, 0.8, fields)) > 1e-3


def test_ising_fields_favour_positive_spins():
    spins = sample_ising(np.zeros((2, 2)), 2.0, 50_000, fields=[1.0, -0.4])
    assert spins.mean("sample").values == pytest.approx(np.tanh([0.5, -0.2]), abs=0.015)


def test_tables_of_couplings_match_enumeration():
    tables = np.random.default_rng(0).normal(0, 0.4, (4, 4, 3, 3))
    tables += tables.transpose(1, 0, 3, 2)
    assert fit_p(sample_potts(tables, 3, 1, 50_000), 3, probabilities(tables, 3, 1)) > 1e-3


@pytest.mark.parametrize("q", [2, 3])
def test_tempering_matches_enumeration(q):
    couplings, rng = 2 * random_couplings(6, seed=2, low=-1), np.random.default_rng(0)
    fields = rng.normal(0, 0.3, (6, q))
    model = Hamiltonian(sparse.csr_array(couplings), fields)
    states, _ = mixing.independent_draws(Replicas(model, build_ladder(model, rng), rng), 40_000)
    assert fit_p(states, q, probabilities(couplings, q, 1, fields)) > 1e-3


def test_tempering_weighs_two_valleys_that_plain_chains_cannot_cross():
    n, field = 40, 0.25
    spins = sample_ising(np.ones((n, n)), 0.55 * n, 5000, fields=field)
    up = np.arange(n + 1)
    total = 2 * up - n
    log_p = (total**2 / 2 + field * total) / (0.55 * n) - gammaln(up + 1) - gammaln(n - up + 1)
    assert spins.attrs["sampler"] == "parallel tempering"
    assert (
        chi_squared_p(np.bincount((spins > 0).sum("variable"), minlength=n + 1), softmax(log_p))
        > 1e-3
    )


def test_cluster_chains_match_enumeration():
    couplings = random_couplings(5, seed=4)
    samples = sample_potts(couplings, 4, 0.7, 100_000, sampler="chains")
    assert fit_p(samples, 4, probabilities(couplings, 4, 0.7)) > 1e-3


def test_cluster_chains_weigh_coexisting_phases_as_exact_samples_do():
    n, q = 36, 8
    model = np.ones((n, n)), q, 0.98 * mean_field_tc(n, q), 3000

    def ordered_share(samples):
        return np.mean([np.bincount(row).max() > n / 2 for row in samples.values])

    truth = ordered_share(sample_potts(*model))
    assert 0.1 < truth < 0.9
    assert ordered_share(sample_potts(*model, sampler="chains")) == pytest.approx(truth, abs=0.04)


def test_the_diagnosis_matches_an_autoregressive_series():
    noise = np.random.default_rng(0).standard_normal((200, 400, 2), np.float32)
    traces = lfilter([1], [1, -0.3], noise, axis=0).astype(np.float32)
    assert mixing.diagnose(traces).autocorrelation == pytest.approx(0.3, abs=0.015)
    noise[:, ::2, 1] += 2  # between chains, as much variance again as within them
    assert mixing.diagnose(noise).r_hat == pytest.approx(2**0.5, abs=0.01)


def test_chains_that_do_not_mix_fail():
    model = Hamiltonian(sparse.csr_array(1 - np.eye(30)), np.tile([0, 0.01], (30, 1)))
    with pytest.raises(SpinferError, match="did not mix"):
        mixing.independent_draws(Replicas(model, np.ones(1), np.random.default_rng(0)), 100, 8)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((np.triu(np.ones((3, 3))), 1, 10), "symmetric"),
        ((np.ones((2, 3)), 1, 10), "n × n"),
        ((np.full((2, 2), np.nan), 1, 10), "finite"),
        ((np.ones((2, 2)), 0, 10), "temperature"),
        ((np.ones((2, 2)), 1, 2.5), "samples"),
        ((np.ones((2, 2)), 1, 1e15), "GB of memory"),
    ],
)
def test_bad_models_are_refused(arguments, message):
    with pytest.raises(SpinferError, match=message):
        sample_ising(*arguments)
