"""Arrays in memory and in binary files: NumPy, netCDF, MATLAB and image stacks."""

from dataclasses import replace
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np
import pandas as pd
import xarray as xr

from spinfer.errors import SpinferError, require
from spinfer.readers.states import Table
from spinfer.storage import load

IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".tif", ".tiff", ".gif", ".bmp", ".pgm")
ARRAY_SUFFIXES = (".npy", ".npz", ".nc", ".nc4", ".mat", *IMAGE_SUFFIXES)


def read_array(path: Path, name: str | None = None) -> Any:
    """The array called `name`, or the file's only matrix."""
    try:
        arrays = _arrays_in(path)
    except SpinferError:
        raise
    except (OSError, ValueError, EOFError, BadZipFile, NotImplementedError) as error:
        raise SpinferError(f"cannot read {path}: {error}") from error
    matrices = [
        key for key, array in arrays.items() if sum(size > 1 for size in np.shape(array)) > 1
    ]
    if name is None:
        candidates = matrices or list(arrays)
        require(
            len(candidates) == 1,
            f"{path} holds {', '.join(candidates) or 'nothing'}; choose with --array",
        )
        name = candidates[0]
    require(name in arrays, f"{path} has no array {name!r}, only {', '.join(arrays)}")
    return arrays[name]


def to_table(data: Any, variable_axis: int | None, images: bool) -> Table:
    """Samples × variables. Axes other than `variable_axis` are pooled as samples."""
    if isinstance(data, pd.DataFrame):
        unnamed = isinstance(data.columns, pd.RangeIndex)
        labels = None if unnamed else np.array(data.columns.map(str), str)
        return Table(data.to_numpy(), np.array(data.index.map(str), str), labels)
    if np.ma.isMaskedArray(data):
        data = np.ma.filled(data.astype(float), np.nan)
    try:
        values = data.toarray() if hasattr(data, "toarray") else np.asarray(data)
    except ValueError as error:
        raise SpinferError("the rows have different lengths") from error
    if values.ndim == 3 and variable_axis is None and images:
        note = f"{len(values):,} images of {values.shape[1]} × {values.shape[2]} pixels"
        return Table(values.reshape(len(values), -1), kind="images", notes=(note,))
    require(values.ndim >= 2, f"data must be samples × variables, not of shape {values.shape}")
    advice = "name the axis that runs over variables with --variable-axis, counting from 0"
    require(
        values.ndim == 2 or variable_axis is not None,
        f"the array has shape {values.shape}; {advice}",
    )
    dimensions = getattr(data, "dims", ())
    if variable_axis is None:
        variable_axis = int(dimensions != ("variable", "sample"))
    require(
        -values.ndim <= variable_axis < values.ndim,
        f"shape {values.shape} has no axis {variable_axis}",
    )
    table = Table(np.moveaxis(values, variable_axis, -1).reshape(-1, values.shape[variable_axis]))
    if isinstance(data, xr.DataArray) and dimensions[variable_axis] in data.coords:
        return replace(table, labels=np.array(data[dimensions[variable_axis]].values.tolist(), str))
    return table


def _arrays_in(path: Path) -> dict[str, Any]:
    suffix = path.suffix.lower()
    if path.is_dir() or suffix in IMAGE_SUFFIXES:
        return {"images": _image_stack(path)}
    if suffix == ".mat":
        from scipy.io import loadmat, matlab

        try:
            return {key: value for key, value in loadmat(path).items() if not key.startswith("__")}
        except (matlab.MatReadError, NotImplementedError, IndexError) as error:
            raise SpinferError(f"cannot read {path}; in MATLAB, save it with -v7") from error
    if suffix in (".nc", ".nc4"):
        return {str(key): value for key, value in load(path).items()}
    content = np.load(path)
    return {"array": content} if isinstance(content, np.ndarray) else dict(content)


def _image_stack(path: Path) -> np.ndarray:
    """The frames of one file, or the images of a folder, in grey."""
    from PIL import Image, ImageSequence

    files = sorted(path.iterdir()) if path.is_dir() else [path]
    frames: list[np.ndarray] = []
    for file in (file for file in files if file.suffix.lower() in IMAGE_SUFFIXES):
        with Image.open(file) as image:
            frames += [np.array(frame.convert("F")) for frame in ImageSequence.Iterator(image)]
        require(frames[-1].shape == frames[0].shape, f"{file} differs in size from the first image")
    require(frames, f"{path} is a folder with no images in it")
    return np.stack(frames)
