"""The claims of Striegel et al. Errors are over digits, subsamples, shuffles or residues."""

import numpy as np
import xarray as xr

from spinfer.claims.claim import Claims, Datasets
from spinfer.evaluation.roc import area_under_curve
from spinfer.selection import NotSweptError, pick
from spinfer.streams import stream
from spinfer.uncertainty import DRAWS, mean_over

claim = Claims(reconstructed="the definitions in the paper's supplement")
DIGITS, SUBFAMILIES = "landscapes_digits", "landscapes_subfamilies"
BARREL, DHFR = "landscapes_barrel", "landscapes_dhfr"


def _digits(data: Datasets, name: str, **coordinates: object) -> xr.DataArray:
    values = pick(data[DIGITS][name], **coordinates)
    return mean_over(values.min("top_mode") if "top_mode" in values.dims else values, "digit")


def _subfamilies(data: Datasets, score: str) -> xr.DataArray:
    return mean_over(data[SUBFAMILIES]["separation"].sel(score=score), "replicate").min("subfamily")


def _spectra(family: xr.Dataset) -> tuple[xr.DataArray, xr.DataArray]:
    first = pick(family, alignment=1, mode=[1, 2])
    return first["eigenvalue"], mean_over(first["shuffled_eigenvalue"], "shuffle")


def _residue_auc(values: xr.DataArray, marked: xr.DataArray) -> xr.DataArray:
    """How well the values pick out the marked residues, with a bootstrap over residues."""
    known = (values.notnull() & marked.notnull()).values
    inside, outside = (values.values[known & (marked.values == side)] for side in (1, 0))
    if not len(inside) or not len(outside):
        raise NotSweptError("the structure lacks the region")
    rng, truth = stream(0, "residues"), np.arange(known.sum()) < len(inside)
    draws = [(inside, outside)] + [
        (rng.choice(inside, len(inside)), rng.choice(outside, len(outside))) for _ in range(DRAWS)
    ]
    return xr.DataArray(
        [area_under_curve(np.concatenate(draw), truth) for draw in draws], dims="draw"
    )


def _marks(data: Datasets, mode: int, region: str) -> xr.DataArray:
    residues = pick(data[DHFR], structure=1, top_mode=mode, region=region)
    return _residue_auc(abs(residues["entropy_change"]), residues["in_region"])


def _sidedness(data: Datasets, name: str) -> xr.DataArray:
    if not data[BARREL].attrs["is_barrel"]:
        raise NotSweptError("the stand-in family is not a β-barrel")
    residues = data[BARREL].sel(structure=1, top_mode=1)
    outward = residues["outward"]
    auc = _residue_auc(residues[name], (outward > 0).where(outward.notnull()))
    return auc if auc[0] >= 0.5 else 1 - auc  # a mode's sign is arbitrary


@claim("1", "The fixed point is easy to find", "iterations per digit", below=20, data=DIGITS)
def converges_quickly(data: Datasets) -> xr.DataArray:
    return _digits(data, "iterations")


@claim(
    "1",
    "The skepticism limits itself, in that the iteration fails when it is large",
    "the share of digits that converge undamped at M = 1",
    below=0.5,
    data=DIGITS,
)
def self_limiting(data: Datasets) -> xr.DataArray:
    return _digits(data, "converges_when_large")


@claim(
    "1", "The prior reweights the data", "the effective share of images", below=0.95, data=DIGITS
)
def reweights(data: Datasets) -> xr.DataArray:
    return _digits(data, "effective_share")


@claim(
    "1",
    "The modes stay the same at M = 0.007",
    "the least cosine of a digit's three modes",
    above=0.95,
    data=DIGITS,
)
def robust_to_skepticism(data: Datasets) -> xr.DataArray:
    return _digits(data, "skepticism_cosine")


@claim(
    "1",
    "The modes stay the same at a 99% conservation cutoff",
    "the least correlation of a digit's three projections",
    above=0.9,
    data=DIGITS,
)
def robust_to_cutoff(data: Datasets) -> xr.DataArray:
    return _digits(data, "cutoff_correlation")


@claim(
    "1",
    "The flattest modes capture the slant of handwriting",
    "their multiple correlation with slant",
    above=0.75,
    data=DIGITS,
)
def modes_show_slant(data: Datasets) -> xr.DataArray:
    return _digits(data, "slant_correlation")


@claim(
    "2",
    "The strongest links join nearby positions, as in a jigsaw",
    "the share whose best non-overlapping partner is within 3 pixels",
    above=0.9,
    data=DIGITS,
)
def links_are_local(data: Datasets) -> xr.DataArray:
    return _digits(data, "near_partner_share")


@claim(
    "2",
    "The entropy filter removes most long links",
    "the share of strong links over 5 pixels, after over before",
    below=0.5,
    data=DIGITS,
)
def filter_removes_long_links(data: Datasets) -> xr.DataArray:
    return _digits(data, "filtered_long_link_share") / _digits(data, "long_link_share")


@claim(
    "3",
    "A digit's landscape tells it from other digits",
    "the AUC of the literal score",
    above=0.7,
    data=DIGITS,
)
def separates_digits(data: Datasets) -> xr.DataArray:
    return _digits(data, "separation", score="literal")


@claim(
    "3",
    "Each subfamily's landscape tells it from the other",
    "the lower AUC of the literal score",
    above=0.7,
    data=SUBFAMILIES,
)
def separates_subfamilies(data: Datasets) -> xr.DataArray:
    return _subfamilies(data, "literal")


@claim(
    "3",
    "The same, with an ordinary profile in place of the paper's score",
    "the lower AUC of the profile score",
    above=0.7,
    data=SUBFAMILIES,
)
def profile_separates_subfamilies(data: Datasets) -> xr.DataArray:
    return _subfamilies(data, "profile")


@claim(
    "3",
    "Shuffling the barrel family's columns stiffens its landscape",
    "the first eigenvalue, shuffled over real",
    above=3,
    data=BARREL,
)
def shuffling_stiffens_barrel(data: Datasets) -> xr.DataArray:
    real, shuffled = _spectra(data[BARREL])
    return (shuffled / real).sel(mode=1)


@claim(
    "3",
    "The flattest mode is isolated, and is not after shuffling",
    "the second eigenvalue over the first, real minus shuffled",
    above=0,
    data=BARREL,
)
def flattest_mode_is_isolated(data: Datasets) -> xr.DataArray:
    real, shuffled = (values.sel(mode=2) / values.sel(mode=1) for values in _spectra(data[BARREL]))
    return real - shuffled


@claim(
    "3",
    "The barrel's first mode separates inward from outward side chains",
    "its AUC",
    above=0.7,
    data=BARREL,
)
def mode_separates_sides(data: Datasets) -> xr.DataArray:
    return _sidedness(data, "entropy_change")


@claim("3", "After shuffling it does not", "its AUC", below=0.7, data=BARREL)
def shuffled_mode_does_not(data: Datasets) -> xr.DataArray:
    return _sidedness(data, "shuffled_entropy_change")


@claim(
    "4",
    "Shuffling DHFR's columns stiffens its landscape",
    "the first eigenvalue, shuffled over real",
    above=3,
    data=DHFR,
)
def shuffling_stiffens_dhfr(data: Datasets) -> xr.DataArray:
    real, shuffled = _spectra(data[DHFR])
    return (shuffled / real).sel(mode=1)


@claim(
    "4",
    "Fewer sequences give larger eigenvalues",
    "the mean eigenvalue of 417 sequences over that of 1,382",
    above=1,
    data=DHFR,
)
def less_data_is_stiffer(data: Datasets) -> xr.DataArray:
    eigenvalues = pick(data[DHFR], depth=[417, 1382])["subsample_eigenvalue"]
    spectra = mean_over(eigenvalues.mean("mode"), "replicate")
    return spectra.sel(depth=417) / spectra.sel(depth=1382)


@claim(
    "4",
    "PII hardly depends on the choice of sequences",
    "Spearman's ρ between two alignments, or two halves of one",
    above=0.75,
    data=DHFR,
)
def pii_is_robust(data: Datasets) -> xr.DataArray:
    return data[DHFR]["pii_agreement"]


@claim(
    "4",
    "DHFR's first mode marks the folate pocket",
    "the AUC of its absolute entropy change",
    above=0.7,
    data=DHFR,
)
def first_mode_marks_pocket(data: Datasets) -> xr.DataArray:
    return _marks(data, 1, "pocket")


@claim(
    "4",
    "Its second mode marks the G–H loop",
    "the AUC of its absolute entropy change",
    above=0.7,
    data=DHFR,
)
def second_mode_marks_loop(data: Datasets) -> xr.DataArray:
    return _marks(data, 2, "gh_loop")


@claim(
    "4",
    "Its third mode marks the α4–β6 junction",
    "the AUC of its absolute entropy change",
    above=0.7,
    data=DHFR,
)
def third_mode_marks_junction(data: Datasets) -> xr.DataArray:
    return _marks(data, 3, "junction")


@claim(
    "4",
    "DHFR's strongest links gather around the folate pocket",
    "the AUC of each residue's strongest PII",
    above=0.7,
    data=DHFR,
)
def links_mark_pocket(data: Datasets) -> xr.DataArray:
    residues = pick(data[DHFR], structure=1, region="pocket")
    return _residue_auc(residues["strongest_link"], residues["in_region"])
