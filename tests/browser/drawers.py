"""A tour of every drawer of a page, each with something in it."""

import base64

from benchmarks.puzzles import photos
from fleetfinder.page.battleship.spec import BATTLESHIP
from fleetfinder.page.puzzles.spec import SPECS
from fleetfinder.stored.links import pack
from solitaire.kinds import KINDS

SHOTS = [[f"{row}{column}", "miss"] for row in "ACEG" for column in (1, 3, 6, 8)] + [["J5", "hit"]]
PLAYED = "/?g=" + pack({"kind": "game", "shots": SHOTS})

_SALVO = "/?g=" + pack({"kind": "game", "rules": {"size": [5, 5], "fleet": [3, 2], "salvo": "how many"}})
_PATHS = {"bimaru": "/solitaire", "nurikabe": "/nurikabe"}
_POST = """async (intent) => {
  const { href: besideScripts } = document.querySelector('link[rel="apple-touch-icon"]');
  const { sessionFor } = await import(new URL("../link/session.js", besideScripts));
  sessionFor({ page: intent.page }).post(intent);
}"""


def post(tab, do, **args):
    """Send an action, wherever its button is."""
    tab.page.evaluate(_POST, {"page": tab.panel.get_attribute("data-game"), "do": do, "args": args})
    return tab.settled()


def send_photo(tab, page):
    photo = photos.file_of(photos.printed(KINDS[page].example()))
    return post(tab, "picture", picture=base64.b64encode(photo).decode())


def every_drawer(tab, page):
    """Open each of the spec's drawers in turn, and yield its name."""
    left = list((BATTLESHIP if page == "game" else SPECS[page]).drawers)
    for later in _battleship(tab) if page == "game" else _puzzle(tab, page):
        for name in [name for name in left if name not in later]:
            left.remove(name)
            post(tab, "drawer", name=name)
            yield name
        post(tab, "drawer", name="")


def _battleship(tab):
    """Set up one board after another, and yield the drawers that must wait for a later one."""
    tab.open(PLAYED).press("More", "Opponent", "By name")
    tab.panel.locator(".form input:visible").fill("Ann")
    tab.page.keyboard.press("Enter")
    tab.settled()
    yield {"Repairs", "Volleys", "Volley"}
    tab.tap("A2", "A2", "B2")
    yield {"Volleys", "Volley"}
    tab.open(_SALVO).press("1 hit")
    yield set()


def _puzzle(tab, page):
    tab.open(_PATHS[page]).press("Explain", *["Next step"] * 12)
    yield {"Size", "Crop or set the size"}
    send_photo(tab, page)
    yield set()
