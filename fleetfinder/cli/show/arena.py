"""What the `arena` command prints, and its table of games."""

import csv
import io
from collections.abc import Mapping, Sequence
from typing import Any

from rich.table import Table

from fleetfinder.cli.conversation import emit
from fleetfinder.cli.show.screen import console, say
from fleetfinder.stored import local_address
from gameboard.text import plain
from gameboard.words import counted
from heatmap.arena.contest import Contest, GameScore
from heatmap.arena.records import records_of
from heatmap.arena.scores import Score, scores

Played = Mapping[str, Sequence[GameScore]]


def report(contest: Contest, played: Played, linked: Sequence[int], *, as_json: bool) -> None:
    """`linked` holds the numbers, from 1, of the games whose links are wanted."""
    table = scores(played, contest)
    if as_json:
        for score in table:
            emit(score.to_json() | _links_as_json(contest, played[score.strategy], score, linked))
        return
    ranked = sorted(table, key=lambda score: (score.turns or score.shots).mean)
    _show_table(ranked)
    best = ranked[0]
    for rival in ranked[1:] if best.wins else ():
        share, error = best.wins[rival.strategy]
        margin = "" if error is None else f" ± {100 * error:.1f}"
        say(f"Head to head, {best.strategy} beats {rival.strategy} in {100 * share:.1f}%{margin} of matches.")
    for score in ranked:
        games = played[score.strategy]
        if len(score.by_game) > 1:
            say(
                f"{score.strategy}, by game of the series: ",
                " ".join(f"{mean:.1f}" for mean in score.by_game),
            )
        if score.forfeits:
            _show_forfeit(contest, games, score)
        for number in linked:
            _show_link(f"{score.strategy}, game {number}:", _link(contest, games, number))


def as_csv(contest: Contest, played: Played) -> str:
    """No cell can start a formula: a forfeit starts with "Shot", and a name is a module's."""
    text = io.StringIO()
    rows = csv.writer(text, lineterminator="\n")
    rows.writerow(("strategy", "game", "shots", "seconds", "forfeit", "turns", "link"))
    for name, games in played.items():
        for number, (game, record) in enumerate(zip(games, records_of(contest, games), strict=True), 1):
            figures = game.shots, f"{game.seconds:.6f}", plain(game.forfeit or ""), game.turns(contest)
            rows.writerow((name, number, *figures, local_address(record)))
    return text.getvalue()


def _show_table(ranked: Sequence[Score]) -> None:
    best = ranked[0]
    table = Table("Strategy", box=None, pad_edge=False)
    first = ("Mean turns", "Shots") if best.turns else ("Mean shots", "Median")
    for heading in *first, "Behind the best", "Time a shot", "Slowest":
        table.add_column(heading, justify="right")
    for score in ranked:
        differences = score.turn_differences if score.turns else score.differences
        behind = "" if score is best else differences[best.strategy].text(signed=True)
        length = (
            (score.turns or score.shots).text(),
            f"{score.shots.mean:.1f}" if score.turns else f"{score.median:g}",
        )
        times = f"{score.seconds_per_shot * 1000:.2f} ms", f"{score.slowest_shot * 1000:.0f} ms"
        table.add_row(plain(score.strategy), *length, behind, *times)
    console().print(table)
    say((f"{counted(best.games, 'game')} each, on the same fleets. ± is one standard error.", "dim"))


def _show_forfeit(contest: Contest, games: Sequence[GameScore], score: Score) -> None:
    number, cause = score.forfeits[0]
    lost = counted(len(score.forfeits), "game")
    say(
        (f"{score.strategy} forfeited {lost}", "bold"), f", scored as the whole board. Game {number}, {cause}"
    )
    for line in (games[number - 1].traceback or "").splitlines():
        _show_whole(line)
    _show_link("To see it, start `fleetfinder app` and open:", _link(contest, games, number))


def _show_link(label: str, link: str) -> None:
    say(label)
    _show_whole(link)


def _show_whole(line: str) -> None:
    console().print(plain(line), soft_wrap=True, markup=False, highlight=False, emoji=False)


def _links_as_json(
    contest: Contest, games: Sequence[GameScore], score: Score, linked: Sequence[int]
) -> dict[str, Any]:
    first = score.forfeits[0][0] if score.forfeits else None
    return {
        "forfeit_traceback": first and games[first - 1].traceback,
        "forfeit_link": first and _link(contest, games, first),
        **({"links": {str(number): _link(contest, games, number) for number in linked}} if linked else {}),
    }


def _link(contest: Contest, games: Sequence[GameScore], number: int) -> str:
    return local_address(next(records_of(contest, games, number - 1)))
