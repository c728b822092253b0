import numpy as np
import pytest
from scipy.optimize import root
from scipy.special import entr, gammaln, logsumexp, polygamma, softmax
from sklearn.metrics import mutual_info_score

from spinfer import SpinferError, landscape, read
from spinfer.landscapes import fixed_point, modes
from spinfer.landscapes.interactions import minimal_connected_graph
from spinfer.readers.digits import encode, read_digits
from spinfer.samples import Samples

TINY = np.random.default_rng(0).integers(3, size=(30, 4))
M = 0.4


def one_hot(states):
    return np.eye(states.max() + 1)[states].reshape(len(states), -1)


def legendre(frequency):
    """Γ(p) = sup J·p − W(J), by solving for the J that gives p."""
    x = one_hot(TINY)
    fields = root(lambda J: softmax(x @ J) @ x - frequency, np.zeros(12), method="lm", tol=1e-14).x
    return fields @ frequency - logsumexp(x @ fields) + np.log(len(x))


def potential(frequency):
    background = np.tile(np.bincount(TINY.ravel()) / TINY.size, 4)
    return (
        legendre(frequency)
        - (M * frequency * np.log(background) - gammaln(1 + M * frequency)).sum()
    )


def test_the_potential_at_the_fixed_point_is_the_divergence_of_the_weights():
    result = landscape(TINY, M)
    weights = result["weight"].values
    assert legendre(result["frequency"].values.ravel()) == pytest.approx(
        weights @ np.log(30 * weights)
    )


def test_each_mode_has_no_slope_and_its_own_curvature():
    result = landscape(TINY, M)
    f = result["frequency"].values.ravel()
    assert result.sizes["mode"] == 8
    for direction, eigenvalue in zip(
        result["direction"].values, result["eigenvalue"].values, strict=True
    ):
        down, here, up = (potential(f + step * direction.ravel()) for step in (-1e-3, 0, 1e-3))
        assert (up - down) / 2e-3 == pytest.approx(0, abs=1e-4)
        assert (up - 2 * here + down) / 1e-6 == pytest.approx(eigenvalue, rel=1e-4)


@pytest.mark.parametrize("skepticism", [0.005, 0.7])
@pytest.mark.parametrize(
    ("shape", "dense_limit"), [((200, 12), 300), ((25, 40), 300), ((200, 12), 0)]
)
def test_eigenvalues_match_the_dense_compliance(skepticism, shape, dense_limit, monkeypatch):
    monkeypatch.setattr(modes, "DENSE_LIMIT", dense_limit)
    states = np.random.default_rng(1).choice(3, shape, p=[0.5, 0.3, 0.2])
    result = landscape(states, skepticism, modes=5)
    c = np.cov(one_hot(states).T, aweights=result["weight"].values, bias=True)
    d = np.diag(skepticism**2 * polygamma(1, 1 + skepticism * result["frequency"].values.ravel()))
    compliances = np.sort(np.linalg.eigvals(c @ np.linalg.inv(np.eye(len(c)) + d @ c)).real)[::-1]
    assert result["eigenvalue"].values == pytest.approx(1 / compliances[:5], rel=1e-6)


def test_entropy_changes_match_finite_differences():
    result = landscape(TINY, M)
    assert abs(result["direction"].sum("a")).max() < 1e-10
    up, down = (
        entr(step * result["direction"] + result["frequency"]).sum("a") for step in (1e-6, -1e-6)
    )
    assert result["entropy_change"].values == pytest.approx((up - down).values / 2e-6, abs=1e-7)


def test_no_skepticism_is_pca_and_mutual_information():
    result = landscape(TINY, 0)
    assert result["weight"].values == pytest.approx(1 / 30)
    assert 1 / result["eigenvalue"].values == pytest.approx(
        np.linalg.eigvalsh(np.cov(one_hot(TINY).T, bias=True))[::-1][:8]
    )
    assert 10 ** result["pii"].values[0, 2] == pytest.approx(
        mutual_info_score(TINY[:, 0], TINY[:, 2])
    )


def test_two_opposite_sequences_have_a_closed_form():
    result = landscape(np.outer([0, 1], np.ones(7, int)), M)
    assert result["weight"].values == pytest.approx([0.5, 0.5])
    assert result["eigenvalue"].values == pytest.approx([2 / 7 + M**2 * polygamma(1, 1 + M / 2)])
    assert result["entropy_change"].values == pytest.approx(0, abs=1e-12)
    assert result["pii"].values[0, 1] == pytest.approx(np.log10(np.log(2)))


def test_five_sequences_match_an_independent_prototype():
    result = landscape(["00", "00", "01", "11", "21"], 0.5)
    assert result["weight"].values == pytest.approx(
        [0.234928, 0.234928, 0.206368, 0.213124, 0.110652], abs=1e-6
    )
    assert result["eigenvalue"].values == pytest.approx([1.729195, 6.506854, 8.605920], abs=1e-6)
    assert result["pii"].values[0, 1] == pytest.approx(-0.560154, abs=1e-6)


def test_a_diverging_iteration_is_damped_or_reported(monkeypatch):
    samples = Samples.from_states(np.outer([0, 0, 1], np.ones(30, int)), 2)
    assert not fixed_point.converges_undamped(samples, 1, 0.95)
    fit = fixed_point.solve(samples, 1)
    fields = fixed_point.fields(1, np.tile([2 / 3, 1 / 3], 30), fit.frequency)
    again = softmax(one_hot(samples.states) @ fields)
    assert fit.damping < 1 and again == pytest.approx(fit.weights)
    monkeypatch.setattr(fixed_point, "DAMPED_ITERATIONS", 2)
    with pytest.raises(SpinferError, match="did not converge"):
        fixed_point.solve(samples, 1)


def test_the_graph_stops_at_the_link_that_connects_it():
    pii = np.array(
        [[np.nan, 3, 2.5, 0], [3, np.nan, 2, 1], [2.5, 2, np.nan, 0.5], [0, 1, 0.5, np.nan]]
    )
    assert (minimal_connected_graph(pii, np.ones(4, bool)) == (pii >= 1)).all()
    assert (minimal_connected_graph(pii, np.arange(4) < 3) == (pii >= 2.5)).all()


def test_a_member_scores_below_a_stranger(family):
    result = landscape(family, queries=[family[0], "W" * 16], shuffles=1)
    assert result["profile_score"][0] < result["profile_score"][1]
    assert result["shuffled_eigenvalue"][0, 0] > result["eigenvalue"][0]


@pytest.mark.parametrize("seed", range(12))
def test_identical_columns_have_the_same_links(seed):
    states = np.random.default_rng(seed).integers(2, size=(200, 7))[:, [*range(7), 0]]
    linked = landscape(states)["linked"].values
    assert (linked[0, 1:7] == linked[7, 1:7]).all()


def test_queries_may_have_all_columns_or_only_the_kept_ones():
    rows = ["AC-DE", "AD-EE", "CCADE", "CD-EF", "AC-EF"]
    family = read(rows, alphabet="protein", reference="row 1")
    whole, kept = (landscape(family, queries=given) for given in (rows[:2], family.rows(slice(2))))
    assert (whole["profile_score"] == kept["profile_score"]).all()
    with pytest.raises(SpinferError, match="4 columns and the data 5"):
        landscape(family, queries=["ACDE", "ADEE"])


def test_a_square_of_pixels_is_read_as_four_bits():
    assert encode(np.array([[[255, 0, 128], [127, 200, 0]]])).states.tolist() == [[0b1001, 0b0110]]


def test_a_full_digit_matches_an_independent_prototype(public_data):
    images, labels = read_digits(sorted((public_data / "mnist").glob("train*")))
    result = landscape(encode(images[labels == 3]))
    assert (result.sizes["sample"], result.sizes["i"], result.attrs["iterations"]) == (6131, 388, 5)
