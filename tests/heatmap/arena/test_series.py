import json
from dataclasses import replace

import pytest
from typer.testing import CliRunner

import fleetfinder
from fleetfinder.cli.commands import arena as command
from fleetfinder.cli.commands import commands
from fleetfinder.stored import local_address, read_document
from gameboard import Grid
from heatmap.arena import runner
from heatmap.arena.contest import Contest
from heatmap.arena.players import play
from heatmap.arena.records import records_of
from heatmap.arena.scores import scores
from heatmap.game import Position, Rules, Salvo
from heatmap.play.estimate import Estimate
from heatmap.play.habits import Habit

RULES = Rules(Grid(6, 6), (3, 2))


def first_free(position, shots=None):
    fired = Position.from_json(position).fired_squares
    free = [cell.call for cell in RULES.grid.cells(RULES.grid.everything & ~fired)]
    return free[:shots] if shots else free[0]


def test_a_bot_is_shown_every_key_and_the_earlier_games_of_its_series():
    starts = []

    def bot(position):
        if not position["hits"] + position["misses"]:
            starts.append(position)
        return first_free(position)

    played = play(Contest(RULES, Habit.EDGE, series=3), bot, 5)
    assert not any(game.forfeit for game in played)
    assert [len(start["opponent"]["games"]) for start in starts] == [0, 1, 2, 0, 1]
    assert {"sunk", "owner", "sunk_by", "sunk_within", "seen", "volleys"} <= starts[0].keys()
    assert len(starts[1]["opponent"]["games"][0]["hits"]) == 5
    assert fleetfinder.heatmap(starts[2])["status"] == "ok"


def test_the_expert_learns_over_a_series():
    contest = Contest(RULES, Habit.SAME_AGAIN, series=5)
    [score] = scores({"expert": play(contest, "expert", 20)}, contest)
    assert sum(score.by_game[2:]) / 3 < score.by_game[0] - 3


def test_the_error_of_a_series_is_that_of_whole_series():
    assert Estimate.of([1, 1, 1, 3, 3, 3], series=3) == pytest.approx((2, 1))
    assert Estimate.of([1, 2, 3], series=3).std_error is None


@pytest.mark.parametrize(
    "told", [{}, {"hits_named": True}, {"sinkings_named": False}, *({"salvo": form} for form in Salvo)]
)
def test_a_games_link_holds_what_the_player_was_last_shown_and_the_hidden_fleet(told):
    contest, shown = Contest(replace(RULES, **told), series=2, volley=3), []

    def bot(position, *shots):
        shown.append(position)
        return first_free(position, *shots)

    played = play(contest, bot, 2)
    game = read_document(local_address(next(records_of(contest, played, 1)))).mine
    assert (game.hidden, game.shots_fired) == (contest.fleets(0)[1], played[1].shots)
    assert game.position.is_over
    before = (
        game.after_volleys(len(game.volleys) - 1) if game.volleys else replace(game, shots=game.shots[:-1])
    )
    assert before.position == Position.from_json(shown[-1])


def test_a_volley_of_the_wrong_size_forfeits_with_no_traceback():
    [game] = play(Contest(replace(RULES, salvo=Salvo.HOW_MANY)), lambda _position, _shots: "A1", 1)
    assert (game.forfeit, game.traceback) == (
        "Shot 1: This volley must be a list of 2 squares, not 'A1'.",
        None,
    )


def test_the_command_shows_a_forfeits_traceback_and_link_and_counts_turns(tmp_path):
    common = ["arena", "--rules", json.dumps(RULES.to_json()), "--games", "2", "--jobs", "1"]
    lines = (
        CliRunner()
        .invoke(commands, [*common, "--strategy", "tests.heatmap.arena.bots:raises"])
        .stdout.splitlines()
    )
    traceback = lines[lines.index("Traceback (most recent call last):") :]
    assert traceback[1].endswith("in raises")
    assert len(read_document(lines[-1]).mine.position.hits) == 1

    salvo = [*common, "--strategy", "hunt", "--salvo", "which-ships", "--shots", "4", "--link", "2", "--json"]
    answer = json.loads(CliRunner().invoke(commands, salvo).stdout)
    assert answer["turns"]["mean"] == answer["mean"] / 4
    assert read_document(answer["links"]["2"]).rules.salvo is Salvo.WHICH_SHIPS


def test_the_command_offers_every_habit():
    assert command._HABITS.split(", ") == list(Habit)


def test_windows_gets_no_more_processes_than_it_takes(monkeypatch):
    monkeypatch.setattr(runner, "_cores", lambda: 128)
    monkeypatch.setattr(runner.sys, "platform", "win32")
    assert (runner._processes(None), runner._processes(3)) == (61, 3)
