import json

from playwright.sync_api import expect

from fleetfinder.stored import read_document
from fleetfinder.stored.links import pack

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
        tab.press(*(["Miss"] if not ship else ["Sunk", ship] if FLEET[ship] <= fired else ["Hit"]))
    assert advice == f"All sunk in {len(fired)} shots"
    assert tab.panel.locator(".hull.done").count() == 5
    tab.press("Review this game")
    expect(tab.page.get_by_test_id("stMetricValue").first).to_have_text("100%")
    expect(tab.page.get_by_test_id("stPlotlyChart")).to_be_visible()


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
    assert [shot.cell.call for shot in game_in_address(tab).shots] == [*names, "J1"]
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
    assert game_in_address(tab).position.to_json()["sunk_within"] == {"4": "C5"}


def test_the_keyboard_alone_plays(new_tab):
    tab = new_tab()
    for key in "m", "ArrowUp", "h", "ArrowRight", "Enter", "u", "y":
        tab.page.keyboard.press(key)
        tab.settled()
    first, second, third = game_in_address(tab).shots
    assert (first.cell.call, first.result, second.result, third.result) == ("E5", "miss", "hit", "miss")
    assert third.cell == (second.cell.row, second.cell.column + 1)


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
    tab.open(tab.page.url.removeprefix(tab.address)[:-9])
    assert "The link is damaged" in tab.text("notice")
    assert tab.marks() == {"A1": "miss"}


def test_settings_change_the_game_and_follow_an_undo(new_tab):
    tab = new_tab().press("Settings")
    tab.page.get_by_text("Never", exact=True).click()
    expect(tab.panel.locator(".detail")).to_have_attribute("title", "3,851,502,784 layouts")
    tab.press("Undo")
    expect(tab.page.get_by_role("radio", name="Doesn't care")).to_be_checked()
    tab.page.get_by_text("Monte Carlo", exact=True).click()
    expect(tab.panel.locator(".detail")).to_contain_text("iterations, ±")


def test_custom_rules_keep_bad_input_in_the_form_and_names_as_text(new_tab):
    tab, name = new_tab(), "<img src=x> **Tug**"
    tab.panel.get_by_label("Rules").select_option("Custom…")
    tab.page.get_by_label("Ship names").fill(name)
    tab.page.get_by_label("Ship lengths").fill("3, 11")
    tab.page.get_by_role("button", name="Use these rules").click()
    expect(tab.page.locator(".problem")).to_contain_text("from 1 to 10, not 11")
    tab.page.get_by_label("Ship lengths").fill("3, 2")
    tab.page.get_by_role("button", name="Use these rules").click()
    expect(tab.panel.locator(".name")).to_have_text([f"{name} (3)", "2 long"])
    tab.press("More")
    expect(tab.page.get_by_test_id("stPlotlyChart")).to_be_visible()
    assert tab.page.locator('img[src="x"]').count() == 0


def test_a_game_is_saved_and_opened_as_a_file(new_tab, tmp_path):
    link = pack({"kind": "game", "shots": [["B2", "hit"], ["C9", "miss"]]})
    tab = new_tab(f"/?g={link}").press("More").topic("Save and open")
    with tab.page.expect_download() as download:
        tab.page.get_by_role("button", name="Save this game").click()
    download.value.save_as(tmp_path / "game.json")
    assert json.loads((tmp_path / "game.json").read_text())["version"] == 1
    assert tab.press("New").marks() == {}
    tab.page.locator("input[type=file]").set_input_files(tmp_path / "game.json")
    expect(tab.square("B2")).to_have_attribute("data-mark", "hit")
