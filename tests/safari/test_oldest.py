"""Nothing that is served needs a Safari newer than 16.4. No WebKit that old can be run here."""

import json
import os
import shutil
import subprocess
from importlib.resources import files
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from benchmarks.driver import Tab, find_chromium, launch
from fleetfinder.hosts.streamlit.panel import HOST_FILES, PAGE_FILES, PLOTLY_SCRIPT

HERE = Path(__file__).parent
SITE_FILES = Path(str(files("fleetfinder.hosts.browser") / "static"))
PYODIDE = [HERE.parents[1] / "node_modules/pyodide" / name for name in ("pyodide.mjs", "pyodide.asm.mjs")]
HARMLESS = ("cursor", "resize", "scrollbar-width")
"""Styles that an iPhone passes over with no loss: it has no pointer, and its scroll bars take no room."""

TAKE_AWAY = """
for (const [owner, member] of %s) {
  if (!member) delete globalThis[owner];
  else if (globalThis[owner]) {
    Reflect.deleteProperty(globalThis[owner], member);
    Reflect.deleteProperty(globalThis[owner].prototype ?? {}, member);
  }
}
delete globalThis.Iterator; // The data dates it by its prototype, which is older than its name.
globalThis.RegExp = new Proxy(RegExp, {
  construct(original, [source, flags], made) {
    if (String(flags).includes("v")) throw new SyntaxError("Invalid flags supplied to RegExp constructor.");
    return Reflect.construct(original, [source, flags], made === RegExp ? original : made);
  },
});
"""


def need(is_there, what):
    if not is_there:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"This test needs {what}.")


def too_new(what, *paths):
    need(shutil.which("node") and (HERE.parents[1] / "node_modules/acorn").exists(), "`make safari`")
    return json.loads(subprocess.check_output(["node", HERE / "too_new.js", what, *paths]))


def ours(pattern):
    return [*PAGE_FILES.rglob(pattern), *HOST_FILES.rglob(pattern), *SITE_FILES.rglob(pattern)]


def test_every_script_that_is_served_can_be_parsed():
    streamlits = list(Path(str(files("streamlit") / "static")).rglob("*.js"))
    assert streamlits
    assert too_new("scripts", *ours("*.js"), *streamlits, *PYODIDE, PLOTLY_SCRIPT) == []


def test_our_styles_are_understood():
    found = too_new("styles", *ours("*.css"))
    assert [each for each in found if each.split(": ")[1] not in HARMLESS] == []


@pytest.mark.parametrize(
    ("what", "text"),
    [
        ("scripts", "const letters = /[a-z]/v;"),
        ("scripts", "import list from './list.json' with { type: 'json' };"),
        ("styles", "a { & b { color: red; } }"),
        ("styles", "a { color: light-dark(red, blue); }"),
        ("styles", "a { color: rgb(from red r g b); }"),
        ("styles", "a { text-wrap: balance; }"),
        ("styles", "a { user-select: none; }"),
        ("styles", "a:popover-open { color: red; }"),
        ("styles", "@starting-style { a { color: red; } }"),
    ],
)
def test_what_is_too_new_is_noticed(what, text, tmp_path):
    (tmp_path / "sample").write_text(text)
    assert too_new(what, tmp_path / "sample")


def test_the_app_works_without_the_newer_built_ins(address):
    need(find_chromium(), "Chromium")
    with sync_playwright() as playwright:
        page, errors = launch(playwright).new_page(), []
        page.add_init_script(TAKE_AWAY % json.dumps(too_new("built-ins")))
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.goto("about:blank")
        for newer in ("globalThis.Iterator", "[].keys().toArray", "Object.groupBy", "Promise.withResolvers"):
            assert page.evaluate(f"typeof {newer}") == "undefined", newer

        tab = Tab(page, address).open()
        assert tab.tap("E5", "A1").marks() == {"A1": "miss", "E5": "miss"}
        tab.press("More", "Review").panel.locator(".main-svg").first.wait_for()
        assert tab.switch_to("Nurikabe", "nurikabe").press("Hint").text("notice")
        page.goto(f"{address}/solitaire-help")
        page.locator(".picture .cell").first.wait_for()
        page.goto(f"{address}/how-it-works")
        page.locator(".main-svg").first.wait_for()
        assert errors == []
