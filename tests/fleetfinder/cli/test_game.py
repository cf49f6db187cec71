import json
import re

import pytest

from fleetfinder.stored.links import pack
from heatmap.game.naming import CYRILLIC
from tests.fleetfinder.cli.running import CORRIDOR, ISLANDS, SHIPS, answers, refusal, run

SAVED = {
    "kind": "game",
    "rules": {"size": [2, 4], "fleet": [2, 3], "names": ["[red]Ark[/]", ""], "letters_on_columns": True},
    "shots": [["A1", "hit"], ["A2", "sunk", 0], ["B1", "miss"]],
}
TOO_SHORT = {"size": [1, 4], "fleet": [3], "hits": ["A1", "A2"], "sunk": [0]}


def test_the_odds_as_json():
    [answer] = answers("heatmap", CORRIDOR)
    assert (answer["status"], answer["method"], answer["layouts"], answer["samples"]) == ("ok", "exact", 3, 0)
    assert answer["probability"] == [pytest.approx([1 / 3, 2 / 3, 2 / 3, 1 / 3])]
    assert (answer["std_error"], answer["best"]) == ([[0, 0, 0, 0]], ["A2", "A3"])


def test_the_odds_for_people():
    assert run("heatmap", {**CORRIDOR, "size": [1, 6], "misses": ["a2"]}).stdout.splitlines() == [
        "     1   2   3   4   5   6",
        "  +------------------------+",
        "A |  0   .  33  67* 67* 33 |",
        "  +------------------------+",
        "Fire at A4: 67%. As good: A5.",
        "Exact, over 3 layouts. In percent; * best shot, X hit, . miss.",
    ]


def test_volleys_and_cyrillic_squares_for_people():
    volleys = [{"squares": ["Б1", "Д1"], "hits": 1}, {"squares": ["Ж1"], "hits": 0}]
    position = {"size": [1, 7], "fleet": [2], "volleys": volleys}
    lines = run("heatmap", position).stdout.splitlines()
    assert lines[0].split() == list(CYRILLIC[:7])
    assert lines[2].split() == ["1", "|", "25*", "50?", "25*", "25*", "50?", "25*", ".", "|"]
    assert answers("heatmap", position)[0]["best"] == ["A1", "A3", "A4", "A6"]


def test_colour_changes_no_number_and_no_color_turns_it_off():
    terminal = {"FORCE_COLOR": "1", "TERM": "xterm-256color", "COLUMNS": "100"}
    coloured = run("heatmap", CORRIDOR, **terminal).stdout
    assert "\x1b[" in coloured
    assert " 33  67* 67* 33 " in re.sub(r"\x1b\[[\d;]*m", "", coloured)
    assert run("heatmap", CORRIDOR, **terminal, NO_COLOR="1").stdout == run("heatmap", CORRIDOR).stdout


def test_a_sampled_map_repeats_from_its_seed_and_says_that_it_is_an_estimate():
    def sampled(seed):
        return "heatmap", "--method=sample", "--samples=5000", f"--seed={seed}", "--seconds=999", {}

    assert answers(*sampled(1)) == answers(*sampled(1)) != answers(*sampled(2))
    assert "Estimated from 5,000 draws" in run(*sampled(1)).stdout


def test_too_few_draws_are_no_answer():
    result = run("heatmap", "--method=sample", "--samples=5", {})
    assert result.exit_code == 0
    assert result.stdout.startswith("No answer.")


def test_an_impossible_position_is_an_answer_with_its_cause_and_its_fixes():
    [answer] = answers("heatmap", "--seconds=999", TOO_SHORT)
    assert answer["status"] == "impossible"
    assert "needs 3 hits" in answer["reason"]
    assert "A3 was a hit" in answer["fixes"]
    shown = run("heatmap", "--seconds=999", TOO_SHORT).stdout
    assert "[X] [X]" in shown
    assert f"Impossible. {answer['reason']}" in shown


def test_advice():
    [advice] = answers("advise", "--strategy=greedy", {**CORRIDOR, "hits": ["A1"]})
    assert (advice["status"], advice["shot"], advice["probability"]) == ("ok", "A2", 1)
    assert "Fire at A2." in run("advise", {**CORRIDOR, "hits": ["A1"]}).stdout
    assert "not 'psychic'" in refusal("advise", "--strategy=psychic", CORRIDOR)


def test_a_game_that_is_over_has_no_shot():
    over = {**CORRIDOR, "hits": ["A1", "A2"], "sunk": [0]}
    assert answers("advise", over)[0]["shot"] is None
    assert "Fire" not in run("advise", over).stdout
    assert "Every ship has been found." in run("heatmap", over).stdout


def test_a_saved_game_keeps_its_names_on_screen_and_the_usual_squares_in_json(tmp_path):
    (file := tmp_path / "game.json").write_text(json.dumps(SAVED, indent=2))
    for source in (file, f"http://127.0.0.1:8501/?g={pack(SAVED)}"):
        assert answers("heatmap", source)[0]["best"] == ["B2", "B3", "B4"]
        shown = run("heatmap", source).stdout
        assert "Sunk: [red]Ark[/]" in shown
        assert "Fire at B2: 100%. As good: C2 and D2." in shown


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ({"hits": ["K1"]}, "K1 is off the board"),
        ({"hits": ["A1"], "misses": ["A1"]}, "both a hit and a miss"),
        ({"hit": []}, "unknown key 'hit'"),
        ({**SAVED, "kind": "Game"}, "kind is 'game'"),
        (f"http://127.0.0.1:8501/?g={pack(SAVED)[:-9]}", "link is damaged"),
        ("[{}, {}]", "each on a line of its own"),
        (SHIPS, "Try 'solve'"),
        (ISLANDS, "Try 'solve'"),
    ],
)
def test_a_bad_position_is_refused_with_its_cause(source, cause):
    assert cause in refusal("heatmap", source)


def test_a_game_is_no_puzzle():
    assert "Try 'heatmap'" in refusal("solve", SAVED)
