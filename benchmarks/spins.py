"""Two-state recordings: reading them, and fitting them beside scikit-learn."""

import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
from inputs import spins
from sklearn.covariance import LedoitWolf
from sklearn.linear_model import LogisticRegression
from timing import Row, seconds

from spinfer import infer, read
from spinfer.evaluation.roc import area_under_curve
from spinfer.models.model import build_model

N, COUNT, DEGREE = 500, 5000, 10


def ledoit_wolf(data):
    return -LedoitWolf().fit(data).precision_


def logistic_regressions(data):
    """One for each spin, with our penalty."""
    couplings, data = np.zeros((N, N)), data.astype(np.float32)
    for i in range(N):
        others = np.arange(N) != i
        fit = LogisticRegression(C=1 / (0.005 * (N - 1))).fit(data[:, others], data[:, i])
        couplings[i, others] = fit.coef_
    return couplings + couplings.T


def fitting(method, name, peer, repeats):
    data, pairs = spins(N, COUNT, DEGREE), np.triu_indices(N, 1)
    truth = build_model("erdos_renyi", N, DEGREE).couplings.toarray()[pairs] != 0
    ours, score = seconds(lambda: infer(data, method)["score"].values, 5)
    theirs, peer_score = seconds(lambda: peer(data), repeats)
    auc, peer_auc = (area_under_curve(matrix[pairs], truth) for matrix in (score, peer_score))
    note = f"AUC {auc:.4f} against {peer_auc:.4f}"
    return Row(f"`{method}`, {COUNT:,} samples of {N} spins", ours, name, theirs, note)


def reading():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "spins.csv")
        pd.DataFrame(spins(N, 20_000)).add_prefix("v").to_csv(path, index=False)
        ours, peer = seconds(lambda: read(path))[0], seconds(lambda: pd.read_csv(path))[0]
    return Row(f"`read`, a CSV of 20,000 × {N}", ours, "pandas", peer, "ours also finds the states")


def rows():
    return [
        fitting("auto", "scikit-learn's Ledoit–Wolf", ledoit_wolf, 5),
        fitting("plm", "its logistic regressions", logistic_regressions, 1),
        reading(),
    ]
