"""The exports for a course or a bot: presets, each ship's odds, layouts, the referee and the arena."""

import random
from collections import Counter

import numpy as np
import pandas as pd
import pytest

import fleetfinder
from fleetfinder.stored import read_document
from fleetfinder.stored.links import pack
from tests.fleetfinder.cli.running import answers

SMALL = {"size": [4, 5], "fleet": [3, 2]}


def first_open(position):
    rows, columns = position["size"]
    fired = position["hits"] + position["misses"]
    return next((r, c) for r, c in np.ndindex(rows, columns) if f"{chr(65 + r)}{c + 1}" not in fired)


def test_a_preset_is_a_position_of_the_callers_own():
    russian = fleetfinder.presets()["Russian Sea Battle"]
    assert (russian["fleet"], russian["gap"]) == ([4, 3, 3, 2, 2, 2, 1, 1, 1, 1], "corners")
    russian["fleet"].clear()
    assert all(fleetfinder.layouts(preset, seconds=60) for preset in fleetfinder.presets().values())


def test_each_ships_odds_add_up_to_the_heat_map():
    answer = fleetfinder.ship_odds({"size": [1, 6], "fleet": [3, 2], "hits": ["A1"], "owner": {"A1": 1}})
    long, short = answer["ships"]
    assert (long["name"], short["probability"]) == ("3-long ship", [[1, 1, 0, 0, 0, 0]])
    assert long["probability"] == [[0, 0, 0.5, 1, 1, 0.5]]
    assert answer["probability"] == [[1, 1, 0.5, 1, 1, 0.5]]


def test_layouts_fit_the_position_each_as_often_as_the_others():
    position = {"size": [1, 5], "fleet": [2], "misses": ["A3"]}
    drawn = fleetfinder.layouts(position, count=400, seed=1)
    assert drawn == fleetfinder.layouts(position, count=400, seed=1)
    tally = Counter(tuple(layout[0]) for layout in drawn)
    assert tally.keys() == {("A1", "A2"), ("A4", "A5")}
    assert min(tally.values()) > 160
    with pytest.raises(fleetfinder.InputError, match="No layout"):
        fleetfinder.layouts(position | {"fleet": [3]})


def test_the_referee_answers_from_its_layout_until_the_fleet_is_sunk():
    referee = fleetfinder.Referee(SMALL, seed=4)
    assert referee.position["hits"] == referee.position["misses"] == []
    said = []
    while not referee.is_over:
        said.append(referee.fire(first_open(referee.position)))
    assert (said.count("hit"), said.count("sunk"), said[-1], len(said)) == (3, 2, "sunk", referee.shots)
    assert sorted(referee.position["hits"]) == sorted(square for ship in referee.layout for square in ship)
    assert fleetfinder.heatmap(referee.position)["best"] == []
    with pytest.raises(fleetfinder.InputError, match="over"):
        referee.fire("D5")


def test_the_referee_keeps_house_rules():
    salvo = fleetfinder.Referee({"kind": "game", "version": 2, "rules": {"salvo": "how many"}}, seed=1)
    assert salvo.fire_volley(salvo.layout[4]) == 2
    assert salvo.position["volleys"][0]["sank"] == [4]
    with pytest.raises(fleetfinder.InputError, match="use fire_volley"):
        salvo.fire("A1")
    limited = fleetfinder.Referee({"kind": "game", "version": 2, "rules": {"shot_limit": 24}}, seed=1)
    while not limited.is_over:
        limited.fire(first_open(limited.position))
    assert limited.shots == 24


def test_the_arena_plays_the_commands_games_and_pandas_reads_them():
    state = random.getstate()
    rows = pd.DataFrame(fleetfinder.arena(["hunt", first_open], games=4, seed=2, rules=SMALL))
    assert random.getstate() == state
    [command] = answers("arena", "--strategy=hunt", "--games=4", "--seed=2", "--jobs=1", "--rules", SMALL)
    assert rows.groupby("strategy").shots.mean()["hunt"] == command["mean"]
    assert rows.forfeit.isna().all()
    for row in rows.itertuples():
        game = read_document(row.link).mine
        assert (len(game.shots), game.position.is_over) == (row.shots, True)


def test_a_forfeit_shows_its_traceback():
    with pytest.warns(RuntimeWarning, match=r"(?s)mine forfeited game 1.*in <lambda>.*KeyError: 'shots'"):
        [row] = fleetfinder.arena({"mine": lambda position: position["shots"]}, games=1, rules=SMALL)
    assert (row["shots"], row["forfeit"]) == (20, "Shot 1: KeyError: 'shots'")


def test_advice_uses_the_ships_own_names_as_the_heat_map_does():
    rules = {"size": [2, 4], "fleet": [3, 2], "names": ["Ark", "Dinghy"]}
    link = "/?g=" + pack({"kind": "game", "rules": rules, "shots": [["A1", "sunk", 0]]})
    assert "Ark" in fleetfinder.advise(link)["reason"] == fleetfinder.heatmap(link)["reason"]
