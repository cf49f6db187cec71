"""A drill by touch, in either host."""

import json

from fleetfinder.page.puzzles.learning.drills import BOARDS
from fleetfinder.page.puzzles.looks import LOOKS
from solitaire.practice.drill import drilled, new_drill
from tests.browser.screens import in_view


def touch(tab, *labels):
    """A real tap, which waits for a button that has just changed."""
    for label in labels:
        tab.button(label).tap()
        tab.settled()
    return tab


def drill_on_show(tab, kind, technique):
    """The same seed gives the same board here, with its answer."""
    place = json.loads(tab.page.evaluate(f"sessionStorage['fleetfinder:place:{kind.name}']"))["place"]
    at = place["cursor"]["args"]["at"]
    return new_drill(kind, technique, at["seed"] * BOARDS + at.get("number", 0))


def drill(tab, kind, family, missing=(), look=in_view):
    """From the drawer through a new family's lessons and boards. Those numbered in `missing` go wrong."""
    touch(tab, family.name)
    for _ in family.techniques[1:]:
        touch(look(tab), "Next")
    touch(look(tab), "Drill it")
    for number in range(BOARDS):
        technique = look(tab).text("headline").lower()
        assert technique in drilled(family)
        board = drill_on_show(tab, kind, technique)
        cell = board.board.grid.cells(board.step.decided & board.board.undecided)[0]
        is_filled = board.is_true(board.board.grid.bit(cell), True) != (number in missing)
        tab.square(str(cell)).tap()
        touch(tab.settled(), (LOOKS[kind.name].filled if is_filled else LOOKS[kind.name].empty).capitalize())
        assert look(tab).text("notice").startswith(f"{'No' if number in missing else 'Right'}: {cell} is")
        touch(tab, "Next board" if number + 1 < BOARDS else "Finish")
    return look(tab)
