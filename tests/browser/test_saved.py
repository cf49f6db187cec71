"""My games: what the browser keeps, through closed tabs, other tabs, full storage and a new store."""

import json
from pathlib import Path

from playwright.sync_api import expect

from fleetfinder.stored import read_document
from fleetfinder.stored.links import pack
from tests.browser.screens import in_view

SAMPLES = Path(__file__).parents[1] / "fleetfinder" / "stored" / "samples"
FRIENDS_LINK = "/?g=" + pack({"kind": "game", "shots": [["J10", "miss"]]})
FILL_STORAGE = """() => {
  for (let size = 1 << 22; size; size >>= 1) {
    try { for (;;) localStorage.setItem(`ballast-${localStorage.length}`, "x".repeat(size)); } catch {}
  }
}"""
NO_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("Denied", "SecurityError"); } });
}"""


def names(tab):
    return tab.panel.locator(".entry strong").all_inner_texts()


def rename(tab, old, new):
    tab.press(f"Rename {old}".strip()).page.keyboard.type(f"{new}\n")


def export(tab):
    with tab.page.expect_download() as download:
        tab.press("Export all")
    return download.value.path()


def import_file(tab, path):
    with tab.page.expect_file_chooser() as chooser:
        tab.press("Import…", "Choose a file")
    chooser.value.set_files(path)
    expect(tab.panel.locator(".outcome")).not_to_be_empty()
    return tab.settled().text("outcome")


def test_games_outlive_their_tab_and_are_opened_renamed_deleted_and_moved(new_tab):
    first = new_tab(phone=True).tap("A1", "B2").press("New").tap("C3")
    first.page.close()
    tab = new_tab(beside=first)
    assert tab.marks() == {"C3": "miss"}
    rename(tab.open_list(), "", "<b>Ann</b>")
    assert tab.text("title") == "<b>Ann</b>"
    assert "Classic · 2 shots" in tab.panel.locator(".entry").last.inner_text()
    assert tab.press("Delete <b>Ann").marks() == {"A1": "miss", "B2": "miss"}
    assert tab.press("Undo deleting", "Close the drawer", "Undo").marks() == {"A1": "miss"}
    assert tab.open(FRIENDS_LINK).marks() == {"J10": "miss"}
    assert len(names(tab.open_list())) == 3

    elsewhere = new_tab().open_list()
    assert import_file(elsewhere, export(tab)) == "3 imported."
    assert elsewhere.press("<b>Ann").marks() == {"C3": "miss"}
    assert elsewhere.press("Undo").marks() == {}
    assert len(names(elsewhere.open_list())) == 3


def test_one_game_is_exported_once_and_imported_as_a_file_or_as_text(new_tab):
    tab, saved = new_tab().tap("A1").open_list(), []
    tab.page.on("download", lambda download: saved.append(download.suggested_filename))
    with tab.page.expect_download() as download:
        tab.press("Export this game")
    tab.switch_to("Nurikabe", "nurikabe").switch_to("Battleship", "game").tap("B2")
    backup = export(tab.open_list()).read_text()
    assert [name.partition("-")[0] for name in saved] == ["battleship.json", "fleetfinder"]

    with tab.page.expect_file_chooser() as chooser:
        tab.press("Import…", "Choose a file")
    chooser.value.set_files(download.value.path())
    expect(tab.square("B2")).to_have_attribute("data-mark", "")
    assert tab.settled().marks() == {"A1": "miss"}
    tab.open_list().press("Import…").panel.get_by_label("paste").fill(backup)
    assert tab.press("Open it").text("outcome") == "0 imported, 2 already here."
    expect(tab.press("Import…").panel.get_by_label("paste")).to_be_empty()


def test_two_tabs_lose_no_move_of_one_game_and_leave_each_others_games_alone(new_tab):
    one = new_tab().tap("J1")
    other = new_tab(beside=one)
    for column in range(1, 5):
        one.square(f"A{column}").dispatch_event("click")
        other.square(f"C{column}").dispatch_event("click")
    for tab in one, other:
        expect(tab.panel.locator('.cell[data-mark="miss"]')).to_have_count(9)
    shared = one.settled().marks()
    other.settled().press("New").tap("E5")
    one.tap("J2").page.reload()
    other.page.reload()
    assert one.settled().marks() == {**shared, "J2": "miss"}
    assert other.settled().marks() == {"E5": "miss"}


def test_full_storage_says_so_and_loses_nothing(new_tab):
    tab = new_tab(phone=True).tap("A1")
    tab.panel.evaluate(FILL_STORAGE)
    assert "storage is full" in in_view(tab.tap("B2")).text("warning")
    [entry] = json.loads(export(tab.open_list()).read_text())["entries"]
    assert len(read_document(f"?g={entry['link']}").mine.shots) == 2
    tab.page.reload()
    assert tab.settled().marks() == {"A1": "miss", "B2": "miss"}


def test_storage_that_is_off_says_so_and_the_tab_still_has_its_list(new_tab):
    tab = new_tab(None)
    tab.page.add_init_script(NO_STORAGE)
    assert "storage is off" in tab.open().tap("A1").text("warning")
    tab.press("New").open_list().panel.locator(".opener", has_text="1 shot").click()
    assert tab.settled().marks() == {"A1": "miss"}


def test_what_version_1_left_in_the_tab_is_carried_over(new_tab):
    saved = json.loads((SAMPLES / "v1" / "browser.state").read_text(encoding="utf-8"))
    unanswered = {"do": "tap", "cell": 99, "value": "miss", "paints": "miss", "selects": True, "seq": 4}
    tab = new_tab(None)
    tab.page.goto(f"{tab.address}/_stcore/health")
    kept = json.dumps({"saved": saved, "queue": [unanswered]})
    tab.page.evaluate("kept => sessionStorage.setItem('fleetfinder-game', kept)", kept)
    marks = tab.open(f"/?g={saved['entries'][1][0]}").marks()
    assert marks == {"E5": "miss", "B2": "hit", "B3": "hit", "J10": "miss"}
    assert len(names(tab.open_list())) == 1
    assert tab.press("Close the drawer", "Undo", "Undo").marks() == {}
