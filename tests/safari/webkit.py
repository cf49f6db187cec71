"""Safari's engine as WebKitGTK, on a screen of its own. It plays on the panel, whichever host shows it."""

import os
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path

from selenium.webdriver import ActionChains, Remote, WebKitGTKOptions
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

from benchmarks.driver import PATIENCE_MS, spare_port, wait_until_listening

PROGRAMS = ("WebKitWebDriver", "Xvfb")

_WITH_PANEL = """
const roots = [...document.querySelectorAll("*")].flatMap((node) => node.shadowRoot ?? []);
const settled = '.panel[aria-busy="false"][data-pending="false"]';
const panel = roots.map((root) => root.querySelector(settled)).find(Boolean);
return panel && { answer: (%s)(panel, ...arguments) };
"""
_READY = """(panel, selector, words) => {
  const says = (node) => (node.getAttribute("aria-label") ?? node.textContent).trim().startsWith(words);
  const takesThePointer = (node) =>
    node.offsetWidth && !node.closest("[inert], [aria-disabled], [data-settling]");
  return [...panel.querySelectorAll(selector)].find((node) => says(node) && takesThePointer(node));
}"""
_EXPECT_CLICK = """
arguments[0].scrollIntoView({ block: "nearest" });
window.expectsClick = true;
const hadIt = () => setTimeout(() => (window.expectsClick = false));
addEventListener("pointerup", hadIt, { capture: true, once: true });
"""
_MARKS = """panel => Object.fromEntries(
  [...panel.querySelectorAll('.cell:not([data-mark=""])')]
    .map((cell) => [cell.getAttribute("aria-label").split(",")[0], cell.dataset.mark])
)"""


@contextmanager
def running_webkit(home, width, height):
    """`home` is an empty folder for the browser's files. Downloads land in it."""
    with ExitStack() as tidy:

        def start(*command, **options):
            process = tidy.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL, **options))
            tidy.callback(process.terminate)
            return process

        screen = ("-screen", "0", "1500x1000x24", "-nolisten", "tcp", "-displayfd", "1")
        display = start("Xvfb", *screen, stdout=subprocess.PIPE, text=True).stdout.readline().strip()
        settings, port = (
            {"PATH": os.environ["PATH"], "HOME": str(home), "DISPLAY": f":{display}"},
            spare_port(),
        )
        wait_until_listening(
            start("WebKitWebDriver", "--host=127.0.0.1", f"--port={port}", env=settings), port
        )
        options = WebKitGTKOptions()
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
        options.add_argument("--automation")
        driver = RemoteConnection(client_config=ClientConfig(f"http://127.0.0.1:{port}"))
        browser = tidy.enter_context(Remote(driver, options=options))
        browser.set_window_size(width, height)
        yield WebKitTab(browser)


class WebKitTab:
    """Every question waits until the page has answered all that was done before it."""

    def __init__(self, browser):
        self.browser = browser

    def until(self, condition, what="The page did not answer."):
        return WebDriverWait(self.browser, PATIENCE_MS / 1000, 0.05).until(lambda _: condition(), what)

    def open(self, address):
        self.browser.get(address)
        self.ask("panel => true")
        return self

    def ask(self, function, *arguments):
        """What this JavaScript function says of the panel."""
        return self.until(lambda: self.browser.execute_script(_WITH_PANEL % function, *arguments)).get(
            "answer"
        )

    def find(self, selector, words=""):
        """The first such part whose name begins so. A new one ignores the pointer at first, so this waits."""
        return self.until(lambda: self.ask(_READY, selector, words), f"There is no {selector} {words!r}.")

    def click(self, selector, words=""):
        """The driver returns before the page has had the click, so this waits for that."""
        part = self.find(selector, words)
        self.browser.execute_script(_EXPECT_CLICK, part)
        ActionChains(self.browser, duration=0).click(part).perform()
        self.until(lambda: self.browser.execute_script("return !window.expectsClick"), "The click was lost.")
        return self

    def tap(self, *names):
        for name in names:
            self.click(f'.cell:is([aria-label="{name}"], [aria-label^="{name},"])')
        return self

    def press(self, *labels):
        for label in labels:
            self.click("button", label)
        return self

    def choose(self, menu, option):
        Select(self.find("select", menu)).select_by_visible_text(option)
        return self

    def fill(self, label, text):
        field = self.ask("(panel, label) => label.control", self.find("label", label))
        field.clear()
        field.send_keys(text)
        return self

    def marks(self):
        return self.ask(_MARKS)

    def text(self, part):
        return self.ask("(panel, part) => panel.querySelector(`.${part}`).innerText", part)
