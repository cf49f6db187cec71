import csv
import json
import os
import signal
import subprocess
import sys
import time

import pytest
from typer.testing import CliRunner

from fleetfinder.cli.commands import commands
from fleetfinder.cli.show.arena_chart import distributions
from gameboard import Grid, InputError
from heatmap.adviser import STRATEGIES
from heatmap.arena.contest import PART, Contest, GameScore
from heatmap.arena.journal import Journal
from heatmap.arena.players import play_part
from heatmap.arena.runner import run
from heatmap.arena.scores import scores
from heatmap.game import Rules

BOTS = "tests.heatmap.arena.bots"
CONTEST = Contest(Rules(Grid(5, 5), (3, 2)), seed=7)
RULES = '{"size": [5, 5], "fleet": [3, 2]}'


def shots(results):
    return [result.shots for result in results]


def arena(*arguments):
    return CliRunner().invoke(commands, ["arena", *map(str, arguments)])


def test_the_strategies_rank_as_they_should():
    contest = Contest(Rules(Grid(7, 7), (4, 3)))
    total = {
        name: sum(sum(shots(play_part(contest, name, part))) for part in range(3)) for name in STRATEGIES
    }
    assert (
        total["random"]
        > total["hunt"]
        > total["parity"]
        > max(total["density"], total["greedy"], total["expert"])
    )


def test_the_players_belief_does_not_change_the_fleets_but_seed_and_part_do():
    believing = CONTEST._replace(touch_weight=0.1)
    assert believing.fleets(0) == CONTEST.fleets(0)
    assert CONTEST.fleets(1) != CONTEST.fleets(0) != CONTEST._replace(seed=8).fleets(0)


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("repeats", "Shot 2: A1 has been fired at already"),
        ("strays", "Shot 1: Z9 is off the board"),
        ("mumbles", "Shot 1: None is not a square"),
        ("raises", "ZeroDivisionError"),
        ("exits", "Shot 1: SystemExit: 3"),
    ],
)
def test_a_bot_that_breaks_the_rules_forfeits_that_game(bot, cause):
    results = play_part(CONTEST, f"{BOTS}:{bot}", 0, 3)
    assert shots(results) == [25] * 3
    assert all(cause in result.forfeit for result in results)


def test_a_bots_games_repeat_and_its_talk_stays_off_standard_output(capsys):
    first, second = (play_part(CONTEST, f"{BOTS}:chatty", 0) for _ in range(2))
    assert shots(first) == shots(second)
    assert not any(result.forfeit for result in first)
    assert capsys.readouterr().out == ""


def test_a_bot_that_ends_its_process_is_reported():
    with pytest.raises(InputError, match="Did a bot crash it"):
        run(CONTEST, [f"{BOTS}:crashes"], 1, jobs=1)


def test_scores_pair_the_games():
    played = {"a": [10, 20, 60], "b": [11, 22, 63]}
    a, b = scores(
        {name: [GameScore(n, n, 0.01 * n, 0.5) for n in games] for name, games in played.items()}, CONTEST
    )
    assert (a.shots.mean, a.median, a.seconds_per_shot) == pytest.approx((30, 20, 0.01))
    assert a.shots.std_error == pytest.approx((700 / 3) ** 0.5)
    assert b.differences["a"] == pytest.approx((2, 3**-0.5))


def test_a_run_resumes_from_what_is_whole_in_its_file(tmp_path):
    path, saved = tmp_path / "run.jsonl", [GameScore(99, 99, 0, 0)] * PART
    journal = Journal(path, CONTEST)
    journal.add("hunt", 0, saved)
    journal.add("hunt", 1, saved[:5])
    journal.add("hunt", 2, saved)
    path.write_text(path.read_text()[:-9])
    progress = []
    results = run(CONTEST, ["hunt"], 2 * PART + 3, jobs=2, resume=path, on_progress=progress.append)["hunt"]
    fresh = play_part(CONTEST, "hunt", 1) + play_part(CONTEST, "hunt", 2)[:3]
    assert shots(results) == shots(saved + fresh)
    assert (progress[0], progress[-1]) == (PART, 2 * PART + 3)
    assert run(CONTEST, ["hunt"], 2 * PART + 3, resume=path)["hunt"] == results


def test_another_file_is_never_resumed_or_changed(tmp_path):
    other, notes = tmp_path / "other.jsonl", tmp_path / "notes.txt"
    Journal(other, CONTEST._replace(seed=8))
    notes.write_text("shopping")
    for path, cause in (other, "--seed 8"), (notes, "not a saved arena run"):
        before = path.read_text()
        with pytest.raises(InputError, match=cause):
            Journal(path, CONTEST)
        assert path.read_text() == before


def test_the_command_writes_json_csv_and_a_chart_and_then_a_table(tmp_path):
    table, chart, bot = tmp_path / "games.csv", tmp_path / "chart.html", f"{BOTS}:strays"
    common = ("--rules", RULES, "--seed", 7, "--games", 5, "--jobs", 1, "--resume", tmp_path / "run")
    players = ("--strategy", "greedy", "--strategy", bot)
    done = arena(*common, *players, "--json", "--csv", table, "--chart", chart)
    greedy, strays = map(json.loads, done.stdout.splitlines())
    expected = shots(play_part(CONTEST, "greedy", 0, 5))
    assert (greedy["strategy"], greedy["games"], greedy["mean"]) == ("greedy", 5, sum(expected) / 5)
    assert (strays["forfeits"], strays["differences"]["greedy"]["mean"]) == (
        5,
        pytest.approx(25 - greedy["mean"]),
    )
    assert [int(row["shots"]) for row in csv.DictReader(table.read_text().splitlines())] == expected + [
        25
    ] * 5
    assert f"greedy: mean {greedy['mean']:.2f}" in chart.read_text(encoding="utf-8")
    assert f"{bot} forfeited 5 games" in arena(*common, *players).stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--strategy", "best"], "no strategy 'best'"),
        (["--strategy", "absent:bot"], "No module named 'absent'"),
        (["--strategy", "=1+1:bot"], "no strategy"),
        (["--chart", "."], "Cannot write"),
        (["--chart", "a.PNG"], "name it 'a.html'"),
        (["--strategy", "math:pi"], "not a function"),
        (["--rules", "swedish"], "The presets are Classic"),
        (["--rules", '{"fleets": []}'], "unknown key 'fleets'"),
        (["--rules", '{"size": [2, 2]}', "--jobs", 1], "to hide this fleet"),
        (["--touch-weight", 2], "from 0 to 1"),
        (["--csv", "absent/games.csv"], "Cannot write"),
        (["--csv", "same", "--resume", "same"], "a file of their own"),
    ],
)
def test_bad_options_are_refused_with_the_cause(arguments, cause):
    done = arena(*arguments)
    assert done.exit_code == 2
    assert cause in done.stderr


@pytest.mark.skipif(os.name != "posix", reason="sends a POSIX signal")
def test_ctrl_c_ends_the_workers_too(tmp_path):
    started = tmp_path / "started"
    command = [sys.executable, "-m", "fleetfinder", "arena", "--strategy", f"{BOTS}:hangs", "--games", "1"]
    with subprocess.Popen(
        command,
        env=os.environ | {"BOT_STARTED": str(started)},
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while process.poll() is None and not (started.exists() and started.read_text()):
            time.sleep(0.05)
        process.send_signal(signal.SIGINT)
        assert process.communicate()[1] == "Stopped. With --resume FILE, a run keeps its games.\n"
    assert process.returncode == 130
    with pytest.raises(ProcessLookupError):
        os.kill(int(started.read_text()), 0)


def test_the_chart_shows_shares_and_running_totals_and_escapes_names():
    shares, totals = distributions({"<b>": [3, 3, 3, 5]}).data
    assert (shares.x, shares.y, totals.y) == ((2, 3, 4, 5), (0, 0.75, 0, 0.25), (0, 0.75, 0.75, 1))
    assert shares.name == "&lt;b&gt;: mean 3.50"
