"""Lays a release out. Only the HTML pages, the manifest and the service worker keep their addresses.

Every other address holds a checksum of its contents, so no cache can mix two releases.
"""

import base64
import hashlib
import json
from importlib.resources import files
from pathlib import Path
from string import Template
from typing import Any

from fleetfinder.hosts.browser.building import contents
from fleetfinder.hosts.browser.building.licences import licences
from fleetfinder.hosts.browser.building.packs import CHECKOUT, PYODIDE, Files, files_in
from fleetfinder.stored import PARAMETERS

TABS = {
    "game": {"": "Battleship", "how-it-works/": "How it works"},
    "bimaru": {"solitaire/": "Solitaire", "solitaire-help/": "How to play Battleship solitaire"},
    "nurikabe": {"nurikabe/": "Nurikabe", "nurikabe-help/": "How to play Nurikabe"},
}
"""For each page, the paths and titles of its panel and of its help. They are those of `app.py`."""

_SCRIPTS, _PAGE_SCRIPTS = "hosts/browser/static/", "page/static/"
_SERVICE_WORKER = "service-worker.js"
_NOT_FOR_THE_WINDOW = ("/worker.js", "/tar.js")
_TEMPLATE = Path(__file__).with_name("page.html")


def own_files() -> dict[str, bytes]:
    """What goes in the release's own folder."""
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    own = {
        # Some servers do not know that .mjs is JavaScript.
        "pyodide/pyodide.js": (PYODIDE / "pyodide.mjs").read_bytes(),
        "pyodide/pyodide.asm.js": (PYODIDE / "pyodide.asm.mjs").read_bytes(),
        "pyodide/pyodide-lock.json": _json(lock),
        "licences.txt": licences().encode(),
    }
    for folder in (_SCRIPTS, _PAGE_SCRIPTS):
        own |= {folder + name: data for name, data in files_in(CHECKOUT / "fleetfinder" / folder).items()}
    for page in TABS:
        own[f"{page}-opening.json"] = _json(contents.opening(page))
        own[f"{page}-help.json"] = _json(contents.help_sections(page))
    return own


def site_files(own: Files, packs: Files) -> dict[str, bytes]:
    """Every file of the site, by its path."""
    large = {f"{name}.pack": data for name, data in packs.items()}
    large["plotly.js"] = (files("plotly") / "package_data" / "plotly.min.js").read_bytes()
    site, listed = {}, {}
    for file, data in large.items():
        address = f"packs/{_checksum(data)}-{file}"
        site[address], listed[Path(file).stem] = data, {"address": address, "bytes": len(data)}
    name = "release-" + _checksum(_json([listed, TABS]), _TEMPLATE.read_bytes(), *own.values())
    served = [path for path in own if not path.endswith((".ts", _SERVICE_WORKER))]
    site |= {f"{name}/{path}": own[path] for path in served}
    checksums = {path: _integrity(data) for path, data in site.items()}
    site["manifest.json"] = _manifest(name, own)
    views = _checksum(own[_PAGE_SCRIPTS + "types.d.ts"])
    release = {"name": name, "views": views, "packs": listed, "routes": _routes()}
    site |= {f"{route['path']}index.html": _html(route, release, served) for route in _routes()}
    pages = [*(route["path"] for route in _routes()), "manifest.json"]
    known = {"name": name, "pages": pages, "files": checksums}
    site[_SERVICE_WORKER] = b"self.RELEASE = %s;\n\n%s" % (_json(known), own[_SCRIPTS + _SERVICE_WORKER])
    return site


def _routes() -> list[dict[str, Any]]:
    return [
        {"title": title, "page": page, "parameter": PARAMETERS[page], "path": path, "isHelp": place == 1}
        for page, titles in TABS.items()
        for place, (path, title) in enumerate(titles.items())
    ]


def _html(route: dict[str, Any], release: dict[str, Any], served: list[str]) -> bytes:
    """It names all that the first board needs, which spares a round trip for each level of imports."""
    modules = [path for path in served if "static/" in path and path.endswith(".js")]
    preloads = [
        f'<link rel="modulepreload" href="{release["name"]}/{path}">'
        for path in modules
        if not path.endswith(_NOT_FOR_THE_WINDOW)
    ]
    fetched = [path for path in served if "/styles/" in path or path == f"{route['page']}-opening.json"]
    preloads += [
        f'<link rel="preload" as="fetch" crossorigin href="{release["name"]}/{path}">' for path in fetched
    ]
    tabs = [
        f'<a href="./{tab["path"]}" data-page="{tab["page"]}">{tab["title"]}</a>'
        for tab in release["routes"]
        if not tab["isHelp"]
    ]
    page = Template(_TEMPLATE.read_text(encoding="utf-8")).substitute(
        root="../" if route["path"] else "./",
        title=route["title"],
        release=release["name"],
        contents=json.dumps(release),
        preloads="\n".join(preloads),
        tabs="".join(tabs),
    )
    return page.encode()


def _manifest(release: str, own: Files) -> bytes:
    """The page's own, moved to an address that lasts. Only a standalone app gets lasting storage on iOS."""
    folder = _PAGE_SCRIPTS + "home-screen/"
    manifest = json.loads(own[folder + "manifest.json"])
    icons = [icon | {"src": f"{release}/{folder}{icon['src']}"} for icon in manifest["icons"]]
    return _json(manifest | {"start_url": "./", "scope": "./", "display": "standalone", "icons": icons})


def _json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


def _checksum(*parts: bytes) -> str:
    return hashlib.sha256(b"".join(parts)).hexdigest()[:10]


def _integrity(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()
