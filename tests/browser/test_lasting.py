"""Boards outlive reloads and restarts."""

from playwright.sync_api import expect

TABS = {"game": ("Battleship", "A1"), "bimaru": ("Solitaire", "R3C3"), "nurikabe": ("Nurikabe", "R4C4")}


def test_every_board_outlives_a_reload_elsewhere_and_a_restart(new_tab, server):
    tab, marks = new_tab(), {}
    for game, (title, square) in TABS.items():
        before = tab.switch_to(title, game).marks()
        marks[game] = tab.tap(square).marks()
        assert marks[game] != before
    tab.page.reload()
    for game, (title, _) in TABS.items():
        assert tab.settled().switch_to(title, game).marks() == marks[game]
    server.stop()
    tab.square("R1C1").dispatch_event("click")
    marks["nurikabe"]["R1C1"] = "wall"
    server.start()
    expect(tab.page.get_by_role("dialog")).to_have_count(0)
    for game, (title, _) in TABS.items():
        assert tab.settled().switch_to(title, game).marks() == marks[game]
