"""The claims of Rahman and Nemenman, on their own 40,000 images of 50 × 50 pixels."""

import xarray as xr

from spinfer.claims.claim import Claims, Datasets, peak
from spinfer.selection import NotSweptError, pick
from spinfer.uncertainty import mean_over, with_error

claim = Claims(reconstructed="the image model and the optimiser's settings")


def _dataset(data: Datasets, name: str) -> xr.Dataset:
    for key, wanted in {"side": 50, "images": 40_000}.items():
        if data[name].attrs.get(key, wanted) != wanted:
            raise NotSweptError(f"{key} = {wanted} is not swept")
    return data[name]


def _images(data: Datasets, name: str) -> xr.Dataset:
    return _dataset(data, "locality").sel(image_set=name)


def _by_perplexity(data: Datasets, name: str, **coordinates: object) -> tuple[xr.DataArray, float]:
    """The values, and n(λ₊)."""
    runs = _dataset(data, "locality_perplexity").squeeze(["gradient", "dimensions"])
    modes = float(runs["significant_modes"])
    pick(runs, perplexity=[modes, 450])
    return mean_over(pick(runs[name], **coordinates), "replicate"), modes


def _by_dimension(data: Datasets, gradient: str, **coordinates: object) -> xr.DataArray:
    runs = _dataset(data, "locality_dimension")["divergence"].squeeze("perplexity")
    return mean_over(pick(runs, gradient=gradient, **coordinates), "replicate")


def _from_images(data: Datasets, name: str, count: int) -> xr.DataArray:
    return mean_over(pick(_dataset(data, "locality_samples")[name], images=count), "replicate")


def _first_crossing(images: xr.Dataset) -> xr.DataArray:
    below = images["correlation"] < images["correlation_spread"]
    return images["distance"].where(below).min().fillna(images["distance"].max())


def _effect_of_exaggeration(data: Datasets, gradient: str) -> xr.DataArray:
    divergence = _by_dimension(data, gradient, dimensions=[1, 2, 3], exaggeration=[12, 200])
    effect = divergence.sel(exaggeration=200) - divergence.sel(exaggeration=12)
    return effect.sel(dimensions=3) - abs(effect.sel(dimensions=[1, 2])).max("dimensions")


@claim("1", "Most images are under half opaque", "their share", above=0.95)
def mostly_clear(data: Datasets) -> xr.DataArray:
    images = _images(data, "dead leaves")
    share = images["under_half_covered"]
    return with_error(share, (share * (1 - share) / images["image_count"]) ** 0.5)


@claim(
    "1",
    "Natural images' own correlations also give their layout",
    "r from their embedding",
    above=0.95,
    data="locality",
)
def natural_images_work(data: Datasets) -> xr.DataArray:
    return mean_over(_images(data, "natural")["quality"], "replicate")


@claim(
    "2",
    "The band of correlations reaches zero near 12 pixels",
    "the first distance with mean − s.d. < 0",
    9.5,
    14.5,
)
def band_crosses_at_12(data: Datasets) -> xr.DataArray:
    return _first_crossing(_images(data, "dead leaves"))


@claim(
    "2",
    "The same, if the paper's radii are read as diameters",
    "the first distance with mean − s.d. < 0",
    9.5,
    14.5,
)
def band_crosses_at_12_for_diameters(data: Datasets) -> xr.DataArray:
    return _first_crossing(_images(data, "diameter variant"))


@claim(
    "2",
    "The band is much wider for natural images",
    "the ratio of the two s.d. at 12 pixels",
    above=2,
    data="locality",
)
def natural_band_is_wider(data: Datasets) -> xr.DataArray:
    spread = _dataset(data, "locality")["correlation_spread"].sel(distance=12)
    return spread.sel(image_set="natural") / spread.sel(image_set="dead leaves")


@claim("3", "n(λ₊) lies below the bound of 450 neighbours", "n(λ₊) at 40,000 images", below=450)
def few_significant_modes(data: Datasets) -> xr.DataArray:
    return _from_images(data, "significant_modes", 40_000)


@claim("3", "At perplexity n(λ₊) the reconstruction is nearly perfect", "r", above=0.99)
def nearly_perfect(data: Datasets) -> xr.DataArray:
    return mean_over(_images(data, "dead leaves")["quality"], "replicate")


@claim("3", "Quality peaks at n(λ₊)", "the best perplexity over n(λ₊), at EE = 12", 0.5, 2)
def quality_peaks_at_modes(data: Datasets) -> xr.DataArray:
    quality, modes = _by_perplexity(data, "quality", exaggeration=12)
    pick(quality, perplexity=[20, 40])
    return peak(quality, "perplexity") / modes


@claim("3", "Quality drops soon after n(λ₊)", "r at n(λ₊) minus r at 450, at EE = 12", above=0.02)
def quality_drops(data: Datasets) -> xr.DataArray:
    quality, modes = _by_perplexity(data, "quality", exaggeration=12)
    return quality.sel(perplexity=modes) - quality.sel(perplexity=450)


@claim(
    "3",
    "The KL divergence rises again before perplexity 450",
    "its value at 450 minus that at n(λ₊), at EE = 12",
    above=0,
)
def divergence_rises(data: Datasets) -> xr.DataArray:
    divergence, modes = _by_perplexity(data, "divergence", exaggeration=12)
    return divergence.sel(perplexity=450) - divergence.sel(perplexity=modes)


@claim(
    "3",
    "A small early exaggeration does harm",
    "r at EE = 12 minus r at EE = 1, over all perplexities",
    above=0.05,
)
def small_exaggeration_harms(data: Datasets) -> xr.DataArray:
    quality = _by_perplexity(data, "quality", exaggeration=[1, 12])[0].mean("perplexity")
    return quality.sel(exaggeration=12) - quality.sel(exaggeration=1)


@claim(
    "3",
    "Beyond 10, early exaggeration hardly matters in two dimensions",
    "r at EE = 12 minus r at EE = 50, over all perplexities",
    -0.02,
    0.02,
)
def large_exaggeration_is_harmless(data: Datasets) -> xr.DataArray:
    quality = _by_perplexity(data, "quality", exaggeration=[12, 50])[0].mean("perplexity")
    return quality.sel(exaggeration=12) - quality.sel(exaggeration=50)


@claim("4", "157 images are enough for r > 0.9", "mean r", above=0.9)
def few_images_suffice(data: Datasets) -> xr.DataArray:
    return _from_images(data, "quality", 157)


@claim("4", "Those 157 images use under 30 neighbours", "n(λ₊)", below=30)
def few_neighbours_suffice(data: Datasets) -> xr.DataArray:
    return _from_images(data, "significant_modes", 157)


@claim("5", "The KL divergence drops from one dimension to two", "their ratio at EE = 12", above=2)
def second_dimension_helps(data: Datasets) -> xr.DataArray:
    divergence = _by_dimension(data, "true", dimensions=[1, 2], exaggeration=12)
    return divergence.sel(dimensions=1) / divergence.sel(dimensions=2)


SENSITIVITY = "the rise in KL from EE = 12 to 200 at d = 3, beyond its largest change at d ≤ 2"


@claim(
    "5",
    "Early exaggeration matters only above the true dimension (scikit-learn's gradient)",
    SENSITIVITY,
    above=1,
)
def exaggeration_finds_dimension(data: Datasets) -> xr.DataArray:
    return _effect_of_exaggeration(data, "scikit-learn")


@claim("5", "The same, with the true gradient of t-SNE", SENSITIVITY, above=1)
def exaggeration_finds_dimension_with_true_gradient(data: Datasets) -> xr.DataArray:
    return _effect_of_exaggeration(data, "true")
