"""Time spinfer, and write the tables of docs/performance.md: run.py [peers|kernels|scaling]."""

import compileall
import re
import sys
from pathlib import Path

import kernels
import peers
import scaling

from spinfer.sources import PACKAGE

TABLES = {"peers": peers, "kernels": kernels, "scaling": scaling}
PAGE = Path(__file__).parent.parent / "docs" / "performance.md"

compileall.compile_dir(PACKAGE, quiet=1)  # as pip does on installing, and did for the peers
for name in sys.argv[1:] or TABLES:
    table = TABLES[name].table()
    before, _, after = re.split(rf"(?s)(<!-- {name} -->.*?<!-- end -->)", PAGE.read_text())
    PAGE.write_text(f"{before}<!-- {name} -->\n{table}\n<!-- end -->{after}")
    print(table, end="\n\n", flush=True)
