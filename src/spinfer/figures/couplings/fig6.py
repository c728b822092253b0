"""The Jensen–Shannon divergence between models on two graphs."""

import xarray as xr
from matplotlib.figure import Figure

from spinfer.figures import style
from spinfer.figures.couplings.common import focus_note, require_focus

THEORY = {"color": style.BLACK, "linestyle": "--", "linewidth": 0.8}
POINTS = {"markersize": 2.5, "markeredgewidth": 0.4, "alpha": 0.6}


def draw(couplings_focus: xr.Dataset) -> Figure:
    require_focus(couplings_focus)
    focus = couplings_focus.sel(replicate=0)
    figure, ((against_temperature, against_theory),) = style.panels(1, 2, 3.2, sharey=True)
    keys, temperature = [], focus["temperature"]
    for changes, colour in style.shades(focus["changes"]).items():
        found = focus.sel(changes=changes)
        measured, theory = found["js_divergence"], found["js_mean_field"]
        against_temperature.plot(temperature, measured, color=colour, linewidth=0.5, alpha=0.5)
        against_temperature.plot(temperature, theory, **THEORY)
        for side, marker in (temperature <= 1, "x"), (temperature > 1, "o"):
            against_theory.plot(theory[side], measured[side], marker, color=colour, **POINTS)
        keys.append(style.key(f"{changes:,} changed edges", color=colour))
    against_temperature.set(yscale="log", ylabel="JS divergence (bits)")
    style.temperature_axis(against_temperature)
    span = [float(focus["js_mean_field"].min()), float(focus["js_mean_field"].max())]
    against_theory.plot(span, span, **THEORY)
    against_theory.set(xscale="log", xlabel="mean-field JS divergence (bits)")

    keys.append(style.key("mean field", **THEORY))
    for label, marker in ("$T > T_c$", "o"), (r"$T \leq T_c$", "x"):
        keys.append(style.key(label, color=style.BLACK, marker=marker, linestyle=""))
    style.letter_all([against_temperature, against_theory])
    style.legend_above(figure, keys)
    style.footnote(figure, focus_note(couplings_focus))
    return figure
