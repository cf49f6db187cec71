"""The site in Chromium: what it downloads, how soon it starts beside bare Pyodide, and its memory."""

import gzip
import shutil
import statistics
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import BrowserContext, Page, Playwright, sync_playwright

from benchmarks.driver import PATIENCE_MS, SITE, SiteServer, Tab, launch, launch_with_profile
from benchmarks.report import duration, options, table
from fleetfinder.stored.links import pack
from heatmap.game import PRESETS

_PYODIDE = SITE.parents[1] / "node_modules" / "pyodide"
_BARE_PAGE = """<script>
window.started = new Promise((resolve) => {
  new Worker("worker.js", { type: "module" }).onmessage = () => resolve(performance.now() / 1000);
});
</script>"""
_BARE_WORKER = """import { loadPyodide } from "./pyodide.mjs"; loadPyodide().then(() => postMessage(0));"""
_STOPWATCH = """
const nextFrame = () => new Promise((done) => requestAnimationFrame(() => done(performance.now() / 1000)));
const { attachShadow } = Element.prototype;
window.times = new Promise((resolve) => {
  Element.prototype.attachShadow = function (options) {
    const root = attachShadow.call(this, options);
    const firstFrameWith = (selector) => new Promise((found) => {
      const watcher = new MutationObserver(() => root.querySelector(selector) && found(watcher.disconnect()));
      watcher.observe(root, { subtree: true, childList: true, attributeFilter: ["aria-busy"] });
    }).then(nextFrame);
    resolve(Promise.all([".cell", '.panel[aria-busy="false"]'].map(firstFrameWith)));
    return root;
  };
});
"""
"""It waits for changes, since a look at every frame would slow the start."""
_WATCH_HEAPS = """
window.heaps = new Map();
window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({ data }) => heaps.set(this, data.heap));
  }
  terminate() { heaps.delete(this); super.terminate(); }
};"""
_SPARSE = [[200 * (row % 16 == column % 16 == 8) for column in range(64)] for row in range(64)]
_LARGEST_PUZZLE = {"kind": "progress", "puzzle": {"kind": "nurikabe", "clues": _SPARSE}}
_WATCH_SECONDS = 12


def _megabytes(count: float) -> str:
    return f"{count / 1e6:.1f} MB"


def _sizes(files: Iterable[Path]) -> tuple[str, str]:
    """From a server that gzips what it sends, and from one that does not."""
    contents = [file.read_bytes() for file in files]
    zipped = sum(min(len(data), len(gzip.compress(data, 6))) for data in contents)
    return _megabytes(zipped), _megabytes(sum(map(len, contents)))


def _downloads(playwright: Playwright, server: SiteServer) -> Iterator[tuple[str, str, str]]:
    """The service worker is kept out, since it begins only after the first map."""
    with launch(playwright) as browser:
        page, asked = browser.new_page(service_workers="block"), set()
        page.on("request", lambda request: asked.add(request.url))
        Tab(page, server.address).open()
    paths = (url.removeprefix(f"{server.address}/") for url in asked if url.startswith(server.address))
    yield "Before the first live map", *_sizes(SITE / (path or "index.html") for path in paths)
    yield "The whole site", *_sizes(path for path in SITE.rglob("*") if path.is_file())


def _starts(profile: BrowserContext, server: SiteServer, visits: int) -> Iterator[tuple[str, str, str]]:
    """Each is a later visit in a new tab, from the start of its navigation. The two pages take turns."""
    bare = shutil.copytree(_PYODIDE, server.folder.with_name("bare"))
    (bare / "index.html").write_text(_BARE_PAGE)
    (bare / "worker.js").write_text(_BARE_WORKER)
    profile.add_init_script(_STOPWATCH)
    times = []
    for _ in range(1 + visits):
        with profile.new_page() as page:
            page.goto(f"{server.address}/../bare/")
            baseline = page.evaluate("started")
        with profile.new_page() as page:
            page.goto(f"{server.address}/")
            times.append([baseline, *page.evaluate("times")])
            Tab(page, server.address).press("Miss")
            page.wait_for_function("navigator.serviceWorker.controller", timeout=PATIENCE_MS)
    medians = [statistics.median(each) for each in zip(*times[1:], strict=True)]
    names = "Baseline: bare Pyodide is up", "The last board is on screen", "The first live map"
    for name, median in zip(names, medians, strict=True):
        yield name, duration(median), f"{median / medians[0]:.2f}"


def _peak_memory(page: Page) -> tuple[str, str]:
    """Python's heaps as last reported, and what the largest of the tabs' processes has to itself."""
    processes = [each for each in psutil.Process().children(recursive=True) if _is_a_tabs(each)]
    heaps, whole, deadline = 0, 0, time.monotonic() + _WATCH_SECONDS
    while time.monotonic() < deadline:
        heaps = max(heaps, sum(page.evaluate("[...heaps.values()].filter(Boolean)")))
        whole = max(whole, *(each.memory_full_info().uss for each in processes if each.is_running()))
        time.sleep(0.1)
    return f"{heaps / 1e6:.0f} MB" if heaps else "", f"{whole / 1e6:.0f} MB"


def _is_a_tabs(process: psutil.Process) -> bool:
    return "--type=renderer" in " ".join(process.cmdline())


def _memory(profile: BrowserContext, server: SiteServer) -> Iterator[tuple[str, str, str]]:
    profile.add_init_script(_WATCH_HEAPS)
    with profile.new_page() as page:
        page.goto(f"{server.address}/../bare/")
        yield "Baseline: bare Pyodide", *_peak_memory(page)
    with profile.new_page() as page:
        Tab(page, server.address).open().press("New", "Miss")
        yield "A classic game", *_peak_memory(page)
    with profile.new_page() as page:
        german = {"kind": "game", "version": 2, "rules": PRESETS["German"].to_json()}
        Tab(page, server.address).open(f"/?g={pack(german)}").press("Miss")
        yield "The German opening, counted exactly", *_peak_memory(page)
    with profile.new_page() as page:
        Tab(page, server.address).open(f"/nurikabe/?n={pack(_LARGEST_PUZZLE)}").button("Check").click()
        yield "Solving a hopeless 64x64 Nurikabe", *_peak_memory(page)


def main() -> None:
    chosen = options(__doc__).parse_args()
    with ExitStack() as stack:
        playwright, server = stack.enter_context(sync_playwright()), SiteServer()
        stack.callback(server.stop)
        table(
            ("Download", "Compressed", "From a server that compresses nothing"),
            _downloads(playwright, server),
        )
        folder = Path(stack.enter_context(TemporaryDirectory()))
        profile = stack.enter_context(launch_with_profile(playwright, folder))
        starts = _starts(profile, server, 3 if chosen.quick else 7)
        table(("On a later visit", "Median", "Times the baseline"), starts)
        table(("Peak memory", "Python's heaps", "The whole tab"), _memory(profile, server))


if __name__ == "__main__":
    main()
