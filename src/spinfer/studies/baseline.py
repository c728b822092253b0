"""What the digits and the protein families both record of a landscape."""

import numpy as np
import xarray as xr
from scipy.stats import spearmanr

from spinfer.variables import variable

TOP_MODES = 3  # as many as the paper shows


def against_baseline(result: xr.Dataset, baseline: xr.Dataset) -> dict[str, xr.Variable]:
    """The effort of the fit, and how far its PII is from that of the `baseline` at M = 0."""
    pairs = np.triu_indices(result.sizes["i"], 1)
    rho = spearmanr(result["pii"].values[pairs], baseline["pii"].values[pairs])[0]
    meaning = "Spearman correlation of PII with plain mutual information"
    return {
        "iterations": variable("", result.attrs["iterations"], "iterations to the fixed point"),
        "baseline_correlation": variable("", rho, meaning),
    }
