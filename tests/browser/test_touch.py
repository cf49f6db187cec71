"""Fingers and keys mark the squares that the player means, and no others."""

import pytest
from playwright.sync_api import expect

from fleetfinder.stored.links import pack
from tests.browser.screens import Finger, turn


def nurikabe(rows, columns):
    clues = [[0] * columns for _ in range(rows)]
    clues[1][1] = 3
    return "/nurikabe?n=" + pack({"kind": "progress", "puzzle": {"kind": "nurikabe", "clues": clues}})


def goes_on(tab):
    return set(tab.panel.locator(".stage").get_attribute("data-goes-on").split())


def test_a_board_that_fits_is_whole_and_a_finger_paints_it_also_from_a_clue(new_tab):
    tab = new_tab(nurikabe(15, 15), phone=True)
    expect(tab.square("R15C15")).to_be_in_viewport(ratio=1)
    assert Finger(tab).swipe("R2C2", "R2C5").marks() == dict.fromkeys(["R2C3", "R2C4", "R2C5"], "wall")
    assert tab.press("Undo").marks() == {}

    finger = Finger(tab).down("R8C8")
    expect(tab.square("R8C8")).to_have_attribute("data-mark", "land")
    assert finger.move("R9C8").up().marks() == {"R8C8": "land", "R9C8": "land"}

    assert Finger(tab.press("Undo")).down("R7C7", "R9C9").move("R6C6", "R10C10").up().marks() == {}
    assert goes_on(tab) == {"top", "right", "bottom", "left"}


def test_a_swipe_pans_a_large_board_either_way_up_until_the_brush_is_chosen(new_tab):
    tab = new_tab(nurikabe(36, 20), phone=True)
    assert goes_on(tab) == {"right", "bottom"}
    assert Finger(tab).swipe("R8C8", "R5C5").marks() == {}
    assert goes_on(tab) == {"top", "right", "bottom", "left"}
    assert Finger(turn(tab, "sideways")).swipe("R10C10", "R8C10").marks() == {}
    assert len(Finger(tab.press("Paint by dragging")).swipe("R10C8", "R10C11").marks()) == 4
    tab.press("Undo", "Zoom out", "Zoom out", "Zoom out").square("R30C15").tap()
    assert tab.settled().marks() == {}
    tab.square("R30C15").tap()
    assert tab.settled().marks() == {"R30C15": "wall"}


def test_a_double_tap_marks_one_square_and_a_long_press_is_a_hit(new_tab):
    tab = new_tab(phone=True)
    tab.button("Miss").tap(trial=True)
    # The last tap lands after the answer, when the button already names the next square.
    tab.button("Miss").evaluate("""async (button) => {
      const panel = button.closest(".panel");
      const tap = () => button.dispatchEvent(new MouseEvent("click", { detail: 1 }));
      tap();
      tap();
      const busy = { attributeFilter: ["aria-busy"] };
      await new Promise((answered) => new MutationObserver(answered).observe(panel, busy));
      tap();
    }""")
    assert len(tab.settled().marks()) == 1
    finger = Finger(tab).down("A10")
    expect(tab.square("A10")).to_have_attribute("data-mark", "hit")
    assert finger.up().marks()["A10"] == "hit"


def test_an_arrow_at_the_edge_scrolls_and_a_tap_too_many_marks_nothing(new_tab):
    tab = new_tab(nurikabe(20, 36), phone=True)
    for side, other in ("right", "left"), ("bottom", "top"), ("left", "right"):
        box = tab.panel.locator(f".stage > .edge.{side}").bounding_box()
        for _ in range(6):
            tab.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        assert goes_on(tab.settled()) & {side, other} == {other}
    assert tab.marks() == {}


def test_a_double_tap_on_a_ship_sinks_it_once(new_tab):
    tab = new_tab("/?g=" + pack({"kind": "game", "shots": [["A1", "hit"], ["A2", "hit"]]}), phone=True)
    tab.button("Patrol boat").dblclick()
    expect(tab.settled().button("Patrol boat")).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize("ships", [7, 10])
def test_every_named_ship_is_in_sight(new_tab, ships):
    names = ["Carrier", "Battleship", "Cruiser", "Submarine", "Destroyer", "Frigate", "Patrol boat", *"XYZ"]
    rules = {"size": [10, 10], "fleet": [5, 4, 3, 3, 2, 2, 2, 1, 1, 1][:ships], "names": names[:ships]}
    game = {"kind": "game", "version": 2, "rules": rules, "shots": [["A1", "miss"]]}
    tab = new_tab("/?g=" + pack(game), phone=True)
    expect(tab.panel.locator(".hull")).to_have_count(ships)
    for part in tab.panel.locator(".hull, .footer").all():
        expect(part).to_be_in_viewport(ratio=1)


def test_shortcuts_work_on_a_cyrillic_layout(new_tab):
    tab = new_tab()
    keyboard = tab.page.context.new_cdp_session(tab.page)
    for key, code, marks in ("ь", "KeyM", 1), ("\N{CYRILLIC SMALL LETTER GHE}", "KeyU", 0), ("н", "KeyY", 1):
        keyboard.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "code": code})
        assert len(tab.settled().marks()) == marks
