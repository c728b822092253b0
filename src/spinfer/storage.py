"""Samples and datasets on disk: netCDF with a format version."""

from pathlib import Path

import xarray as xr

from spinfer.errors import SpinferError, require
from spinfer.files import atomically

FORMAT_VERSION = 1
CHUNK_BYTES = 2**19  # whole rows that stay in cache while they are checksummed


def save(dataset: xr.Dataset, path: str | Path, compress: bool = False) -> None:
    """Checksums guard every number. States, which shrink most, are always compressed."""
    encoding = {
        name: _encoding(array, compress)
        for name, array in dataset.items()
        if array.ndim and array.size and array.dtype.kind in "biuf"
    }
    with atomically(path) as partial:
        stamped = dataset.drop_encoding().assign_attrs(format_version=FORMAT_VERSION)
        stamped.to_netcdf(partial, engine="netcdf4", encoding=encoding)


def _encoding(array: xr.DataArray, compress: bool) -> dict[str, object]:
    rows = max(1, min(len(array), len(array) * CHUNK_BYTES // array.nbytes))
    return {
        "chunksizes": (rows, *array.shape[1:]),
        "fletcher32": True,
        "zlib": compress or array.dtype.itemsize == 1,
        "complevel": 1,
    }


def load(path: str | Path) -> xr.Dataset:
    try:
        dataset = xr.load_dataset(path, engine="netcdf4", decode_timedelta=False)
    except (OSError, RuntimeError) as error:
        reason = getattr(error, "strerror", None) or error
        raise SpinferError(
            f"cannot read {path} ({reason}); if it is damaged, delete and remake it"
        ) from error
    version = dataset.attrs.get("format_version", FORMAT_VERSION)
    newer = not isinstance(version, str) and version > FORMAT_VERSION
    require(not newer, f"{path} has format version {version}; upgrade spinfer to read it")
    return dataset
