"""The claims of Ngampruetikorn et al., at their own n = 400 and λ = 40."""

import numpy as np
import xarray as xr

from spinfer.claims.claim import Claims, Datasets, peak
from spinfer.selection import NotSweptError, pick
from spinfer.uncertainty import auc_with_draws, mean_over, over_graphs, with_error

claim = Claims()
CELL = {"n": 400, "degree": 40}
BOTH, SPAN = ["local", "dca"], [0.7, 0.9, 1.25, 2]  # "at all temperatures" needs at least these
POTTS = "the Potts score"


def _require(dataset: xr.Dataset, prefix: str, **wanted: float) -> xr.Dataset:
    for name, value in wanted.items():
        if dataset.attrs[prefix + name] != value:
            raise NotSweptError(f"{name} = {value} is not the one examined")
    return dataset


def _errors(data: Datasets, temperatures: list[float]) -> xr.DataArray:
    example = _require(data["couplings_example"], "", n=50, degree=20, samples=5000)
    return mean_over(pick(example["errors"], method=BOTH, temperature=temperatures), "replicate")


def _auc(data: Datasets, **coordinates: object) -> xr.DataArray:
    cells = pick(data["couplings"], **{"q": 2} | CELL | coordinates)
    if "temperature" not in coordinates:
        pick(cells, temperature=SPAN)
    return auc_with_draws(cells)


def _lead_of_dca(auc: xr.DataArray) -> xr.DataArray:
    return pick(auc, method="dca") - pick(auc, method="local")


def _focus(data: Datasets, **coordinates: object) -> xr.Dataset:
    focus = _require(data["couplings_focus"], "focus_", **CELL, samples=10_000)
    pick(focus, temperature=SPAN if "temperature" not in coordinates else [])
    return pick(focus, **coordinates)


def _share(shares: xr.DataArray, counts: xr.DataArray | float) -> xr.DataArray:
    return over_graphs(shares, with_error(shares, (shares * (1 - shares) / counts) ** 0.5))


def _mean_paths(counts: xr.DataArray) -> xr.DataArray:
    paths = counts["paths"].weighted(counts.fillna(0))
    mean = paths.mean("paths").rename(counts.name)
    return over_graphs(mean, with_error(mean, paths.std("paths") / counts.sum("paths") ** 0.5))


def _divergence(data: Datasets, **coordinates: object) -> xr.DataArray:
    divergence = _focus(data, **coordinates)["js_divergence"]
    return over_graphs(divergence.mean("changed_graph"), mean_over(divergence, "changed_graph"))


@claim(
    "2",
    "At T/Tc = 0.7 and 1, DCA makes under half the errors of local inference",
    "the larger ratio of errors",
    below=0.5,
)
def dca_halves_errors(data: Datasets) -> xr.DataArray:
    errors = _errors(data, [0.7, 1])
    return (errors.loc[{"method": "dca"}] / errors.loc[{"method": "local"}]).max("temperature")


@claim(
    "2",
    "At T/Tc = 1.5, local inference makes fewer errors than DCA",
    "errors of DCA minus those of local",
    above=0,
)
def local_errs_less_when_hot(data: Datasets) -> xr.DataArray:
    return _lead_of_dca(_errors(data, [1.5])).squeeze("temperature")


@claim("2", "Local errors fall from T/Tc = 0.7 to 1 to 1.5", "the larger change in errors", below=0)
def local_errors_fall(data: Datasets) -> xr.DataArray:
    errors = _errors(data, [0.7, 1, 1.5]).loc[{"method": "local"}]
    return errors.diff("temperature").max("temperature")


@claim("2", "DCA errs least at Tc", "errors at Tc minus the fewer at 0.7 and 1.5", below=0)
def dca_errs_least_at_tc(data: Datasets) -> xr.DataArray:
    errors = _errors(data, [0.7, 1, 1.5]).loc[{"method": "dca"}]
    return errors.sel(temperature=1) - errors.sel(temperature=[0.7, 1.5]).min("temperature")


@claim(
    "3",
    "Both methods discriminate best near Tc",
    "the peak's greatest distance from T/Tc = 1, at K = 10,000",
    below=0.2,
)
def both_peak_near_tc(data: Datasets) -> xr.DataArray:
    return abs(peak(_auc(data, method=BOTH, samples=10_000), "temperature") - 1).max("method")


@claim(
    "3",
    "With 2,000 samples, local inference wins at every temperature",
    "DCA's greatest lead in AUC",
    below=0,
)
def local_wins_at_2000(data: Datasets) -> xr.DataArray:
    return _lead_of_dca(_auc(data, samples=2000)).max("temperature")


@claim(
    "3",
    "With scarce data, local inference wins at every temperature",
    "DCA's greatest lead in AUC at K = 500",
    below=0,
)
def local_wins_at_500(data: Datasets) -> xr.DataArray:
    return _lead_of_dca(_auc(data, samples=500)).max("temperature")


@claim(
    "3",
    "With 10,000 samples, DCA wins in the ordered phase",
    "DCA's least lead in AUC below Tc",
    above=0,
)
def dca_wins_when_ordered(data: Datasets) -> xr.DataArray:
    lead = _lead_of_dca(_auc(data, samples=10_000))
    return lead.where(lead["temperature"] < 1).min("temperature")


@claim(
    "3",
    "When cold, more data help DCA but hardly help local inference",
    "local's gain over DCA's, from K = 2,000 to 10,000 at 0.7 Tc",
    below=0.25,
)
def data_hardly_help_local(data: Datasets) -> xr.DataArray:
    auc = _auc(data, method=BOTH, temperature=0.7, samples=[2000, 10_000])
    gain = auc.diff("samples").squeeze("samples")
    return gain.loc[{"method": "local"}] / gain.loc[{"method": "dca"}]


@claim(
    "4",
    "Below Tc, local predictions worsen faster than DCA's",
    "DCA's lead in true minus false positive rate at 0.7 Tc",
    above=0,
)
def local_worsens_faster(data: Datasets) -> xr.DataArray:
    focus = _focus(data, temperature=0.7)
    edges = focus["test_pairs"] * focus["edge_share"]
    return _lead_of_dca(
        _share(focus["true_positive_rate"], edges)
        - _share(focus["false_positive_rate"], focus["test_pairs"] - edges)
    )


@claim(
    "4",
    "When cold, local inference predicts about half of all pairs",
    "its positive rate at 0.5 Tc",
    0.35,
    0.65,
)
def local_predicts_half(data: Datasets) -> xr.DataArray:
    focus = _focus(data, temperature=0.5, method="local")
    return _share(focus["positive_rate"], focus["test_pairs"])


@claim(
    "4",
    "Near Tc, local's false positives have more shortest paths than DCA's",
    "DCA's mean number minus local's, at Tc",
    below=0,
)
def local_confuses_paths(data: Datasets) -> xr.DataArray:
    return _lead_of_dca(_mean_paths(_focus(data, temperature=1)["false_paths"]))


@claim(
    "4",
    "When hot, false positives have as many shortest paths as any pair",
    "local's mean number minus that of all pairs, at 2 Tc",
    -0.25,
    0.25,
)
def hot_errors_are_blind(data: Datasets) -> xr.DataArray:
    focus = _focus(data, temperature=2, method="local")
    return _mean_paths(focus["false_paths"]) - _mean_paths(focus["all_paths"])


@claim("4", "Under 2% of pairs lie beyond distance two", "their share", below=0.02)
def few_pairs_are_far(data: Datasets) -> xr.DataArray:
    return _share(_focus(data)["far_share"].mean("temperature"), CELL["n"] * (CELL["n"] - 1) / 2)


@claim(
    "5",
    "The error of the couplings is least slightly below Tc",
    "the least RMS error below Tc minus the least at or above, at K = 10,000",
    below=0,
)
def error_least_below_tc(data: Datasets) -> xr.DataArray:
    rms = pick(data["couplings"]["rms_error"], method="dca", q=2, samples=10_000, **CELL)
    pick(rms, temperature=[0.9, 0.95, 1])
    rms = over_graphs(rms, with_error(rms, rms / CELL["n"]))  # an RMS over n²/2 pairs
    cold = rms["temperature"] < 1
    return rms.where(cold).min("temperature") - rms.where(~cold).min("temperature")


@claim("5", "The inferred couplings are unbiased", "the largest bias at any temperature", below=0.1)
def couplings_are_unbiased(data: Datasets) -> xr.DataArray:
    focus = _focus(data, method="dca")
    error = focus["coupling_spread"] / focus["coupling_count"] ** 0.5
    mean = over_graphs(focus["coupling_mean"], with_error(focus["coupling_mean"], error))
    return abs(mean - mean["true_coupling"]).max(["temperature", "true_coupling"])


@claim("6", "The mean-field divergence peaks at T/Tc ≈ 0.83", "the peak of eq. 7", 0.825, 0.835)
def theory_peaks_at_083(data: Datasets) -> xr.DataArray:
    return _focus(data)["js_mean_field_peak"].mean()


@claim(
    "6",
    "Above Tc the JS divergence follows its mean-field form",
    "the largest relative departure, with 100 changed edges",
    below=0.1,
    reconstructed="the changed graphs",
)
def divergence_follows_theory(data: Datasets) -> xr.DataArray:
    theory = _focus(data, changes=100)["js_mean_field"].mean("replicate")
    ratio = _divergence(data, changes=100) / theory
    return abs(ratio - 1).where(ratio["temperature"] > 1).max("temperature")


@claim(
    "6",
    "The JS divergence peaks below Tc",
    "T/Tc at the peak, with 100 changed edges",
    0.5,
    1,
    reconstructed="the changed graphs",
)
def divergence_peaks_below_tc(data: Datasets) -> xr.DataArray:
    return peak(_divergence(data, changes=100), "temperature")


@claim(
    "6",
    "When hot, the JS divergence decays as 1/T²",
    "its exponent from 1.5 to 3 Tc",
    -2.2,
    -1.8,
    reconstructed="the changed graphs",
)
def divergence_decays(data: Datasets) -> xr.DataArray:
    divergence = _divergence(data, changes=100, temperature=[1.5, 3])
    return xr.apply_ufunc(np.log2, divergence.sel(temperature=3) / divergence.sel(temperature=1.5))


@claim(
    "6",
    "The JS divergence passes smoothly through Tc",
    "its value at Tc over the mean at 0.95 and 1.05",
    0.9,
    1.1,
    reconstructed="the changed graphs",
)
def divergence_is_smooth(data: Datasets) -> xr.DataArray:
    divergence = _divergence(data, changes=100, temperature=[0.95, 1, 1.05])
    either_side = divergence.sel(temperature=[0.95, 1.05]).mean("temperature")
    return divergence.sel(temperature=1) / either_side


@claim(
    "7",
    "The ordered phase is harder for larger q",
    "the larger change in AUC from q = 2 to 3 to 4, at 0.8 Tc",
    below=0,
    reconstructed=POTTS,
)
def order_is_harder_with_q(data: Datasets) -> xr.DataArray:
    return _auc(data, method="dca", q=[2, 3, 4], temperature=0.8, samples=10_000).diff("q").max("q")


@claim(
    "7",
    "Above Tc, Potts and Ising models depend alike on temperature and sample size",
    "the lower correlation of their AUCs",
    above=0.9,
    reconstructed=POTTS,
)
def alike_when_hot(data: Datasets) -> xr.DataArray:
    auc = _auc(data, method="dca", q=[2, 3, 4], samples=[2000, 10_000])
    auc = auc.where(auc["temperature"] > 1)
    return xr.corr(auc.sel(q=2, drop=True), auc.sel(q=[3, 4]), ["temperature", "samples"]).min("q")


@claim(
    "7",
    "Below Tc, the curves for all q nearly coincide against the order parameter",
    "the gap from Ising at equal Δ over that at equal T/Tc",
    below=0.5,
    reconstructed=POTTS,
)
def curves_collapse(data: Datasets) -> xr.DataArray:
    auc = _auc(data, method="dca", q=[2, 3, 4], samples=10_000)
    auc = auc.isel(temperature=(auc["temperature"] < 1).values)
    order = pick(data["couplings"]["order_parameter"], **CELL, replicate=0)
    ising, potts = auc.sel(q=2, drop=True), auc.sel(q=[3, 4])
    order = order.sel(temperature=auc["temperature"])
    by_order = ising.assign_coords(temperature=order.sel(q=2).values).rename(temperature="order")
    matched = by_order.sortby("order").interp(order=order.sel(q=[3, 4]))
    over = ["q", "temperature"]
    return abs(potts - matched).mean(over) / abs(potts - ising).where(matched.notnull()).mean(over)
