"""The ledger of all claims, as CSV, Markdown and a page."""

from pathlib import Path

import pandas as pd

from spinfer.claims import couplings, landscapes, locality
from spinfer.claims.claim import STANDARD_ERRORS, Datasets
from spinfer.files import atomically

STUDIES = {"couplings": couplings.claim, "locality": locality.claim, "landscapes": landscapes.claim}
PREFACE = (
    "Values are given with one standard error. A claim is reproduced if its value lies more than "
    f"{STANDARD_ERRORS} standard errors inside the criterion, not reproduced if it lies as far "
    "outside, and otherwise inconclusive. Where a row rests on a reconstruction or a stand-in, the "
    "fault may be ours."
)
PAGE_HEAD = """<!doctype html><meta charset="utf-8"><title>Claims</title>
<style>
body { font: 15px sans-serif; margin: 2em }
table { border-collapse: collapse }
td, th { padding: 0.4em; border-bottom: 1px solid #ccc; text-align: left }
</style>
<h1>Claims</h1>"""


def ledger(datasets: Datasets) -> pd.DataFrame:
    rows = []
    for study, claims in STUDIES.items():
        for claim in claims:
            criterion, figure = claim.criterion(datasets), f"{study}/fig{claim.figure}"
            rows.append((study, claim.text, criterion, *claim.judge(datasets), figure))
    columns = ["study", "claim", "criterion", "measured", "verdict", "figure"]
    return pd.DataFrame(rows, columns=columns)


def write_ledger(datasets: Datasets, csv: Path, markdown: Path, page: Path) -> None:
    table = ledger(datasets)
    html = f"{PAGE_HEAD}<p>{PREFACE}</p>"
    contents = {
        csv: table.to_csv(index=False),
        markdown: _markdown(table),
        page: html + table.to_html(index=False, border=0),
    }
    for path, text in contents.items():
        with atomically(path) as partial:
            partial.write_text(text, encoding="utf-8")


def _markdown(table: pd.DataFrame) -> str:
    lines = ["# Claims", "", PREFACE]
    escaped = table.replace(r"([|*_`\[\]\\]|<(?=\S))", r"\\\1", regex=True)
    for study, rows in escaped.replace(r"\s+", " ", regex=True).groupby("study", sort=False):
        counts = rows["verdict"].value_counts()
        tally = ", ".join(f"{count} {verdict}" for verdict, count in counts.items())
        lines += ["", f"## {str(study).capitalize()}", "", f"{tally}.", ""]
        lines += ["| Figure | Claim | Criterion | Measured | Verdict |", "|---|---|---|---|---|"]
        for _, claim, criterion, measured, verdict, figure in rows.to_numpy():
            number = figure.rpartition("fig")[2]
            lines.append(f"| {number} | {claim} | {criterion} | {measured} | **{verdict}** |")
    return "\n".join(lines) + "\n"
