"""A game and a puzzle on a first visit, with the server gone, and across an update, in both engines."""

import shutil

from selenium.webdriver.support.wait import WebDriverWait

from benchmarks.driver import PATIENCE_MS, SITE

RELEASE = "JSON.parse(document.getElementById('release').textContent).name"
IS_OFFLINE_READY = "Boolean(navigator.serviceWorker.controller)"
UPDATE = """navigator.serviceWorker.ready.then(async (registration) => {
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (!["activated", "redundant"].includes(worker.state)) await new Promise((go) => setTimeout(go, 50));
  return worker.state;
})"""


class InChromium:
    def __init__(self, tab):
        self.tab, self.open, self.ask = tab, tab.open, tab.page.evaluate

    def switch_to_nurikabe(self):
        return self.tab.switch_to("Nurikabe", "nurikabe")


class InWebKit:
    def __init__(self, tab, address):
        self.tab, self.address = tab, address

    def open(self, path):
        return self.tab.open(self.address + path)

    def ask(self, expression):
        return self.tab.browser.execute_async_script(f"Promise.resolve({expression}).then(arguments[0])")

    def switch_to_nurikabe(self):
        self.tab.browser.find_element("link text", "Nurikabe").click()
        return self.tab


def wait_for(browser, expression):
    WebDriverWait(browser, PATIENCE_MS / 1000, 0.1).until(lambda _: browser.ask(expression), expression)


def renamed_release(folder):
    """The site under another release's name, and so at other addresses."""
    [old] = shutil.copytree(SITE, folder).glob("release-*")
    old.rename(folder / "release-next")
    for file in (*folder.rglob("index.html"), folder / "service-worker.js", folder / "manifest.json"):
        file.write_bytes(file.read_bytes().replace(old.name.encode(), b"release-next"))
    return folder


def play_through(browser, server, folder):
    game = browser.open("/").tap("E5", "A1", "A1")
    assert game.text("headline") == "Fire at A2: 53%"
    wait_for(browser, IS_OFFLINE_READY)

    server.stop()  # No puzzle has been opened yet.
    assert browser.open("/").tap("J10").marks() == {"A1": "hit", "E5": "miss", "J10": "miss"}
    puzzle = browser.switch_to_nurikabe().tap("R6C1").press("Explain")
    marks = puzzle.marks()
    assert len(marks) > 1

    first = browser.ask(RELEASE)
    server.publish(renamed_release(folder))
    (server.folder / "release-next/page/static/panel.js").write_text("// Cut short")
    server.start()
    assert browser.ask(UPDATE) == "redundant"

    server.publish(folder)
    wait_for(browser, f"{UPDATE}.then((state) => state === 'activated')")
    assert browser.ask(RELEASE) == first
    later = puzzle.press("Next step").marks()
    assert later.items() > marks.items()

    server.stop()
    assert browser.open("/").marks() == {"A1": "hit", "E5": "miss", "J10": "miss"}
    assert browser.ask(RELEASE) == "release-next"
    assert browser.switch_to_nurikabe().marks() == later

    browser.open("/")  # By now no page holds the old release.
    wait_for(browser, f"caches.keys().then((names) => !names.join().includes('{first}'))")


def test_in_chromium(new_tab, server, tmp_path):
    play_through(InChromium(new_tab(None)), server, tmp_path / "next")


def test_in_webkit(webkit, server, tmp_path):
    play_through(InWebKit(webkit, server.address), server, tmp_path / "next")
