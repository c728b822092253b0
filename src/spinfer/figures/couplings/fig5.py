"""The error of the inferred couplings."""

import xarray as xr
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch
from matplotlib.ticker import FormatStrFormatter, LogLocator, NullFormatter

from spinfer.figures import style
from spinfer.figures.couplings.common import focus_note, require_focus
from spinfer.selection import nearest, pick


def draw(couplings: xr.Dataset, couplings_focus: xr.Dataset) -> Figure:
    focus = couplings_focus
    require_focus(focus, "dca")
    cell = {"q": 2, "n": focus.attrs["focus_n"], "degree": focus.attrs["focus_degree"]}
    errors = pick(couplings["rms_error"], method="dca", **cell).dropna("samples", how="all")
    shown, colour = nearest(focus, "temperature", 0.7, 1, 2), style.method_colour("dca")

    figure = Figure(figsize=(style.WIDTH, 3.3))
    grid = figure.add_gridspec(len(shown), 2)
    left = figure.add_subplot(grid[:, 0])
    right = [figure.add_subplot(grid[row, 1]) for row in range(len(shown))]
    _errors(left, errors)
    reach = 3 * float(focus["coupling_spread"].sel(temperature=shown).max())
    for panel, temperature in zip(right, shown, strict=True):
        _densities(panel, focus.sel(temperature=temperature), colour, reach)

    style.letter_all([left, right[0]])
    kinds = [
        style.key("true J = 0", color=colour),
        Patch(color=colour, alpha=0.45, linewidth=0, label="true J = 1"),
    ]
    style.legend_above(figure, [*left.get_legend_handles_labels()[0], *kinds])
    style.footnote(figure, f"Panel b: {focus_note(focus)}")
    return figure


def _errors(axes: Axes, errors: xr.DataArray) -> None:
    for size, colour in style.shades(errors["samples"]).items():
        label = f"K = {size:,}"
        style.curve(axes, errors.sel(samples=size), "temperature", color=colour, label=label)
    axes.set(yscale="log", ylabel="RMS error of the couplings")
    axes.yaxis.set(
        major_locator=LogLocator(subs=(1, 3)),
        major_formatter=FormatStrFormatter("%g"),
        minor_formatter=NullFormatter(),
    )
    style.temperature_axis(axes)


def _densities(axes: Axes, cell: xr.Dataset, colour: str, reach: float) -> None:
    absent, present = cell["coupling_density"].mean("replicate")
    axes.fill_between(cell["coupling"], present, step="mid", color=colour, alpha=0.45, linewidth=0)
    axes.step(cell["coupling"], absent, where="mid", color=colour)
    for true in (0, 1):
        axes.axvline(true, color=style.GREY, linestyle=":", linewidth=0.6)
    axes.set(xlim=(-reach, 1 + reach), ylim=(0, None), xlabel="inferred coupling")
    temperature = f"{style.REDUCED_TEMPERATURE} = {cell['temperature'].item():g}"
    axes.text(0.02, 0.8, temperature, transform=axes.transAxes)
    axes.label_outer()
    axes.set_ylabel("density")
    axes.tick_params(labelleft=True)
