"""Positions, their odds and advice, for people."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from fleetfinder.answers import Map
from fleetfinder.captions import basis, model
from fleetfinder.cli.show.screen import MARKED, Face, Margins, draw, has_graphics, say, shade
from gameboard import Cell, Squares
from gameboard.words import joined, percent
from heatmap.game.naming import Naming
from heatmap.game.position import Position

if TYPE_CHECKING:
    from fleetfinder.races import RaceAnswer, RaceAsked
    from heatmap.adviser import Advice
    from heatmap.diagnosis import Diagnosis
    from heatmap.odds import Odds

_HIT, _MISS = Face("X", "bold #ffffff on #b3261e"), Face(".", "bold #1f4f7d on #b5d5f0")
_UNSHOT = Face("-", "#9a9a9a on #ffffff")
_FIRED, _SEEN = Face("?", "#1a1a1a on #f0cfa8"), Face("o", "bold #ffffff on #4d5560")
_WIDTH = 4
_VERDICTS = {"impossible": ("Impossible. ", "bold red"), "unknown": ("No answer. ", "bold yellow")}


def show_map(found: Map, naming: Naming) -> None:
    position, odds, diagnosis = found
    if odds.status == "ok":
        _show_odds(position, naming, odds)
        _show_model(position)
    elif diagnosis:
        _draw(position, naming, marked=diagnosis.conflict)
        say(("Impossible. ", "bold red"), diagnosis.reason)
        _show_repairs(diagnosis, naming)
    else:
        say(("No answer. ", "bold yellow"), odds.reason)


def show_advice(position: Position, naming: Naming, advice: "Advice") -> None:
    aimed = advice.shots or ((advice.shot,) if advice.shot else ())
    _draw(position, naming, marked=position.grid.squares(aimed))
    if aimed:
        verb = "Fire at" if advice.status == "ok" else "A guess:"
        say((f"{verb} {joined(map(naming.square, aimed), most=len(aimed))}. ", "bold"), advice.reason)
        if advice.status == "ok":
            _show_model(position)
    else:
        say(_VERDICTS.get(advice.status, ""), advice.reason)


def show_race(asked: "RaceAsked", answer: "RaceAnswer") -> None:
    if not answer.found:
        say(_VERDICTS[answer.status], answer.reason)
        return
    win, error, (mine, theirs) = answer.found
    chance = f"{percent(win, proved=not error and win in (0, 1))}%"
    plus_minus = "±" if has_graphics() else "+/-"
    worded = f"about {chance} {plus_minus} {max(0.1, 100 * error):.1f}" if error else chance
    say((f"Your chance of winning is {worded}.", "bold"))
    say(f"On average you need {mine:.1f} more shots, and they need {theirs:.1f}.")
    hunted = "your very fleet" if asked.theirs.fleet else "any fleet that fits"
    again = ", and a hit shoots again" if asked.mine.rules.hit_shoots_again else ""
    terms = [
        f"An estimate from simulated games; {plus_minus} is one standard error." if error else "Exact.",
        f"{'You fire' if asked.turn == 'me' else 'They fire'} next{again}.",
        f"You follow the advice, and they play as '{asked.theirs.strategy}' does against {hunted}.",
    ]
    say((" ".join(terms), "dim"))


def _show_model(position: Position) -> None:
    if assumed := model(position):
        say((assumed, "dim"))


def _show_repairs(diagnosis: "Diagnosis", naming: Naming) -> None:
    listed = diagnosis.likeliest
    if listed:
        say("Any one of these would make it possible, the likeliest first:")
    for repair in listed:
        say(repair.label, lead="  - ")
    if others := [naming.square(cell) for cell, repair in diagnosis.flips.items() if repair not in listed]:
        say(f"So would the opposite mark at {joined(others, 'or', most=len(others))}.")


def _show_odds(position: Position, naming: Naming, odds: "Odds") -> None:
    grid, best = position.grid, sorted(odds.best, key=lambda cell: -odds.probability[cell])
    proved = odds.proved_ship | odds.proved_water
    top = float(odds.probability[best[0]]) if best else 1.0

    def percentage(cell: Cell) -> str:
        return percent(float(odds.probability[cell]), bool(proved & grid.bit(cell)))

    def face(cell: Cell) -> Face:
        if cell in best:
            return Face(f"{percentage(cell):>{_WIDTH - 1}}*", MARKED)
        if grid.bit(cell) & position.volley_squares:
            return _fired_face(percentage(cell))
        return Face(percentage(cell), shade(float(odds.probability[cell]) / top))

    _draw(position, naming, face)
    if best:
        others = f" As good: {joined(map(naming.square, best[1:]))}." if best[1:] else ""
        say((f"Fire at {naming.square(best[0])}: {percentage(best[0])}%.", "bold"), others)
    else:
        say(("Every ship has been found.", "bold green"))
    fired = ", ? fired at, with its chance of having hit" if position.volleys else ""
    plus_minus = "±" if has_graphics() else "+/-"
    say((f"{basis(odds, plus_minus)} In percent; * best shot, X hit, . miss{fired}.", "dim"))


def _fired_face(percentage: str) -> Face:
    """A square of a volley. 0 and 100 are shown only when they are proved."""
    return {"0": _MISS, "100": _HIT}.get(percentage, Face(f"{percentage:>{_WIDTH - 1}}?", _FIRED.style))


def _draw(
    position: Position,
    naming: Naming,
    unshot: Callable[[Cell], Face] | None = None,
    marked: Squares = 0,
) -> None:
    grid, shots = position.grid, dict.fromkeys(position.hits, _HIT) | dict.fromkeys(position.misses, _MISS)
    if unshot is None:
        shots |= dict.fromkeys(position.seen, _SEEN)
        for volley in position.volleys:
            settled = {0: _MISS, len(volley.squares): _HIT}
            shots |= dict.fromkeys(volley.squares, settled.get(volley.hits, _FIRED))

    def face(cell: Cell) -> Face:
        usual = shots.get(cell) or (unshot(cell) if unshot else _UNSHOT)
        return (
            Face(f" [{usual.text if cell in shots else '*'}]", MARKED) if marked & grid.bit(cell) else usual
        )

    draw(grid, face, Margins(*naming.headings(grid)), _WIDTH)
    if sunk := sorted(position.named_sunk):
        say(("Sunk: ", "dim"), joined((naming.ship(position, ship) for ship in sunk), most=len(sunk)))
