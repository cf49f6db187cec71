"""The licences of all that the site bundles, as one text. Each wheel's own files are quoted whole."""

import re
import sysconfig
import zipfile
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

from fleetfinder.hosts.browser.building.packs import CHECKOUT, WHEELS

_NOTICES = Path(__file__).with_name("notices.txt")
"""For what comes with no licence file of its own."""


def licences() -> str:
    return (
        "\n\n".join(f"{'=' * 78}\n{title}\n{'=' * 78}\n\n{text.strip()}" for title, text in _texts()) + "\n"
    )


def _texts() -> Iterator[tuple[str, str]]:
    yield "Fleetfinder", (CHECKOUT / "LICENSE").read_text(encoding="utf-8")
    yield "Pyodide, and what is compiled into the packages", _NOTICES.read_text(encoding="utf-8")
    yield "Python", Path(sysconfig.get_path("stdlib"), "LICENSE.txt").read_text(encoding="utf-8")
    yield "Plotly", distribution("plotly").read_text("licenses/LICENSE.txt") or ""
    for wheel in sorted(WHEELS.glob("*.whl")):
        with zipfile.ZipFile(wheel) as opened:
            for name in opened.namelist():
                if re.search(r"\.dist-info/licenses/.*[^/]$", name):
                    yield name.replace(".dist-info/licenses/", ": "), opened.read(name).decode()
