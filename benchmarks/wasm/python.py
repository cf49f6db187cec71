"""Pyodide in a tab of Chromium, with the kernels and the wheels that the Makefile leaves in build/.

The test that holds those engines to the native ones uses this too.
"""

import json
import re
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import urlsplit
from zipfile import ZipFile

from playwright.sync_api import Browser, Route

_CHECKOUT = Path(__file__).parents[2]
_HELPER = _CHECKOUT / "fleetfinder/hosts/browser/static/helper.js"
MOST_HEAP = float(re.findall(r"MOST_HEAP = (\w+)", _HELPER.read_text(encoding="utf-8"))[0])
"""That of the worker in which the site runs the engines. Past this, Python raises `MemoryError`."""

_PACKAGES = ("benchmarks", "fleetfinder", "gameboard", "heatmap", "solitaire", "tests/wasm", "build/kernels")
_ADDRESS = "http://127.0.0.1/"
"""Nothing is sent there: Playwright answers each request from a file."""
_START = """async ([archives, mostHeap, caller]) => {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 65536 > mostHeap) throw new RangeError("The heap is full.");
    return grow.call(this, pages);
  };
  const { loadPyodide } = await import("/pyodide.mjs");
  window.python = await loadPyodide({ env: { FLEETFINDER_KERNELS: "/home/pyodide/build/kernels" } });
  for (const name of archives) python.unpackArchive(await (await fetch(name)).arrayBuffer(), "zip");
  window.call = python.runPython(caller);
}"""
_CALLER = """
import importlib, json
lambda module, name, arguments: json.dumps(
    getattr(importlib.import_module(module), name)(*json.loads(arguments))
)
"""


class NotBuiltError(Exception):
    """Says what to run."""


class BrowserPython:
    def __init__(self, chromium: Browser) -> None:
        wheels = list((_CHECKOUT / "build" / "wheels").glob("*.whl"))
        if not wheels or not (_CHECKOUT / "build" / "kernels").exists():
            raise NotBuiltError("The kernels are not built for a browser. Run: make site")
        self.page = chromium.new_page()
        with TemporaryDirectory() as scratch:
            archives = [*wheels, _zipped_sources(Path(scratch, "ours.zip"))]
            pyodide = (_CHECKOUT / "node_modules" / "pyodide").iterdir()
            self._files = {f"/{path.name}": path for path in (*pyodide, *archives)}
            self.page.route("**/*", self._serve)
            self.page.goto(_ADDRESS)
            self.page.evaluate(_START, [[archive.name for archive in archives], MOST_HEAP, _CALLER])
        self._tools = self.page.context.new_cdp_session(self.page)
        self._tools.send("Performance.enable")

    def call(self, function: Callable[..., Any], *arguments: object) -> Any:
        """Run a module's function there. Its arguments and its result travel as JSON."""
        question = [function.__module__, function.__name__, json.dumps(arguments)]
        return json.loads(self.page.evaluate("question => call(...question)", question))

    @property
    def heap_bytes(self) -> int:
        """The most memory that it has needed so far."""
        return int(self.page.evaluate("python._module.HEAPU8.length"))

    @property
    def processor_seconds(self) -> float:
        """What its thread has used so far. Python cannot tell that from within."""
        metrics = self._tools.send("Performance.getMetrics")["metrics"]
        return float(next(metric["value"] for metric in metrics if metric["name"] == "ThreadTime"))

    def _serve(self, route: Route) -> None:
        if file := self._files.get(urlsplit(route.request.url).path):
            route.fulfill(path=file)
        else:
            route.fulfill(content_type="text/html", body="")


def _zipped_sources(path: Path) -> Path:
    with ZipFile(path, "w") as archive:
        for package in _PACKAGES:
            for file in (_CHECKOUT / package).rglob("*"):
                if file.suffix in (".py", ".json", ".so"):
                    archive.write(file, file.relative_to(_CHECKOUT))
    return path
