import json
from contextlib import suppress
from pathlib import Path

import pytest

from fleetfinder.stored import document_from_json, file_text, read_document
from gameboard import InputError
from tests.fleetfinder.stored.kept_games import KEPT_GAMES

SAMPLES = Path(__file__).parent / "samples" / "v2"


@pytest.mark.parametrize("suffix", ["json", "link"])
@pytest.mark.parametrize("name", KEPT_GAMES)
def test_version_2_opens_whole(name, suffix):
    assert read_document((SAMPLES / f"{name}.{suffix}").read_text(encoding="utf-8")) == KEPT_GAMES[name]


def parts(value):
    """Every container in a JSON value, with each of its keys."""
    for key in (
        list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    ):
        yield value, key
        yield from parts(value[key])


@pytest.mark.parametrize("name", KEPT_GAMES)
def test_a_game_with_any_one_part_replaced_is_refused_in_words_or_has_a_position(name):
    document = json.loads(file_text(KEPT_GAMES[name]))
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
        ({"version": 1, "seen": []}, "unknown key 'seen'"),
    ],
)
def test_a_bad_part_is_named(keys, cause):
    with pytest.raises(InputError, match=cause):
        document_from_json({"kind": "game", "version": 2, **keys})
