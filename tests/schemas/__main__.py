"""Writes the JSON Schemas that the package ships: `python -m tests.schemas`."""

from tests.schemas.files import every_file
from tests.schemas.formatting import text
from tests.support import ROOT

for name, file in every_file().items():
    (ROOT / "src" / "cardrules" / "schemas" / name).write_text(
        f"{text(file)}\n", "utf-8", newline="\n"
    )
