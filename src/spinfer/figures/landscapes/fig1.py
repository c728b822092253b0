"""Digits as sequences, and their flattest modes."""

import numpy as np
import xarray as xr
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.image import AxesImage

from spinfer.figures import style

LETTERS = "ABCDEFGHIJKLMNOP"


def draw(landscapes_digits: xr.Dataset) -> Figure:
    digits = landscapes_digits
    rows = -(-digits.sizes["digit"] // 2)
    figure = Figure(figsize=(style.WIDTH, 3 + rows))
    top, bottom = style.stacked(figure, 2.5, 0.3 + rows)
    code, image, sequence = (style.bare(axes, frame=False) for axes in top.subplots(1, 3))
    example = digits.sel(digit=5, method="nearest")
    _encoding(code)
    _pixels(image, example["examples"].values[0])
    _symbols(sequence, example["symbols"].values.astype(int))

    axes = bottom.subplots(rows, 8, squeeze=False)
    for panel in axes.flat:
        style.bare(panel, frame=False)
    for index, group in enumerate(axes.reshape(-1, 4)[: digits.sizes["digit"]]):
        shown = _modes(group, digits.isel(digit=index), titled=index < 2)
    bar = {"shrink": min(1, 2.5 / rows), "aspect": 30, "pad": 0.01, "ticks": [-1, 0, 1]}
    bottom.colorbar(shown, ax=axes, label="entropy change (relative)", **bar)
    style.letter_all([code, image, sequence, axes[0, 0]], "A")
    note = "under each mode is its cosine with that of plain PCA"
    style.footnote(figure, digits.attrs["data"], note)
    return figure


def _encoding(axes: Axes) -> None:
    look: dict = {"cmap": "Greys", "vmin": 0, "vmax": 1, "edgecolors": style.GREY, "linewidth": 0.3}
    for symbol, name in enumerate(LETTERS):
        x, y = 3.2 * (symbol % 4), 3.6 * (symbol // 4)
        ink = np.unpackbits(np.uint8(symbol))[4:].reshape(2, 2)
        axes.pcolormesh(x + np.arange(3), y + np.arange(3), ink, **look)
        axes.text(x + 1, y + 3, name, ha="center")
    axes.set(aspect=1, xlim=(-0.3, 12), ylim=(14.2, -0.3), title="16 symbols")


def _pixels(axes: Axes, image: np.ndarray) -> None:
    axes.imshow(image >= 128, cmap="Greys")
    for line in np.arange(29) - 0.5:
        axes.axhline(line, color=style.GREY, linewidth=0.3)
        axes.axvline(line, color=style.GREY, linewidth=0.3)
    axes.set_title("28 × 28 pixels")


def _symbols(axes: Axes, symbols: np.ndarray) -> None:
    look: dict = {"fontsize": 4.5, "ha": "center", "va": "center", "in_layout": False}
    for (row, column), symbol in np.ndenumerate(symbols.reshape(27, 27)):
        axes.text(column, row, LETTERS[symbol], color=style.BLACK if symbol else "#BBBBBB", **look)
    axes.set(xlim=(-1, 27), ylim=(27, -1), aspect=1, title="729 symbols")


def _modes(axes: np.ndarray, digit: xr.Dataset, titled: bool) -> AxesImage:
    sheet = digit["examples"].values.reshape(5, 5, 28, 28).swapaxes(1, 2).reshape(140, 140)
    axes[0].imshow(sheet, cmap="Greys")
    axes[0].set_title("examples" if titled else "")
    for mode, panel in enumerate(axes[1:], 1):
        change = digit["entropy_change"].sel(mode=mode).fillna(0).values.reshape(27, 27)
        shown = panel.imshow(change / np.abs(change).max(), cmap=style.DIVERGING, vmin=-1, vmax=1)
        cosine = float(digit["pca_cosine"].sel(top_mode=mode))
        panel.set_xlabel(f"PCA {cosine:.2f}", fontsize=5.5, labelpad=1)
        panel.set_title(f"mode {mode}" if titled else "")
    return shown
