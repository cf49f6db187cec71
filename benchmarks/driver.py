"""The real app or the site on a loopback port, and Chromium to drive it. The browser tests use this too."""

import os
import re
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Locator, Page, Playwright

_CHECKOUT = Path(__file__).parents[1]
SITE = _CHECKOUT / "dist" / "site"
_QUIET = ("background-networking", "component-update", "sync", "quic")
_FLAGS = ("--no-first-run", *(f"--disable-{feature}" for feature in _QUIET))
_START_SECONDS = 300
PATIENCE_MS = 180_000
"""Long enough for a cold compile on a busy machine."""
_SETTLED = """(panel, patience) => new Promise((resolve, reject) => {
  const look = () => panel.matches('[aria-busy="false"][data-pending="false"]') && resolve();
  new MutationObserver(look).observe(panel, { attributes: true });
  setTimeout(() => reject(new Error("The server did not answer.")), patience);
  look();
})"""
"""Playwright's own waiting looks ever less often, and so takes twice as long as the server does."""


def find_chromium() -> str | None:
    names = (os.environ.get("CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def launch(playwright: Playwright, *more_flags: str) -> Browser:
    return playwright.chromium.launch(executable_path=find_chromium(), args=[*_FLAGS, *more_flags])


def launch_with_profile(playwright: Playwright, folder: Path) -> BrowserContext:
    """Its caches are on disk, as a player's are. Those of `launch` are a private window's."""
    return playwright.chromium.launch_persistent_context(folder, executable_path=find_chromium(), args=_FLAGS)


def spare_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return int(spare.getsockname()[1])


def wait_until_listening(process: "subprocess.Popen[Any]", port: int) -> None:
    """A process that does not come to listen is ended."""
    deadline = time.monotonic() + _START_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.1)
    process.kill()
    process.wait()
    raise RuntimeError(f"{process.args!r} did not start.")


class Server:
    def __init__(self, checkout: Path = _CHECKOUT) -> None:
        self.checkout, self.port = checkout, spare_port()
        self.address = f"http://127.0.0.1:{self.port}"
        self.start()

    def start(self) -> None:
        options = [f"--server.port={self.port}", "--server.address=127.0.0.1", "--server.headless=true"]
        self.process = subprocess.Popen(
            [sys.executable, "-m", "streamlit", "run", "app.py", *options],
            cwd=self.checkout,
            env=os.environ | {"PYTHONPATH": str(self.checkout)},
            stdout=subprocess.DEVNULL,
        )
        wait_until_listening(self.process, self.port)

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()


class SiteServer:
    """What `make site` wrote, under a sub-path of the plainest file server."""

    _PATH = "some/where"

    def __init__(self) -> None:
        if not SITE.exists():
            raise FileNotFoundError("The site is not built. Run: make site")
        self._root, self.port = TemporaryDirectory(), spare_port()
        self.folder = Path(self._root.name, self._PATH)
        self.origin = f"http://127.0.0.1:{self.port}"
        self.address = f"{self.origin}/{self._PATH}"
        self.publish(SITE)
        self.start()

    def publish(self, site: Path) -> None:
        """Serve a copy of this folder, and nothing of the one before."""
        shutil.rmtree(self.folder, ignore_errors=True)
        shutil.copytree(site, self.folder)

    def start(self) -> None:
        options = ["--bind", "127.0.0.1", "--directory", self._root.name, str(self.port)]
        self.process = subprocess.Popen(
            [sys.executable, "-m", "http.server", *options],
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        wait_until_listening(self.process, self.port)

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()


class Tab:
    """One browser tab, as a player uses it. Every action waits until the server has answered."""

    def __init__(self, page: Page, address: str) -> None:
        self.page, self.address = page, address
        page.set_default_timeout(PATIENCE_MS)
        self.panel = page.locator(".panel:not(.picture)")

    def open(self, path: str = "/") -> "Tab":
        self.page.goto(self.address + path)
        return self.settled()

    def settled(self) -> "Tab":
        self.panel.evaluate(_SETTLED, PATIENCE_MS)
        return self

    def square(self, name: str) -> Locator:
        return self.panel.locator(f'.cell:is([aria-label="{name}"], [aria-label^="{name},"])')

    def tap(self, *names: str) -> "Tab":
        for name in names:
            self.square(name).click()
        return self.settled()

    def press(self, *labels: str) -> "Tab":
        """Press the panel's buttons whose names begin so, one after another.

        This is as by keyboard: a real click would have to wait for a button that has just changed.
        """
        for label in labels:
            self.button(label).evaluate("button => button.click()")
            self.settled()
        return self

    def button(self, label: str) -> Locator:
        """The first button on show whose name begins so. While a drawer is open, its own come first."""
        name = re.compile(f"^{re.escape(label)}")
        in_drawer = self.panel.locator(".sheet").get_by_role("button", name=name)
        return (in_drawer if in_drawer.count() else self.panel.get_by_role("button", name=name)).first

    def open_list(self) -> "Tab":
        """My games, or My puzzles."""
        self.panel.locator(".title").evaluate("button => button.click()")
        return self

    def switch_to(self, title: str, game: str) -> "Tab":
        self.page.get_by_role("link", name=title, exact=True).click()
        self.page.locator(f'.panel[data-game="{game}"]:not(.picture)').wait_for()
        return self.settled()

    def script_done(self) -> "Tab":
        self.page.locator('[data-test-script-state="notRunning"]').wait_for()
        return self

    def marks(self) -> dict[str, str]:
        """Those on the board in hand."""
        found = self.panel.locator('.stage .cell:not([data-mark=""])').evaluate_all(
            "cells => cells.map(cell => [cell.ariaLabel.split(',')[0], cell.dataset.mark])"
        )
        return dict(found)

    def text(self, part: str) -> str:
        """What the panel's `headline`, `detail`, `notice` or `title` says."""
        return self.panel.locator(f".{part}").inner_text()
