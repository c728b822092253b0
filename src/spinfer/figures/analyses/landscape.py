"""A landscape's spectrum, its first modes and its PII."""

import numpy as np
import xarray as xr
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from spinfer.figures import style
from spinfer.figures.analyses.matrices import heat_map, label_variables


def draw(result: xr.Dataset) -> dict[str, Figure]:
    changes = result["entropy_change"][:3]
    figure = Figure(figsize=(style.WIDTH, 3.2 + len(changes)))
    top, bottom = style.stacked(figure, 3, len(changes))
    spectrum, heat = top.subplots(1, 2)
    spectrum.plot(result["mode"], result["eigenvalue"], "o", color=style.BLUE, label="data")
    if "shuffled_eigenvalue" in result:
        controls = spectrum.plot(result["mode"], result["shuffled_eigenvalue"].T, color=style.GREY)
        controls[0].set_label("columns shuffled")
    spectrum.set(xlabel="mode", ylabel="eigenvalue", ylim=(0, None))
    spectrum.xaxis.set_major_locator(MaxNLocator(integer=True))
    spectrum.legend(loc="lower center", bbox_to_anchor=(0.5, 1), ncols=2)
    pii = result["pii"].values
    floor = np.nanquantile(pii, 0.02) if len(pii) > 1 else 0
    top.colorbar(heat_map(heat, pii, cmap=style.SEQUENTIAL, vmin=floor), label="PII")
    label_variables(heat, result)

    columns = np.arange(int(changes["i"].min()), int(changes["i"].max()) + 1)
    changes, edges = changes.reindex(i=columns, fill_value=0), np.append(columns, columns[-1] + 1)
    axes = bottom.subplots(len(changes), 1, sharex=True, squeeze=False)[:, 0]
    for panel, change in zip(axes, changes, strict=True):
        panel.stairs(change.clip(min=0), edges - 0.5, fill=True, color=style.BLUE)
        panel.stairs(change.clip(max=0), edges - 0.5, fill=True, color=style.RED)
        panel.set_ylabel(f"mode {int(change['mode'])}")
    axes[0].set_title("entropy change along the flattest modes")
    axes[-1].set_xlabel("column")
    return {"landscape.png": figure}
