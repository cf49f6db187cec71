"""Use an installed `fleetfinder` as a newcomer would. The arguments are the command that starts it."""

import json
import re
import subprocess
import sys
import tomllib
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.driver import Tab, launch, wait_until_listening

COMMAND = sys.argv[1:]
SETTINGS = tomllib.loads((Path(__file__).parents[2] / ".streamlit/config.toml").read_text(encoding="utf-8"))
PATIENCE = 300


def ask(verb, question):
    run = subprocess.run(
        [*COMMAND, verb, "--json", f"--seconds={PATIENCE}", json.dumps(question)],
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )
    assert (run.returncode, run.stderr) == (0, ""), run.stderr
    return json.loads(run.stdout)


def check_heatmap():
    assert ask("heatmap", {})["layouts"] == 30_093_975_536


def check_solve():
    assert ask("solve", {"fleet": [2, 1], "rows": [2, 0, 1], "columns": [2, 1, 0]})["solution"] == [
        "##.",
        "...",
        "#..",
    ]
    assert ask("solve", {"clues": [[1, 0], [0, 0]]})["solution"] == [".#", "##"]


def check_app():
    with subprocess.Popen([*COMMAND, "app", "--no-browser"], stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:(\d+)", server.stdout.readline())
            wait_until_listening(server, int(address[1]))
            with sync_playwright() as playwright:
                tab = Tab(launch(playwright).new_page(color_scheme="light"), address[0]).open()
                assert "21%" in tab.text("headline")
                assert tab.tap("E5").marks() == {"E5": "miss"}
                colour = tab.panel.evaluate("e => getComputedStyle(e).getPropertyValue('--st-primary-color')")
                assert colour == SETTINGS["theme"]["light"]["primaryColor"]
                assert (
                    tab.panel.locator(".cell").first.bounding_box()["width"] < 100
                )  # The style sheet applies.
            server.stdout.close()  # As when Ctrl-C ends the other side of a pipe first.
            server.terminate()
            assert server.wait(PATIENCE) == 0
        finally:
            server.kill()


if __name__ == "__main__":
    for check in (check_heatmap, check_solve, check_app):
        check()
        print(f"  {check.__name__.removeprefix('check_')} works", flush=True)
