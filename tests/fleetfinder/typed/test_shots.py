"""Shots in words."""

from dataclasses import replace

import pytest

from fleetfinder.typed import read_typed
from gameboard import Cell, InputError
from heatmap.game import PRESETS


def evidence(text, *rules):
    position = read_typed(text, *rules).side.position.to_json()
    usual = PRESETS["Classic"].to_json() | {"touch_weight": 1}
    return {key: value for key, value in position.items() if usual.get(key) != value}


@pytest.mark.parametrize(
    "text",
    [
        "B2 hit, B3 hit, E5 miss",
        "b2 HIT; b3 Hit; e5 MISS.",
        "B2 hit B3 hit E5 miss",
        "B2: hit\nB3: hit\nE5: miss\n",
        "B2 - hit\r\nB3 – hit\r\nE5 — miss",
        "B-2 = hit, B 3 -> hit, E5 → miss",
        "B2 (hit), B3 (hit), E5 (miss)",
        "1. B2 hit\n2. B3 hit\n3. E5 miss",
        "1) B2 hit 2) B3 hit 3) E5 miss",
        "Turn 1: B2 hit\nTurn 2: B3 hit\nTurn 3: E5 miss",
        "Shot #1: B2 - HIT!\nShot #2: B3 - HIT!\nShot #3: E5 - MISS",
        "- B2 hit\n- B3 hit\n- E5 miss",
        "* **B2** hit\n* **B3** hit\n* **E5** miss",
        "• B2 hit\n• B3 hit\n• E5 miss",
        "> B2 hit\n> B3 hit\n> E5 miss",
        "hit B2, hit B3, miss E5",
        "hit B2 hit B3 miss E5",
        "Hit at B2 and B3. Missed at E5.",
        "I hit B2 and B3, then missed E5",
        "I fired at B2 and it was a hit. B3 was a hit too. E5 was a miss.",
        "B2 and B3 hit, E5 miss",
        "B2, B3 hit\nE5 miss",
        "B2 B3: hits\nE5: miss",
        "B2 hit, B3 hit, missed E5",
        "hits: B2 B3\nmisses: E5",
        "Misses: E5\nHits: B2, B3",
        "hits: B2, B3; misses: E5",
        "hits: B2, B3, misses: E5",
        "hits B2 B3 misses E5",
        "hits = [B2, B3]\nmisses = [E5]",
        "hits: B2-B3\nmisses: E5\nsunk: none",
        "hits: B2-3\nmisses: E5\nsunk:",
        "Hits:\nB2\nB3\nMisses:\nE5",
        "Hits\n- B2\n- B3\n\nMisses\n- E5",
        "hits: B2, B3\nE5 miss",
        "H: B2 B3\nM: E5",
        "B2 H, B3 H, E5 M",
        "B2 X\nB3 X\nE5 O",
        "B2x B3x E5o",
        "B2 💥 B3 💥 E5 🌊",
        "square,result\nB2,hit\nB3,hit\nE5,miss",
        "turn;shot;result\n1;B2;hit\n2;B3;hit\n3;E5;miss",
        '"B2","hit"\n"B3","hit"\n"E5","miss"',
        "hit,B2\nhit,B3\nmiss,E5",
        "B2\thit\nB3\thit\nE5\tmiss",
        "| Shot | Result |\n|---|---|\n| B2 | hit |\n| B3 | hit |\n| E5 | miss |",
        "```\nB2 hit\nB3 hit\nE5 miss\n```",
        "Tuesday's game\nB2 hit, B3 hit, E5 miss\nWhere next?",
        "B2 hit, B3 hit, E5 miss. Where should I fire next?",
        "B2 hit, B3 hit, B2 hit, E5 miss",
        "\uff22\uff12 hit, B3 hit, E5 miss",
        "B2 Treffer, B3 Treffer, E5 Wasser",
    ],
)
def test_two_hits_and_a_miss(text):
    assert evidence(text) == {"hits": ["B2", "B3"], "misses": ["E5"]}


@pytest.mark.parametrize(
    "sinking",
    [
        "B3 sunk the patrol boat",
        "B3 sank their Patrol Boat!",
        "B3 hit and sunk the patrol boat",
        "B3 hit, sunk the patrol boat",
        "B3 hit. You sunk my patrol boat!",
        "B3 hit\npatrol boat sunk",
        "B3 hit (patrol boat sunk)",
        "B3 patrol boat sunk",
        "B3 sunk, patrol boat",
        "B3,sunk,patrol boat",
        "B3 sunk: patrol boat",
        "sank the patrol boat at B3",
        "patrol boat sunk at B3",
        "B3 sunk (2)",
        "B3 sunk a 2",
        "B3 sunk a 2-long ship",
        "B3 sunk the ship of length two",
        "B3 sunk the patrol boat (2)",
        "B3 sunk the destroyer",
    ],
)
def test_a_named_sinking(sinking):
    found = evidence(f"B2 hit, {sinking}\nE5 miss")
    assert found == {"hits": ["B2", "B3"], "misses": ["E5"], "sunk_by": {"B3": 4}}


@pytest.mark.parametrize(
    ("text", "more"),
    [
        ("B2 hit, B3 sunk", {"sunk_by": {"B3": None}}),
        ("B2 hit, B3 hit, sunk!", {"sunk_by": {"B3": None}}),
        ("hit B2, hit B3 sunk", {"sunk_by": {"B3": None}}),
        ("hits: B2 B3\nsunk: B3", {"sunk_by": {"B3": None}}),
        ("hits: B2 B3\nsunk: patrol boat", {"sunk": [4]}),
        ("sunk: 2\nhits: B2 B3", {"sunk": [4]}),
        ("hits: B2 B3\nships sunk: 2", {"sunk": [4]}),
        ("sunk: B2 B3", {"owner": {"B2": 4}, "sunk_by": {"B3": 4}}),
        ("patrol boat sunk at B2-B3", {"owner": {"B2": 4}, "sunk_by": {"B3": 4}}),
        ("B2 hit the carrier, B3 hit", {"owner": {"B2": 0}}),
        ("B2 hit (cruiser), B3 hit (destroyer)", {"owner": {"B2": 2, "B3": 4}}),
    ],
)
def test_what_else_is_said_of_two_hits(text, more):
    assert evidence(text) == {"hits": ["B2", "B3"], **more}


def test_a_sinking_that_the_last_hit_cannot_have_made_lies_on_the_hits_so_far():
    found = evidence("B2 hit, B3 hit, G7 hit, the patrol boat is sunk, G8 hit")
    assert (found["sunk"], found["sunk_within"]) == ([4], {"4": "G7"})


def test_equal_ships_are_sunk_in_turn():
    text = "A1 hit, A2 hit, A3 sunk a 3, C1 hit, C2 hit, C3 sunk a 3"
    assert evidence(text)["sunk_by"] == {"A3": 2, "C3": 3}


@pytest.mark.parametrize(("others", "ship"), [("", 2), (", G7 hit the cruiser", 4)])
def test_the_destroyer_has_the_length_of_its_edition(others, ship):
    side, assumptions = read_typed(f"B1 hit, B2 hit, B3 sunk the destroyer{others}")
    assert side.position.sunk_by == ((Cell(1, 2), ship),)
    assert f"The destroyer was taken to be the ship of {side.rules.fleet[ship]}" in " ".join(assumptions)


def test_only_lists_lose_the_order():
    assert not read_typed("B2 hit, E5 miss").side.copying
    assert read_typed("hits: B2\nmisses: E5").side.copying


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        ("fleet: 4 3 2\nB2 hit", {"fleet": [4, 3, 2]}),
        ("Ships: 4, 3, 2; size: 8x9; B2 hit", {"fleet": [4, 3, 2], "size": [8, 9]}),
        ("8x8, fleet 4-3-2, no touching\nB2 hit", {"fleet": [4, 3, 2], "size": [8, 8], "gap": "corners"}),
        ("B2 hit\nsize: 12\ngap: sides", {"size": [12, 12], "gap": "sides"}),
        ("fleet: Frigate (4), Tug (2)\nB2 hit the tug", {"fleet": [4, 2], "owner": {"B2": 1}}),
        ("rules: Russian\nB2 hit", {"fleet": [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], "gap": "corners"}),
    ],
)
def test_the_text_may_give_the_rules(text, rules):
    assert evidence(text) == {"hits": ["B2"], **rules}


def test_the_rules_that_are_assumed_name_the_squares_and_the_ships():
    rules = replace(PRESETS["Sploosh Kaboom"], letters_on_columns=True, names=("Squid", "", ""))
    side, assumptions = read_typed("B5 hit the squid", rules)
    assert (side.rules, side.position.owner) == (rules, ((Cell(4, 1), 0),))
    assert "4 3 2 on 8x8" in assumptions[0]
    assert "Letters are columns" in assumptions[1]


def test_cyrillic_letters_are_columns():
    assert evidence("Б7 ранил, И1 мимо") == {"hits": ["G2"], "misses": ["A9"]}


def test_what_was_assumed_is_said():
    assert read_typed("Game night\nB2 hit, B3 sunk the patrol boat").assumptions == (
        "The fleet was taken to be 5 4 3 3 2 on 10x10, with ships that may touch. "
        "For another, add a line such as 'fleet: 4 3 3 2'.",
        "Letters are rows, and numbers are columns.",
        "Taken as sunk: the patrol boat.",
        "Passed over: 'Game night'.",
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hello there", "No game was found"),
        ("B2 hit\nB3", "Line 2: B3 has no answer"),
        ("B2 not hit", "'not' is not understood"),
        ("B2 hit?", "'\\?' is not understood"),
        ("B2 hti", "'hti' is not understood"),
        ("Me: B2 hit\nComputer: C3 miss", "is not understood"),
        ("I fired at B2: hit\nYou fired at C3: miss", "both players"),
        ("My shots\nB2 hit\nTheir shots\nC3 miss", "Line 3: .*only your own"),
        ("hit B2, B3, C4 miss", "which answer is that of B3"),
        ("B2 hit, B2 miss", "both a hit and a miss"),
        ("B2 hit, miss", "has no square"),
        ("B2 miss, sunk", "has no square"),
        ("K11 hit", "off the board"),
        ("B2-C4 hit", "neither along a row"),
        ("B2 sunk the 6", "no ship of 6"),
        ("B2 hit the 3", "several ships of 3"),
        ("B2 sunk the carrier (4)", "5 long, not 4"),
        ("B2 sunk the sub, C4 sunk the sub", "sunk twice"),
        ("fleet: 4 2\nB2 sunk the carrier", "Give the ship's length"),
        ("fleet: 2x3 1x4\nB2 hit", "the length of every ship"),
        ("ships left: 5 4 3\nB2 hit", "the length of every ship"),
        ("fleet: 3 2\nfleet: 4 2\nB2 hit", "Line 2: .*differs"),
        ("size: 30x30\nB2 hit", "from 1 to 20"),
    ],
)
def test_what_could_be_misread_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        read_typed(text)
