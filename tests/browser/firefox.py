"""Just enough of WebDriver BiDi to play in Debian's Firefox, which Playwright cannot drive."""

import itertools
import json
import re
import subprocess
import time
from contextlib import contextmanager

from websockets.sync.client import connect

from benchmarks.driver import PATIENCE_MS

_WITH_PANEL = """(async () => {
  for (;;) {
    const host = document.querySelector('[data-testid="stBidiComponentIsolated"]');
    const panel = host?.shadowRoot?.querySelector('.panel[aria-busy="false"][data-pending="false"]');
    if (panel) return JSON.stringify((%s)(panel));
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
})()"""
_TAKES_THE_POINTER = "node => !node.ariaDisabled && getComputedStyle(node).pointerEvents !== 'none'"


@contextmanager
def running_firefox(program, profile):
    command = [program, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port=0"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as process:
        try:
            address = next(found[0] for line in process.stderr if (found := re.search(r"ws://\S+", line)))
            with connect(f"{address}/session", proxy=None, open_timeout=PATIENCE_MS / 1000) as socket:
                yield FirefoxTab(socket)
        finally:
            process.kill()


class FirefoxTab:
    def __init__(self, socket):
        self.socket, self.numbers = socket, itertools.count()
        self._call("session.new", capabilities={})
        self.context = self._call("browsingContext.getTree")["contexts"][0]["context"]

    def _call(self, method, **parameters):
        self.socket.send(json.dumps({"id": next(self.numbers), "method": method, "params": parameters}))
        answer = json.loads(self.socket.recv(PATIENCE_MS / 1000))
        assert answer["type"] == "success", answer
        return answer["result"]

    def open(self, address):
        self._call("browsingContext.navigate", context=self.context, url=address, wait="complete")

    def ask(self, function):
        """What this JavaScript function says of the panel, once the server has answered."""
        target, expression = {"context": self.context}, _WITH_PANEL % function
        answer = self._call("script.evaluate", expression=expression, target=target, awaitPromise=True)
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def click(self, selector, button=0):
        """A button that has just appeared or moved ignores the pointer for a moment, so this waits."""
        target = f"panel.querySelector({json.dumps(selector)})"
        while not self.ask(f"panel => ({_TAKES_THE_POINTER})({target})"):
            time.sleep(0.05)
        box = self.ask(f"panel => {target}.getBoundingClientRect()")
        x, y = int(box["x"] + box["width"] / 2), int(box["y"] + box["height"] / 2)
        presses = [{"type": kind, "button": button} for kind in ("pointerDown", "pointerUp")]
        mouse = {
            "type": "pointer",
            "id": "mouse",
            "actions": [{"type": "pointerMove", "x": x, "y": y}, *presses],
        }
        self._call("input.performActions", context=self.context, actions=[mouse])
