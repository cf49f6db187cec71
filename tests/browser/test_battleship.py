import json

import pytest
from playwright.sync_api import expect

from fleetfinder.stored import read_document
from fleetfinder.stored.links import pack
from gameboard import Grid
from tests.browser.screens import Finger, in_view, in_view_at_every_size

FLEET = {
    "Carrier": {"B2", "B3", "B4", "B5", "B6"},
    "Battleship": {"D8", "E8", "F8", "G8"},
    "Destroyer": {"E4", "E5", "E6"},
    "Submarine": {"G3", "H3", "I3"},
    "Patrol boat": {"F5", "G5"},
}


def game_in_address(tab):
    return read_document(tab.page.url)


def test_a_whole_game_is_one_tap_a_shot(new_tab):
    tab, fired = new_tab(), set()
    assert tab.text("headline") == "Fire at E5: 21%"
    while (advice := tab.text("headline")).startswith("Fire at"):
        shot = advice.split()[2].rstrip(":")
        assert shot not in fired
        assert tab.square(shot).get_attribute("aria-selected") == "true"
        fired.add(shot)
        ship = next((name for name, squares in FLEET.items() if shot in squares), None)
        tab.press("Miss" if not ship else "Sunk" if FLEET[ship] <= fired else "Hit")
        if tab.panel.get_by_text("Which ship sank").count():
            tab.press(ship)
    assert advice == f"All sunk in {len(fired)} shots"
    assert tab.panel.locator(".hull.done").count() == 5
    tab.press("Review this game")
    expect(tab.panel.locator(".sheet")).to_contain_text("Your choices cost")
    expect(tab.panel.locator(".js-plotly-plot")).to_be_visible()


def link(**keys):
    return "/?g=" + pack({"kind": "game", "version": 2, **keys})


def touch(tab, *labels):
    """By finger, which waits for a button that has just changed."""
    for label in labels:
        tab.button(label).tap()
        in_view(tab.settled())
    return tab


def test_miss_marks_the_square_in_the_headline_and_a_double_tap_no_other(new_tab):
    tab = new_tab(phone=True).tap("I2", "I2", "I3", "I3")
    assert in_view_at_every_size(tab).text("headline").startswith("Fire at I4")
    expect(tab.button("Miss")).to_have_text("Miss I4")
    tab.button("Miss").dblclick()
    assert tab.settled().marks() == {"I2": "hit", "I3": "hit", "I4": "miss"}


def test_a_press_while_the_expert_thinks_marks_no_square_that_was_not_shown(new_tab):
    tab = new_tab().press("Odds")
    tab.page.get_by_text("Expert advice").click()
    expect(tab.panel.locator(".cell.expert")).to_have_count(1)
    shown = tab.settled().panel.evaluate("""async panel => {
      const shown = new Set();
      for (let press = 0; press < 40; press++) {
        shown.add(panel.querySelector(".headline").textContent.split(/[ :]/)[2]);
        panel.querySelector(".buttons button").click();
        await new Promise(done => setTimeout(done, 20));
      }
      return [...shown];
    }""")
    assert set() < set(tab.settled().marks()) <= set(shown)


def test_a_tapped_hit_is_called_a_sinking_and_a_ship_afloat_is_another_wreck(new_tab):
    tab = new_tab(link(rules={"size": [8, 8], "fleet": [3, 2, 2, 2], "gap": "corners"}), phone=True)
    touch(tab.tap("C4", "C4", "C5", "C5"), "C5 sank it").tap("F1", "F1", "G1", "G1").press("2 long, afloat")
    assert tab.panel.locator('.cell[aria-label*="wreck"]').count() == 4
    assert tab.panel.locator(".hull.done").count() == 2


def test_a_ship_sunk_before_its_last_hit_stays_a_wreck(new_tab):
    tab = new_tab().tap("E5", "E5").press("Patrol boat").tap("E6", "E6", "I2", "I2", "I3", "I3")
    assert tab.panel.locator('.cell[aria-label*="wreck"]').count() == 2


def test_a_shaded_square_is_flipped_by_a_tap(new_tab):
    shots = [[name, "miss"] for name in ("D5", "F5", "E4", "E6")]
    tab = in_view_at_every_size(new_tab(link(shots=[*shots, ["E5", "hit"]]), phone=True))
    assert tab.panel.locator(".cell.shaded").count() == 5
    tab.square("F5").tap()
    assert tab.settled().text("headline").startswith("Fire at G5")


@pytest.mark.parametrize("told", ["which shots", "which ships", "how many"])
def test_a_salvo_game_is_played_to_its_end_on_a_phone(new_tab, told):
    fleet, fired = {"3 long": {"B2", "B3", "B4"}, "2 long": {"D1", "D2"}}, set()
    tab = new_tab(link(rules={"size": [4, 4], "fleet": [3, 2], "salvo": told}, volley_size=4), phone=True)
    in_view_at_every_size(tab)
    while (advice := tab.text("headline")).startswith("Fire at"):
        volley = set(advice.split()[2:])
        assert not volley & fired
        fired |= volley
        hits = [(name, ship) for ship, squares in fleet.items() for name in sorted(squares & volley)]
        if told == "how many":
            touch(tab, f"{len(hits)} hit")
        elif not hits:
            touch(tab, "All missed")
        else:
            touch(tab, "Some hit")
            for name, ship in hits:
                tab.tap(name) if told == "which shots" else touch(tab, ship)
            touch(tab, "Done")
        for ship in {ship for _, ship in hits if fleet[ship] <= fired and told != "which ships"}:
            if tab.button(f"{ship}, afloat").count():
                touch(tab, f"{ship}, afloat")
            assert tab.button(f"{ship}, sunk").count()
    assert advice.startswith("All sunk in")
    assert tab.panel.locator(".hull.done").count() == 2
    hits = {name for name, mark in tab.marks().items() if mark == "hit"}
    assert hits or told != "which shots"  # The other forms can be won without learning where the ships lay.
    assert hits <= set().union(*fleet.values()) <= fired


def test_a_volley_that_must_have_sunk_a_ship_asks_which(new_tab):
    rules = {"size": [1, 4], "fleet": [2, 1], "salvo": "how many"}
    tab = new_tab(link(rules=rules, volley_size=2), phone=True)
    assert touch(tab, "2 hit").text("notice").startswith("Which ship sank?")
    tab.panel.locator(".choices").get_by_text("2 long").tap()
    assert tab.settled().text("headline").startswith("Fire at")
    assert tab.button("2 long, sunk").count()


def test_a_game_of_35_marks_is_copied_in_25_gestures_or_fewer(new_tab):
    misses = "A1 A2, B6, C8 C9, E1, D4 E4, F6, G8 G9 G10, H2, J4, J9, I6, A9, E10, C2, H4"
    hits = "C3 C4 C5 C6 C7, E7 F7 G7, I1 I2 I3, A5 A6, J7 J8"
    tab = touch(new_tab(phone=True), "Copy a game in progress")
    finger, expected, gestures = Finger(tab), {}, 3  # The three buttons count too.
    for mark, strokes, button in ("miss", misses, "Hits"), ("hit", hits, "Done"):
        for stroke in map(str.split, strokes.split(",")):
            assert "No fleet" not in finger.swipe(*stroke).text("headline")
            expected |= dict.fromkeys(stroke, mark)
            gestures += 1
        touch(tab, button)
    assert tab.marks() == expected
    for answer in "Carrier (5) and Destroyer (3)", "No":
        touch(tab, answer)
        gestures += 1
    assert (len(expected), gestures) == (35, 25)
    assert tab.text("headline").startswith("Fire at")
    assert tab.button("Carrier (5), sunk").count()


def test_a_shape_is_drawn_and_its_game_played_to_the_end_on_a_phone(new_tab):
    tab = new_tab(link(rules={"size": [4, 5], "fleet": [2], "gap": "sides"}), phone=True)
    tab.panel.get_by_label("Rules").select_option("House rules…")
    tab.settled().press("Shaped ships")
    for label in "Pad R1C1", "Pad R1C2", "Pad R2C1", "Add this shape":
        tab.button(label).tap()
        tab.settled()
    tab.page.keyboard.press("Escape")
    fleet, fired = [{"A1", "B1", "B2"}, {"D3", "D4"}], set()
    while (advice := tab.settled().text("headline")).startswith("Fire at"):
        fired.add(shot := advice.split()[2].rstrip(":"))
        ship = next((squares for squares in fleet if shot in squares), None)
        touch(tab, "Miss" if not ship else "Sunk" if ship <= fired else "Hit")
    assert advice == f"All sunk in {len(fired)} shots"
    assert tab.panel.locator('.cell[aria-label*="wreck"]').count() == 5


def test_no_click_of_a_burst_is_lost_and_a_reload_keeps_them_all(new_tab):
    tab = new_tab()
    names = [f"{row}{column}" for row in "AC" for column in range(1, 11)]
    boxes = [tab.square(name).bounding_box() for name in [*names, *["J1"] * 20]]
    for box in boxes:
        tab.page.mouse.click(box["x"] + 10, box["y"] + 10)
        tab.page.wait_for_timeout(30)
    expected = {**dict.fromkeys(names, "miss"), "J1": "hit"}
    assert tab.marks() == expected
    assert tab.settled().marks() == expected
    assert [shot.cell.call for shot in game_in_address(tab).mine.shots] == [*names, "J1"]
    tab.page.reload()
    assert tab.settled().marks() == expected
    assert "J1" not in tab.press("Undo").marks()
    assert len(new_tab(tab.page.url.removeprefix(tab.address)).marks()) == 20


def test_later_hits_are_not_taken_for_the_patrol_boat(new_tab):
    tab = new_tab()
    for name in "C3", "C4", "C5":
        tab.square(name).click(button="right")
    tab.settled().press("Patrol boat", "Skip").tap("H5", "H5", "H6", "H6")
    assert tab.text("headline").split()[2] in ("H4:", "H7:")
    assert game_in_address(tab).mine.position.to_json()["sunk_within"] == {"4": "C5"}


def test_the_keyboard_alone_plays(new_tab):
    tab = new_tab()
    for key in "m", "ArrowUp", "h", "ArrowRight", "Enter", "u", "y":
        if key == "ArrowRight":
            advised = Grid(10, 10).called(tab.text("headline").split()[2].rstrip(":"))
        tab.page.keyboard.press(key)
        tab.settled()
    first, second, third = game_in_address(tab).mine.shots
    assert (first.cell.call, first.outcome, second.outcome, third.outcome) == ("E5", "miss", "hit", "miss")
    assert third.cell == (advised.row, advised.column + 1)


def test_the_board_stands_still_while_a_position_is_impossible(new_tab):
    tab = new_tab(phone=True)
    before = tab.square("J10").bounding_box()
    for name in "A2", "B1", "A1", "A1":
        tab.square(name).tap()
    assert tab.settled().text("headline") == "No fleet fits these marks"
    assert "A1" in tab.text("notice")
    assert tab.square("J10").bounding_box() == before
    tab.panel.locator(".choices button").first.tap()
    assert tab.settled().text("headline").startswith("Fire at")


def test_a_damaged_link_is_named_and_the_game_is_kept(new_tab):
    tab = new_tab().tap("A1")
    tab.open(tab.page.url.removeprefix(tab.address).partition("&")[0][:-9])
    assert "The link is damaged" in tab.text("notice")
    assert tab.marks() == {"A1": "miss"}


def test_forms_change_the_game_and_follow_an_undo(new_tab):
    tab = new_tab()
    tab.panel.get_by_label("Rules").select_option("House rules…")
    tab.panel.get_by_label("May ships touch?").select_option("No")
    tab.press("Use these rules")
    expect(tab.panel.locator(".detail")).to_have_attribute("title", "3,851,502,784 layouts")
    tab.press("Undo")
    expect(tab.panel.get_by_label("May ships touch?")).to_have_value("Yes")
    tab.press("Odds").panel.get_by_label("Method").select_option("Monte Carlo")
    expect(tab.panel.locator(".detail")).to_contain_text("iterations, ±")


def test_house_rules_keep_bad_input_in_the_form_and_names_as_text(new_tab):
    tab, name = new_tab(), "<img src=x> **Tug**"
    tab.panel.get_by_label("Rules").select_option("House rules…")
    tab.page.get_by_label("Ship names").fill(name)
    tab.page.get_by_label("Ship lengths").fill("3, 11")
    tab.page.get_by_role("button", name="Use these rules").click()
    expect(tab.panel.locator(".sheet")).to_contain_text("from 1 to 10, not 11")
    tab.page.get_by_label("Ship lengths").fill("3, 2")
    tab.page.get_by_role("button", name="Use these rules").click()
    expect(tab.panel.locator(".name")).to_have_text([f"{name} (3)", "2 long"])
    assert tab.press("Odds", "Each ship").text("headline") == f"{name} (3)"
    assert tab.page.locator('img[src="x"]').count() == 0


def test_a_game_is_saved_and_opened_as_a_file(new_tab, tmp_path):
    link = pack({"kind": "game", "shots": [["B2", "hit"], ["C9", "miss"]]})
    tab = new_tab(f"/?g={link}").open_list()
    with tab.page.expect_download() as download:
        tab.press("Export this")
    download.value.save_as(tmp_path / "game.json")
    assert json.loads((tmp_path / "game.json").read_text())["version"] == 3
    assert tab.press("New").marks() == {}
    with tab.page.expect_file_chooser() as chooser:
        tab.open_list().press("Import").button("Choose a file").click()
    chooser.value.set_files(tmp_path / "game.json")
    expect(tab.square("B2")).to_have_attribute("data-mark", "hit")
