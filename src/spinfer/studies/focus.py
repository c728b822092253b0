"""A closer look at one Ising cell: figures 4 to 6 of the couplings paper."""

from contextlib import suppress

import numpy as np
import xarray as xr

from spinfer.errors import SingularCovarianceError, require
from spinfer.evaluation.divergence import (
    change_edges,
    js_divergence,
    mean_field_js,
    mean_field_peak,
)
from spinfer.evaluation.roc import closest_to_ideal, roc_curve
from spinfer.gather import at, combine
from spinfer.inference.run import run_method
from spinfer.models.temperature import order_parameter
from spinfer.samples import Samples
from spinfer.studies.cells import Cell, cell_model, graph_stream
from spinfer.variables import variable

ROC_GRID = np.linspace(0, 1, 201)
COUPLING_EDGES = np.linspace(-15, 16, 249)


def examine_cell(
    cell: Cell,
    seed: int,
    samples: Samples,
    methods: dict[str, dict],
    validation_share: float,
    changed_edges: list[int],
    changed_graphs: int,
) -> xr.Dataset:
    model, pairs = cell_model(cell, seed), np.triu_indices(samples.n, 1)
    adjacency, temperature = model.couplings.toarray() != 0, cell["temperature"] * model.tc
    truth = adjacency[pairs]
    validation = graph_stream(cell, seed, "validation").random(len(truth)) < validation_share
    for side in (validation, ~validation):
        mixed = 0 < truth[side].sum() < side.sum()
        require(mixed, "the graph has too few pairs to split for validation")
    paths = np.where(truth, 0, (model.couplings @ model.couplings).toarray()[pairs]).astype(int)

    def count_paths(chosen: np.ndarray, which: str) -> xr.Variable:
        counts = np.bincount(paths[chosen & ~validation], minlength=paths.max() + 2)[1:]
        return variable("paths", counts, f"{which} at distance two")

    far = ~truth & (paths == 0)
    overall = {
        "all_paths": count_paths(~truth, "test pairs"),
        "far_share": variable("", far.mean(), "share of pairs beyond distance two"),
        "edge_share": variable("", truth.mean(), "share of pairs that interact"),
        "test_pairs": variable("", (~validation).sum(), "number of test pairs"),
    }
    parts = [
        xr.Dataset(overall),
        _divergences(cell, seed, samples, adjacency, temperature, changed_edges, changed_graphs),
    ]
    for method in ("local", "dca"):
        with suppress(SingularCovarianceError):
            fit = run_method(method, samples, **methods[method])
            part, predicted = _thresholded(fit.score[pairs], truth, validation)
            part["false_paths"] = count_paths(predicted & ~truth, "false positives")
            parts.append(at(part, method=method))
            if fit.couplings is not None:
                parts.append(_coupling_errors(temperature * fit.couplings[pairs], truth))
    result = combine(parts)
    return result.assign_coords(paths=result["paths"] + 1)


def _thresholded(
    scores: np.ndarray, truth: np.ndarray, validation: np.ndarray
) -> tuple[xr.Dataset, np.ndarray]:
    false, true, thresholds = roc_curve(scores[validation], truth[validation])
    best = closest_to_ideal(false, true)
    predicted, test = scores >= thresholds[best], ~validation
    curve = np.interp(ROC_GRID, np.append(0, false), np.append(0, true))
    hits, false_alarms = predicted[test & truth].mean(), predicted[test & ~truth].mean()
    positives = predicted[test].mean()
    rates = xr.Dataset(coords={"false_rate": ROC_GRID}).assign(
        roc=variable("false_rate", curve, "true positive rate on validation pairs"),
        chosen_false_rate=variable("", false[best], "false positive rate at the threshold"),
        chosen_true_rate=variable("", true[best], "true positive rate at the threshold"),
        true_positive_rate=variable("", hits, "true positive rate on test pairs"),
        false_positive_rate=variable("", false_alarms, "false positive rate on test pairs"),
        positive_rate=variable("", positives, "share of test pairs predicted to interact"),
    )
    return rates, predicted


def _coupling_errors(inferred: np.ndarray, truth: np.ndarray) -> xr.Dataset:
    groups, widths = (inferred[~truth], inferred[truth]), np.diff(COUPLING_EDGES)
    density = [np.histogram(group, COUPLING_EDGES)[0] / len(group) / widths for group in groups]
    means, spreads = [group.mean() for group in groups], [group.std() for group in groups]
    axes = {"true_coupling": [0, 1], "coupling": (COUPLING_EDGES[1:] + COUPLING_EDGES[:-1]) / 2}
    return xr.Dataset(coords=axes).assign(
        coupling_density=variable(
            "true_coupling coupling", density, "density of inferred couplings", "1/J"
        ),
        coupling_mean=variable("true_coupling", means, "mean inferred coupling", "J"),
        coupling_spread=variable("true_coupling", spreads, "s.d. of inferred couplings", "J"),
        coupling_count=variable("true_coupling", list(map(len, groups)), "number of pairs"),
    )


def _divergences(
    cell: Cell,
    seed: int,
    samples: Samples,
    adjacency: np.ndarray,
    temperature: float,
    changes: list[int],
    graphs: int,
) -> xr.Dataset:
    spins = 2 * samples.by_variable.view(np.int8) - 1
    measured = np.full((len(changes), graphs), np.nan)
    for row, copy in np.ndindex(measured.shape):
        if changes[row] <= samples.n * (samples.n - 1) // 2:
            rng = graph_stream(cell, seed, "changed graph", changes=changes[row], copy=copy)
            changed = change_edges(adjacency, changes[row], rng)
            measured[row, copy] = js_divergence(spins, *changed, temperature)
    theory = mean_field_js(np.array(changes), temperature, order_parameter(cell["temperature"], 2))
    name = "Jensen–Shannon divergence"
    return xr.Dataset(coords={"changes": changes}).assign(
        js_divergence=variable("changes changed_graph", measured, name, "bit"),
        js_mean_field=variable("changes", theory, f"mean-field {name}", "bit"),
        js_mean_field_peak=variable("", mean_field_peak(), "temperature of its peak", "Tc"),
    )
