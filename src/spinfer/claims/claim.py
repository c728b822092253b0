"""A claim: a quantity measured from the datasets, and the range in which the paper puts it."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import xarray as xr

from spinfer.selection import NotSweptError
from spinfer.uncertainty import estimate, standard_error

Datasets = dict[str, xr.Dataset]
Measure = Callable[[Datasets], xr.DataArray]

STANDARD_ERRORS = 2  # a value this close to a bound is inconclusive


@dataclass(frozen=True)
class Claim:
    figure: str
    text: str
    quantity: str
    low: float
    high: float
    measure: Measure
    reconstructed: str  # what we had to supply ourselves
    data: str  # a dataset whose stand-ins the verdict rests on

    def criterion(self, datasets: Datasets) -> str:
        if np.isfinite([self.low, self.high]).all():
            bounds = f"between {self.low:g} and {self.high:g}"
        else:
            bounds = f"> {self.low:g}" if np.isfinite(self.low) else f"< {self.high:g}"
        stand_ins = datasets[self.data].attrs.get("stand_ins") if self.data in datasets else ""
        reconstruction = self.reconstructed and f"our reconstruction of {self.reconstructed}"
        caveats = ", and on ".join(filter(None, [reconstruction, stand_ins]))
        return f"{self.quantity} {bounds}" + (f". Rests on {caveats}" if caveats else "")

    def judge(self, datasets: Datasets) -> tuple[str, str]:
        """The measured value as text, and the verdict."""
        try:
            draws = self.measure(datasets)
        except NotSweptError as missing:
            return str(missing), "not tested"
        noisy = "draw" in draws.dims
        value = float(estimate(draws) if noisy else draws)
        if np.isnan(value):
            return "the cells that it needs are empty", "not tested"
        if noisy and draws.count() < 3:
            return f"{value:.3g} (too few replicates for an error)", "inconclusive"
        error = float(standard_error(draws)) if noisy else 0
        least, most = value - STANDARD_ERRORS * error, value + STANDARD_ERRORS * error
        if self.low < least and most < self.high:
            verdict = "reproduced"
        else:
            verdict = "not reproduced" if most < self.low or least > self.high else "inconclusive"
        return _spell(value, error) if noisy else f"{value:.3g} (no resampling applies)", verdict


class Claims(list[Claim]):
    """A study's claims. Call it as a decorator on a function that measures one."""

    def __init__(self, reconstructed: str = "") -> None:
        super().__init__()
        self._reconstructed = reconstructed

    def __call__(
        self,
        figure: str,
        text: str,
        quantity: str,
        above: float = -np.inf,
        below: float = np.inf,
        reconstructed: str = "",
        data: str = "",
    ) -> Callable[[Measure], Measure]:
        def declare(measure: Measure) -> Measure:
            ours = reconstructed or self._reconstructed
            self.append(Claim(figure, text, quantity, above, below, measure, ours, data))
            return measure

        return declare


def peak(values: xr.DataArray, dimension: str) -> xr.DataArray:
    """Where along `dimension` the values are highest."""
    return values.idxmax(dimension).astype(float)


def _spell(value: float, error: float) -> str:
    if error < 1e-9:
        return f"{value:.3g} ± 0"
    decimals = int(np.clip(1 - np.floor(np.log10(error)), 0, 5))
    return f"{value:.{decimals}f} ± {error:.{decimals}f}"
