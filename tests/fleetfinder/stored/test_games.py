import json
from contextlib import suppress
from dataclasses import fields, replace
from pathlib import Path

import pytest

from fleetfinder.page.battleship.spec import BATTLESHIP
from fleetfinder.page.battleship.state import GameSettings
from fleetfinder.page.restore import restore
from fleetfinder.page.state import FAILURE, PageState
from fleetfinder.stored import document_from_json, file_text, read_document
from fleetfinder.stored.games import Game, Rival
from gameboard import InputError
from heatmap.game import Rules, Side
from tests.fleetfinder.page.player import JobsAtOnce, Player
from tests.fleetfinder.stored.kept_games import KEPT_GAMES, KEPT_MATCHES, SETTINGS

SAMPLES = Path(__file__).parent / "samples"
KEPT = KEPT_GAMES | KEPT_MATCHES


@pytest.mark.parametrize("suffix", ["json", "link"])
@pytest.mark.parametrize("name", KEPT)
def test_versions_2_and_3_open_whole(name, suffix):
    sample = SAMPLES / ("v2" if name in KEPT_GAMES else "v3") / f"{name}.{suffix}"
    assert read_document(sample.read_text(encoding="utf-8")) == KEPT[name]


def test_the_page_draws_every_sample_game_and_stores_it_whole():
    documents = [read_document(path.read_text(encoding="utf-8")) for path in SAMPLES.glob("*/*.link")]
    games = [document for document in documents if isinstance(document, Game)]
    assert len(games) > len(KEPT)
    for game in games:
        player = Player(BATTLESHIP, game)
        assert player.notice.get("title") != FAILURE.title
        assert player.reloaded().document == game


def in_use(kind, values):
    """Whether each field differs from its default in one of these."""
    names = kind._fields if kind is Rival else [field.name for field in fields(kind)]
    return {name: any(getattr(one, name) != getattr(kind(), name) for one in values) for name in names}


def test_the_samples_of_version_3_use_every_field():
    games = KEPT_MATCHES.values()
    parts = {
        Game: games,
        Side: [game.mine for game in games],
        Rules: [game.rules for game in games],
        Rival: [game.rival for game in games],
        GameSettings: [SETTINGS],
    }
    assert not [
        name for kind, values in parts.items() for name, used in in_use(kind, values).items() if not used
    ]


def test_entries_that_hold_version_3_open_whole():
    lost, salvo = json.loads((SAMPLES / "v3" / "browser.backup").read_text(encoding="utf-8"))["entries"]
    state = PageState(BATTLESHIP, JobsAtOnce())
    restore(state, salvo)
    assert (state.document, state.settings) == (KEPT_MATCHES["salvo-against-the-computer"], SETTINGS)
    restore(state, lost)
    assert (state.document, state.to_json()["summary"]) == (KEPT_MATCHES["lost-to-a-friend"], lost["summary"])
    assert state.document_at(0) == replace(state.document, conceded=False)


def parts(value):
    """Every container in a JSON value, with each of its keys."""
    for key in (
        list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    ):
        yield value, key
        yield from parts(value[key])


@pytest.mark.parametrize("name", KEPT)
def test_a_game_with_any_one_part_replaced_is_refused_in_words_or_has_a_position(name):
    document = json.loads(file_text(KEPT[name]))
    for holder, key in parts(document):
        kept = holder[key]
        for other in None, True, -1, 1, 0.5, "", "A1", "D5", [], [0], ["A1"], [[]], {}:
            holder[key], opened = other, None
            with suppress(InputError):
                opened = document_from_json(document)
            assert not opened or read_document(file_text(opened)).mine.position == opened.mine.position
        holder[key] = kept


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        (
            {"shots": [["A1", "miss"]], "volleys": [{"squares": ["A1"], "hits": 0}]},
            "A1 is shot more than once",
        ),
        ({"volleys": [{"squares": ["A1"], "struck": ["A2"]}]}, "some of its squares"),
        ({"volleys": [{"squares": ["A1"], "struck": [], "sank": [4]}]}, "has no hit"),
        ({"rules": {"salvo": "all"}}, "'salvo' must be one of"),
        ({"rules": {"shot_limit": 0}}, "limit on shots"),
        ({"rules": {"fleet": [2]}, "my_fleet": [["A1", "B2"]]}, "wrong shape"),
        ({"opponent_name": "a\nb"}, "one short line"),
        ({"version": 3, "theirs": {}, "order": ["them"]}, "for each move"),
        ({"version": 3, "rival": {"computer": "expert"}}, "fleet on both sides"),
        ({"version": 3, "rival": {"computer": "wizard"}}, "beginner, ordinary"),
        ({"version": 3, "mine": {"seen": [["A1"]]}}, "A sighting looks like"),
        ({"version": 1, "seen": []}, "unknown key 'seen'"),
    ],
)
def test_a_bad_part_is_named(keys, cause):
    with pytest.raises(InputError, match=cause):
        document_from_json({"kind": "game", "version": 2, **keys})
