"""Find a method by name and run it."""

import inspect
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from spinfer.errors import require
from spinfer.inference import auto, local, mean_field, plm, shrinkage  # noqa: F401 (they register)
from spinfer.inference.method import METHODS, Fit
from spinfer.plugins import load_plugin
from spinfer.samples import Samples

Method = str | Callable[..., Any]


def run_method(method: Method, samples: Samples, **options: Any) -> Fit:
    """`method` is a name, `module:function` or a function, which may return a bare matrix."""
    function = _function(method)
    if not inspect.getfullargspec(function).varkw:
        accepted = list(inspect.signature(function).parameters)[1:]
        takes = ", ".join(accepted) or "none"
        for option in options:
            require(option in accepted, f"{method} has no option {option!r}; it takes {takes}")
    fit = function(samples, **options)
    if not isinstance(fit, Fit):
        fit = Fit(np.array(fit, float), signed=samples.q == 2)
    shape = (samples.n, samples.n)
    require(fit.score.shape == shape, f"{method} returned shape {fit.score.shape}, not {shape}")
    score = (fit.score + fit.score.T) / 2
    np.fill_diagonal(score, 0)
    require(np.isfinite(score).all(), f"{method} returned scores that are not finite")
    return replace(fit, score=score)


def _function(method: Method) -> Callable[..., Any]:
    if callable(method):
        return method
    return load_plugin(method) if ":" in method else METHODS[method]
