"""Images: original, scrambled and reconstructed."""

import xarray as xr
from matplotlib.colors import ListedColormap
from matplotlib.figure import Figure

from spinfer.figures import style

LIGHT, DARK = "#D0D0D0", "#111111"


def draw(locality: xr.Dataset) -> Figure:
    count, side = locality.sizes["example"], locality.attrs["side"]
    figure, axes = style.panels(count, 6, 1.08 * count + 0.5)
    rows, columns = locality["embedding"].sel(image_set="dead leaves").values.T
    limits = -0.06 * side, 1.04 * side
    dots = {"s": (75 / side) ** 2, "linewidths": 0, "rasterized": True}
    for name, group, shades in (
        ("dead leaves", axes[:, :3], [LIGHT, DARK]),
        ("natural", axes[:, 3:], [DARK, LIGHT]),
    ):
        images = locality.sel(image_set=name)
        look: dict = {"cmap": ListedColormap(shades), "vmin": 0, "vmax": 1}
        for example, (original, scrambled, rebuilt) in enumerate(group):
            pixels = images["scrambled"].values[example]
            style.bare(original).imshow(images["original"][example], **look)
            style.bare(scrambled).imshow(pixels, **look)
            rebuilt.scatter(columns, rows, c=pixels.ravel(), **dots, **look)
            style.bare(rebuilt, frame=False).set(aspect=1, xlim=limits, ylim=limits[::-1])
        for panel, title in zip(group[0], ("original", "scrambled", "reconstructed"), strict=True):
            panel.set_title(title)
        group[count // 2, 0].set_ylabel(f"{name} images")
    style.letter_all([axes[0, 0], axes[0, 3]], "A")
    style.footnote(figure, f"Natural images: {locality.attrs['data']}")
    return figure
