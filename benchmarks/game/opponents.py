"""What the model of an opponent gains, what it costs when it is wrong, and how long a hard layout lasts.

All on the classic board, with the expert, and paired: each fleet is played with the model and without.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import TypeAlias

import numpy as np

from benchmarks.report import options, table
from gameboard.arrays import Floats
from heatmap.adviser import STRATEGIES, warm_up
from heatmap.adviser.situation import Situation
from heatmap.arena.contest import Contest
from heatmap.arena.luck import Entrant, without_luck
from heatmap.arena.players import Player
from heatmap.game import Opponent, Position, Rules
from heatmap.play.estimate import Estimate
from heatmap.play.habits import Habit, Layout, hide_fleets
from heatmap.play.referee import fire

Rows: TypeAlias = Iterator[Sequence[object]]

_SEED = 2028
_RULES = Position()
_HABITS = [habit for habit in Habit if habit not in (Habit.UNIFORM, Habit.HARD)]
_BANDS = np.array([0, 0.05, 0.15, 0.25, 0.35, 0.5, 0.7, 0.9, 1])
_EXPERT, _DENSITY = Player("expert"), Player("density")


def known_from(fleets: Sequence[Layout]) -> Opponent:
    games = []
    for layout in fleets:
        position = _RULES
        for cell in (cell for ship in layout for cell in ship.cells):
            position = fire(position, layout, cell)
        games.append(position)
    return Opponent(tuple(games))


def _shots(layout: Layout, opponent: Opponent | None = None, player: Player = _EXPERT) -> int:
    return player.play(Contest(Rules()), replace(_RULES, opponent=opponent), layout, 0)[0].shots


def _players(habit: Habit, count: int, games: int) -> Iterator[list[Layout]]:
    """So many games of each of so many players with this habit."""
    return (hide_fleets(_RULES, games, _SEED + player, habit) for player in range(count))


def savings(games: int, habits: Sequence[Habit] = _HABITS) -> Rows:
    for habit in habits:
        pairs = [
            (_shots(last), _shots(last, known_from(earlier))) for *earlier, last in _players(habit, games, 6)
        ]
        plain, knowing = np.array(pairs, np.float64).T
        yield habit, games, _text(plain), _text(plain - knowing)


def cost(games: int) -> Rows:
    """Against uniform fleets, whose true odds are known, so the luck can be taken out."""
    expert, records = STRATEGIES["expert"], []
    plain, person = Entrant(expert), Entrant(expert, opponent=Opponent())
    for *earlier, last in _players(Habit.UNIFORM, games, 11):
        entrants = plain, person, Entrant(expert, opponent=known_from(earlier))
        records.append([entrant.play(_RULES, last) for entrant in entrants])
    unknowing, first, eleventh = without_luck(np.array(records).transpose(1, 0, 2))
    yield "A person, in the first game", games, _text(first - unknowing)
    yield "After ten games", games, _text(eleventh - unknowing)


def change(games: int) -> Rows:
    """Ten games along the edge, and then a player who keeps inland."""
    pairs = list(zip(_players(Habit.EDGE, games, 10), _players(Habit.INLAND, games, 4), strict=True))
    plain = np.array([_shots(new[-1]) for _, new in pairs], np.float64)
    for since in range(4):
        knowing = [_shots(new[-1], known_from([*old, *new[:since]])) for old, new in pairs]
        yield since + 1, games, _text(plain - knowing)


def calibration(games: int) -> Rows:
    """Every unshot square before every third shot, for players of every habit, known for up to five games."""
    sums = []
    for habit in [Habit.UNIFORM, *_HABITS]:
        for player, (*earlier, last) in enumerate(_players(habit, games, 6)):
            sums.append(_called_and_hit(replace(_RULES, opponent=known_from(earlier[player % 6 :])), last))
    squares, called, hit = np.array(sums).transpose(1, 2, 0)
    for band, (low, high) in enumerate(pairwise(_BANDS)):
        total = squares[band].sum()
        said, found = called[band].sum() / total, hit[band].sum() / total
        error = np.linalg.norm(hit[band] - found * squares[band]) / total  # A game's squares go together.
        yield f"{low:.0%} to {high:.0%}", f"{total:,.0f}", f"{said:.1%}", f"{100 * found:.1f} ± {error:.1%}"


def _called_and_hit(position: Position, layout: Layout) -> Floats:
    """By band: how many squares were called in it, the sum of those calls, and how many held a ship."""
    sums = np.zeros((3, len(_BANDS) - 1))
    while not position.is_over:
        situation = Situation(position)
        if position.fired_squares.bit_count() % 3 == 0:
            is_open = (situation.chances > 0) & (situation.chances < 1)
            called, ships = situation.chances[is_open], situation.flags(sum(ship.squares for ship in layout))
            for row, weights in enumerate((None, called, ships[is_open].astype(np.float64))):
                sums[row] += np.histogram(called, _BANDS, weights=weights)[0]
        position = fire(position, layout, STRATEGIES["greedy"](situation))
    return sums


def hiding(games: int) -> Rows:
    shooters: dict[str, tuple[int, Callable[[Layout], int]]] = {
        "density": (8 * games, partial(_shots, player=_DENSITY)),
        "expert": (2 * games, _shots),
        "expert, expecting a person": (games, partial(_shots, opponent=Opponent())),
    }
    for name, (count, shots) in shooters.items():
        yield name, count, _text([shots(layout) for layout in hide_fleets(_RULES, count, _SEED, Habit.HARD)])
    learned = [_shots(last, known_from(earlier)) for *earlier, last in _players(Habit.HARD, games // 2, 11)]
    yield "expert, after ten such layouts", len(learned), _text(learned)


def _text(values: Sequence[float] | Floats) -> str:
    return Estimate.of(np.asarray(values, np.float64).tolist()).text()


_MEASURES: dict[str, tuple[Callable[[int], Rows], int, tuple[str, ...]]] = {
    "savings": (savings, 30, ("Habit", "Games", "Knowing nothing", "Saved after five games")),
    "cost": (cost, 150, ("Against uniform fleets", "Games", "Shots lost")),
    "change": (change, 30, ("Game with the new habit", "Games", "Shots saved")),
    "calibration": (calibration, 18, ("Called", "Squares", "Mean call", "Hit")),
    "hiding": (hiding, 200, ("A hard layout against", "Games", "Shots")),
}


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--measure", choices=_MEASURES, action="append", help="without it, all of them")
    parser.add_argument("--games", type=int, help="for each row")
    parser.add_argument("--habit", type=Habit, choices=_HABITS, action="append", help="for the savings")
    given = parser.parse_args()
    warm_up()
    for name in given.measure or _MEASURES:
        measure, games, header = _MEASURES[name]
        if measure is savings and given.habit:
            measure = partial(savings, habits=given.habit)
        table(header, measure(given.games or (max(2, games // 20) if given.quick else games)))


if __name__ == "__main__":
    main()
