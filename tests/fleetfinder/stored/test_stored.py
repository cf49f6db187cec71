import base64
import json
import zlib
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fleetfinder.page.battleship.spec import BATTLESHIP
from fleetfinder.stored import document_from_json, file_text, read_document
from fleetfinder.stored.games import Game, game_to_json
from fleetfinder.stored.links import pack, unpack
from gameboard import Gap, Grid, InputError
from gameboard.text import decode
from heatmap.game import Outcome, Rules, Side
from tests.fleetfinder.page.player import Player
from tests.fleetfinder.stored.kept import KEPT

SAMPLES = Path(__file__).parent / "samples"
HITS_NAMED = replace(Game().rules, hits_named=True)
LINK = pack(game_to_json(KEPT["classic-game"]))

any_json = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 40)
    | st.floats(0, 2)
    | st.sampled_from(["", "A1", "hit", "?"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["ship", "kind"]), inner),
    max_leaves=5,
)


@pytest.mark.parametrize("suffix", ["json", "link"])
@pytest.mark.parametrize("name", KEPT)
def test_version_1_opens_whole(name, suffix):
    assert read_document((SAMPLES / "v1" / f"{name}.{suffix}").read_text(encoding="utf-8")) == KEPT[name]


def test_version_1_of_the_state_in_the_browser_opens_whole():
    state = json.loads((SAMPLES / "v1" / "browser.state").read_text(encoding="utf-8"))
    player = Player(BATTLESHIP, saved={"id": "old", "link": "", "summary": {}, "state": state})
    assert player.document == KEPT["classic-game"].with_rules(HITS_NAMED)
    assert player.document.rules.hits_named
    assert player.press("Undo").document == Game(Side(HITS_NAMED))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", KEPT)
def test_a_file_survives_another_editor(name, encoding):
    assert read_document(decode(file_text(KEPT[name]).replace("\n", "\r\n").encode(encoding))) == KEPT[name]


@st.composite
def games(draw):
    grid = Grid(draw(st.integers(1, 5)), draw(st.integers(1, 5)))
    fleet = tuple(draw(st.lists(st.integers(1, 3), min_size=1, max_size=3)))
    names = tuple(draw(st.text(st.characters(exclude_categories=["Cc", "Cs"]), max_size=6)) for _ in fleet)
    game = Side(Rules(grid, fleet, draw(st.sampled_from(Gap)), names), draw(st.floats(0, 1)))
    cells, ships = st.sampled_from(grid.cells()), st.integers(0, len(fleet) - 1)
    for edit in draw(st.lists(st.integers(0, 5), max_size=12)):
        game = [
            lambda g: g.marking(draw(cells), draw(st.sampled_from([None, Outcome.HIT, Outcome.MISS]))),
            lambda g: g.sinking(draw(cells), draw(st.none() | ships)),
            lambda g: g.with_owner(draw(cells), draw(ships)),
            lambda g: g.marking_sunk(draw(ships), len(g.shots)),
            lambda g: g.refloating(draw(ships)),
            lambda g: g.with_copying(not g.copying),
        ][edit](game)
    return Game(game)


@given(games())
def test_any_game_survives_a_link_and_a_file(game):
    assert read_document(f"http://localhost:8501/?g={pack(game_to_json(game))}") == game
    assert read_document(file_text(game)).mine.position == game.mine.position


def test_a_link_cut_short_or_mistyped_is_never_misread():
    for at in range(len(LINK)):
        with pytest.raises(InputError):
            unpack(LINK[:at])
        with suppress(InputError):  # The last letter has spare bits, which mean nothing.
            assert unpack(LINK[:at] + "AB"[LINK[at] == "A"] + LINK[at + 1 :]) == unpack(LINK)


@given(st.sampled_from(list(KEPT)), st.data())
def test_a_document_with_any_one_part_replaced_opens_or_is_refused_in_words(name, data):
    document = part = json.loads(file_text(KEPT[name]))
    while True:
        key = data.draw(st.sampled_from(list(part) if isinstance(part, dict) else range(len(part))))
        if not (part[key] and isinstance(part[key], dict | list) and data.draw(st.booleans())):
            break
        part = part[key]
    part[key] = data.draw(any_json)
    with suppress(InputError):
        opened = document_from_json(document)
        assert opened is None or read_document(file_text(opened)) == opened


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("2" + LINK[1:], "version 2"),
        (pack({"kind": "game", "version": 4}), "version 4"),
        ("1." + base64.urlsafe_b64encode(zlib.compress(b" " * 50_000_000)).decode(), "larger than the limit"),
        (pack([1]), "neither a game nor a puzzle"),
    ],
    ids=["packing", "document", "size", "kind"],
)
def test_what_this_release_cannot_read_is_refused_by_name(link, cause):
    with pytest.raises(InputError, match=cause):
        read_document(f"http://localhost/?g={link}")
