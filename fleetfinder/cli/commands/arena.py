"""The `arena` command: strategies play the same hidden fleets."""

import mimetypes
import os
import signal
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fleetfinder.cli.commands.options import AsJson
from fleetfinder.cli.conversation import refusing
from fleetfinder.cli.show.progress import working
from fleetfinder.cli.source import inputs
from fleetfinder.reading import parse_file, read_rules
from fleetfinder.settings import LARGEST_SEED, LONGEST_SERIES, SalvoForm, salvo_of
from fleetfinder.typed.rules import preset_named
from gameboard import InputError, limits
from gameboard.errors import quoted, whole_number
from gameboard.words import joined
from heatmap.game import PRESETS, Rules, Salvo
from heatmap.game.position import read_touch_weight

if TYPE_CHECKING:
    from heatmap.arena.contest import Contest, GameScore

_MOST_GAMES = 1_000_000
_MOST_JOBS = 61  # The most that an executor takes on Windows.
_INTERRUPTED = 130
_HABITS = "uniform, apart, edge, inland, left, corners, across, huddle, same-again, person, hard"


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
        str,
        typer.Option(
            metavar="HABIT", help=f"How the opponent hides: {_HABITS}, or your own as module:function."
        ),
    ] = "uniform",
    series: Annotated[
        int,
        typer.Option(
            metavar="N",
            min=0,
            max=LONGEST_SERIES,
            help="Games against each opponent. Players get the earlier ones.",
        ),
    ] = 0,
    salvo: Annotated[
        SalvoForm | None,
        typer.Option(
            metavar="FORM", help="Fire volleys, and be told: which-shots, which-ships or how-many hit."
        ),
    ] = None,
    shots: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=1, max=limits.GAME_SIDE**2, help="In a volley. Without it, one for each ship."
        ),
    ] = None,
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
    link: Annotated[
        list[int] | None,
        typer.Option(metavar="N", help="Give links that open game N in the app. Repeat it for more."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Compare strategies on the same hidden fleets."""
    with refusing(as_json=as_json):
        from fleetfinder.cli.show.arena import as_csv, report
        from heatmap.arena.bots import checked_hider
        from heatmap.arena.contest import Contest

        given, believed = _read_rules(rules)
        given = replace(given, salvo=_salvo(salvo, given, shots))
        believed = believed if touch_weight is None else read_touch_weight(touch_weight)
        contest = Contest(given, checked_hider(fleets), seed, series, shots or 0, believed)
        for number in link or ():
            whole_number(number, "The game to link to", 1, games)
        if chart:
            _check_chart(chart)
        _check_outputs([path for path in (resume, csv_file, chart) if path])
        played = _play(contest, strategy, games, jobs, resume)
        report(contest, played, link or (), as_json=as_json)
        if csv_file:
            _write(csv_file, as_csv(contest, played))
        if chart:
            from fleetfinder.cli.show.arena_chart import distributions

            lengths = {name: [result.shots for result in results] for name, results in played.items()}
            _write(chart, distributions(lengths).to_html())


def _read_rules(source: str) -> tuple[Rules, float]:
    """A preset, by the start of its title, or the rules and touch weight of any position or saved game."""
    if preset := preset_named(source):
        return preset, 1.0
    try:
        first = next(inputs(source))
    except InputError as error:
        raise InputError(f"{error} The presets are {joined(PRESETS, most=len(PRESETS))}.") from None
    return read_rules(parse_file(first.data))


def _salvo(form: str | None, rules: Rules, shots: int | None) -> Salvo | None:
    """A number of shots, with no form, means the plainest."""
    return salvo_of(form) or rules.salvo or (Salvo.WHICH_SHOTS if shots else None)


def _check_chart(path: Path) -> None:
    kind = mimetypes.guess_type(path.name, strict=False)[0] or ""
    if kind.startswith("image/") or kind in ("application/pdf", "application/postscript"):
        raise InputError(
            f"--chart writes a web page, so name it {quoted(path.with_suffix('.html').name)}. "
            "The camera button on that page saves a PNG."
        )


def _check_outputs(paths: Sequence[Path]) -> None:
    """Find out now, and not after an hour of play."""
    if len({os.path.realpath(path) for path in paths}) < len(paths):
        raise InputError("--resume, --csv and --chart each need a file of their own.")
    for path in paths:
        target = path if os.access(path, os.F_OK) else path.parent
        if not os.access(target, os.W_OK) or target.is_dir() != (target is not path):
            raise InputError(f"Cannot write {quoted(str(path))}. Name a file in a folder that allows it.")


def _play(
    contest: "Contest", names: list[str] | None, games: int, jobs: int | None, resume: Path | None
) -> "dict[str, list[GameScore]]":
    from heatmap.adviser import STRATEGIES
    from heatmap.arena.runner import run

    players = list(dict.fromkeys(names or STRATEGIES))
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


def _write(path: Path, text: str) -> None:
    try:
        path.write_text(text, encoding="utf-8")
    except OSError as error:
        raise InputError(f"Cannot write {quoted(str(path))}: {error.strerror}.") from None
