"""The `arena` command: strategies play the same hidden fleets."""

import csv
import io
import os
import signal
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from fleetfinder.cli.conversation import emit, refusing
from fleetfinder.cli.options import AsJson
from fleetfinder.cli.progress import working
from fleetfinder.cli.screen import console, say
from fleetfinder.cli.source import inputs
from fleetfinder.reading import parse, read_game
from fleetfinder.settings import LARGEST_SEED
from gameboard import InputError
from gameboard.errors import quoted
from gameboard.text import decode, plain
from gameboard.words import counted, joined
from heatmap.game import PRESETS
from heatmap.game.position import Position

if TYPE_CHECKING:
    from heatmap.arena.contest import GameScore
    from heatmap.arena.scores import Score

_MOST_GAMES = 1_000_000
_MOST_JOBS = 61  # The most that an executor takes on Windows.
_INTERRUPTED = 130


def arena(
    strategy: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME",
            help="random, hunt, parity, density, greedy, expert, or your own as module:function. "
            "Repeat it for each player. Without it, all six play.",
        ),
    ] = None,
    games: Annotated[int, typer.Option(metavar="N", min=1, max=_MOST_GAMES, help="For each player.")] = 100,
    seed: Annotated[int, typer.Option(metavar="N", min=0, max=LARGEST_SEED, help="Chooses the fleets.")] = 0,
    rules: Annotated[
        str,
        typer.Option(metavar="SOURCE", help="A preset such as russian, or a position whose rules to use."),
    ] = "classic",
    fleets: Annotated[
        Literal["uniform", "apart", "edge"],
        typer.Option(help="Every layout equally often, those that never touch, or those that hug the edge."),
    ] = "uniform",
    touch_weight: Annotated[
        float | None,
        typer.Option(metavar="W", help="What the players take a touching layout to count, 0 to 1."),
    ] = None,
    jobs: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, max=_MOST_JOBS, help="Processes. Without it, one a core."),
    ] = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save games here as they end, and skip those saved.")
    ] = None,
    csv_file: Annotated[
        Path | None, typer.Option("--csv", metavar="FILE", help="Write a row a game.")
    ] = None,
    chart: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a chart as a web page.")] = None,
    as_json: AsJson = False,
) -> None:
    """Compare strategies on the same hidden fleets."""
    with refusing(as_json=as_json):
        position = _read_rules(rules)
        if touch_weight is not None:
            position = replace(position, touch_weight=touch_weight)
        _check_outputs([path for path in (resume, csv_file, chart) if path])
        played = _play(position, fleets, seed, strategy, games, jobs, resume)
        _report(played, as_json)
        if csv_file:
            _write(csv_file, _as_csv(played))
        if chart:
            from fleetfinder.arena_chart import distributions

            shots = {name: [result.shots for result in results] for name, results in played.items()}
            _write(chart, distributions(shots).to_html())


def _read_rules(source: str) -> Position:
    """A preset, by the start of its title, or the rules of any position. Its shots are left out."""
    wanted = _letters(source)
    titles = [title for title in PRESETS if wanted and _letters(title).startswith(wanted)]
    if titles and (len(titles) == 1 or _letters(titles[0]) == wanted):
        preset = PRESETS[titles[0]]
        return Position(preset.grid, preset.fleet, preset.gap)
    try:
        first = next(inputs(source))
    except InputError as error:
        raise InputError(f"{error} The presets are {joined(PRESETS, most=len(PRESETS))}.") from None
    given, _ = read_game(parse(decode(first.data)))
    return Position(**given.fleet_rules(), touch_weight=given.touch_weight)


def _letters(text: str) -> str:
    return text.lower().replace(" ", "").replace("-", "")


def _check_outputs(paths: Sequence[Path]) -> None:
    """Find out now, and not after an hour of play."""
    if len({os.path.realpath(path) for path in paths}) < len(paths):
        raise InputError("--resume, --csv and --chart each need a file of their own.")
    for path in paths:
        target = path if os.access(path, os.F_OK) else path.parent
        if not os.access(target, os.W_OK) or target.is_dir() != (target is not path):
            raise InputError(f"Cannot write {quoted(str(path))}. Name a file in a folder that allows it.")


def _play(
    rules: Position,
    habit: str,
    seed: int,
    names: list[str] | None,
    games: int,
    jobs: int | None,
    resume: Path | None,
) -> "dict[str, list[GameScore]]":
    from heatmap.adviser import STRATEGIES
    from heatmap.arena.contest import Contest
    from heatmap.arena.referee import Habit
    from heatmap.arena.runner import run

    players, contest = list(dict.fromkeys(names or STRATEGIES)), Contest(rules, Habit(habit), seed)
    before = signal.getsignal(signal.SIGINT)
    if before is signal.SIG_DFL:  # Unlike the other commands, this one has processes to end.
        signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with working("Playing", total=games * len(players)) as update:
            return run(contest, players, games, jobs=jobs, resume=resume, on_progress=update)
    except KeyboardInterrupt:
        advice = "Run the same command to go on." if resume else "With --resume FILE, a run keeps its games."
        typer.echo(f"Stopped. {advice}", err=True)
        raise typer.Exit(_INTERRUPTED) from None
    finally:
        if before is signal.SIG_DFL:
            signal.signal(signal.SIGINT, before)


def _report(played: "Mapping[str, Sequence[GameScore]]", as_json: bool) -> None:
    from heatmap.arena.scores import scores

    table = scores(played)
    if as_json:
        for score in table:
            emit(score.to_json())
        return
    _show(sorted(table, key=lambda score: score.shots.mean))


def _show(ranked: "Sequence[Score]") -> None:
    from rich.table import Table

    best = ranked[0]
    table = Table("Strategy", box=None, pad_edge=False)
    for heading in "Mean shots", "Median", "Behind the best", "Time a shot", "Slowest":
        table.add_column(heading, justify="right")
    for score in ranked:
        behind = "" if score is best else score.differences[best.strategy].text(signed=True)
        times = f"{score.seconds_per_shot * 1000:.2f} ms", f"{score.slowest_shot * 1000:.0f} ms"
        table.add_row(plain(score.strategy), score.shots.text(), f"{score.median:g}", behind, *times)
    console().print(table)
    say((f"{counted(best.games, 'game')} each, on the same fleets. ± is one standard error.", "dim"))
    for score in ranked:
        if score.forfeits:
            game, cause = score.forfeits[0]
            lost = counted(len(score.forfeits), "game")
            say(
                (f"{score.strategy} forfeited {lost}", "bold"),
                f", scored as the whole board. Game {game}, {cause}",
            )


def _as_csv(played: "Mapping[str, Sequence[GameScore]]") -> str:
    """No cell can start a formula: a forfeit starts with "Shot", and a name is a module's."""
    text = io.StringIO()
    rows = csv.writer(text, lineterminator="\n")
    rows.writerow(("strategy", "game", "shots", "seconds", "forfeit"))
    for name, results in played.items():
        for game, result in enumerate(results, 1):
            rows.writerow((name, game, result.shots, f"{result.seconds:.6f}", plain(result.forfeit or "")))
    return text.getvalue()


def _write(path: Path, text: str) -> None:
    try:
        path.write_text(text, encoding="utf-8")
    except OSError as error:
        raise InputError(f"Cannot write {quoted(str(path))}: {error.strerror}.") from None
