"""A link that the player's own entry has shown resumes it. Any other is an entry of its own."""

import json
from pathlib import Path

import pytest

from fleetfinder.page.battleship.spec import BATTLESHIP
from fleetfinder.page.history import History, Moment
from fleetfinder.page.puzzles.spec import SPECS
from fleetfinder.stored.links import pack
from tests.fleetfinder.page.player import Player

PAGES = {"game": BATTLESHIP, **SPECS}
SAMPLES = Path(__file__).parents[1] / "stored" / "samples"


@pytest.fixture(params=PAGES)
def player(request):
    return Player(PAGES[request.param])


def marking(player, *places):
    squares = zip(player.view["names"], player.view["squares"], strict=True)
    names = [name for name, square in squares if not square.get("locked")]
    return player.tap(*(names[place] for place in places))


def opening(player, link, named=None):
    """A new tab of the same browser."""
    others = [entry for entry in player.entries.values() if entry["id"] != player.saved["id"]]
    return Player(player.state.spec, saved=player.saved, others=others, link=link, named=named)


def going_elsewhere(player):
    player.send("open-link", link=player.state.spec.link(player.state.spec.opening()))
    return marking(player, 9)


def test_a_bookmark_of_the_first_screen_is_the_plain_address(player):
    link, first = player.saved["link"], player.saved["id"]
    going_elsewhere(marking(player, 0))
    visitor = opening(player, link, first)
    assert (visitor.saved, visitor.notice) == (player.saved, {})


@pytest.mark.parametrize("is_last_open", [True, False])
def test_a_bookmark_from_the_middle_resumes_says_so_and_can_be_had_as_it_was(player, is_last_open):
    link, then = marking(player, 0).saved["link"], player.document
    later = marking(player, 2).saved
    visitor = opening(player if is_last_open else going_elsewhere(player), link)
    assert (visitor.saved, visitor.notice["title"]) == (later, "As you last left it")
    assert visitor.press("Open the link as a copy").document == then
    assert visitor.saved["id"] != later["id"]


def test_a_bookmark_that_is_up_to_date_says_nothing(player):
    kept = marking(player, 0).saved
    visitor = opening(going_elsewhere(player), kept["link"])
    assert (visitor.saved, visitor.notice) == (kept, {})


def test_the_id_in_the_address_finds_an_entry_whose_history_has_lost_that_board(player):
    link = marking(player, 0, 1).saved["link"]
    marking(player.press("Undo"), 2)
    assert opening(player, link, player.saved["id"]).saved == player.saved


def test_a_link_from_someone_else_is_its_own_entry(player):
    friend = marking(Player(player.state.spec), 0, 3)
    visitor = opening(marking(player, 0, 2), friend.saved["link"], friend.saved["id"])
    assert (visitor.document, visitor.notice) == (friend.document, {})
    assert visitor.saved["id"] not in (player.saved["id"], friend.saved["id"])


@pytest.mark.parametrize(
    ("page", "old"),
    [
        ("game", {"kind": "game", "shots": [["J10", "miss"]]}),
        ("nurikabe", {"kind": "progress", "puzzle": {"kind": "nurikabe", "clues": [[2, 0, 0], [0, 0, 0]]}}),
    ],
)
def test_a_link_and_a_history_of_different_releases_know_each_other(page, old):
    player = Player(PAGES[page], link=pack(old))
    new_link = player.saved["link"]
    assert new_link != pack(old)
    assert opening(marking(player, 0), pack(old)).saved == player.saved

    player.saved["state"] |= History((Moment.of(old), player.state.history.present), 1).to_json()
    assert opening(player, new_link).saved == player.saved


def test_a_damaged_entry_does_not_stop_a_link():
    saved = json.loads((SAMPLES / "v1" / "browser.state").read_text(encoding="utf-8"))
    damaged = {"id": "damaged", "link": "", "summary": {}, "state": {"version": 2, "moments": ["?"]}}
    link = saved["entries"][1][0]
    assert Player(BATTLESHIP, others=[damaged], link=link).document == BATTLESHIP.opened(link)


@pytest.mark.parametrize("after", [".", ").", ",", "!?", '"', "»", "…", "_", "-", "--", "**", ". Your turn"])
def test_punctuation_after_a_link_is_passed_over(after):
    for length in range(8):  # Base 64 ends in three ways.
        game = {"kind": "game", "shots": [[f"A{column + 1}", "miss"] for column in range(length)]}
        assert BATTLESHIP.opened(pack(game) + after) == BATTLESHIP.from_json(game)


def test_each_download_has_its_own_id_which_a_repeat_keeps(player):
    first = player.send("export").download
    assert player.connection.reply()["download"] == first
    assert player.send("export").download["id"] != first["id"]
