"""The review on the board: each move beside the map as it then stood, and another try at the worst ones."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Literal

from fleetfinder.page.actions import drawer_button
from fleetfinder.page.battleship.analysis import quick_odds, wrecks_of
from fleetfinder.page.battleship.fleet import fleet_view
from fleetfinder.page.battleship.looking import paged, shown
from fleetfinder.page.battleship.review import words
from fleetfinder.page.battleship.review.work import review_of, reviewed_moves, winning_chances
from fleetfinder.page.battleship.squares import chances, marks, with_hulls
from fleetfinder.page.battleship.state import GameState
from fleetfinder.page.view import (
    Action,
    Balance,
    Button,
    Notice,
    ShipGroup,
    Square,
    View,
    look_at,
    open_drawer,
)
from gameboard import Cell, InputError
from gameboard.errors import whole_number
from gameboard.words import counted, joined, percent
from heatmap.game import Side
from heatmap.review import Move, Options, Review, match_after, position_after, side_after


def _move(side: Side, turn: int) -> Move:
    moves = reviewed_moves(side)
    return moves[whole_number(turn, "The turn's number", 0, len(moves) - 1)]


def _board(side: Side, move: Move, options: Options | None, with_map: bool) -> dict[Cell, Square]:
    """As it stood before the move, with the squares that were then fired at. A map has the expert's too."""
    before, odds = side_after(side, move.number), quick_odds(position_after(side, move.number))
    squares = (chances(before, odds) if with_map and odds.status == "ok" else {}) | marks(before, odds)
    squares = with_hulls(before, squares, [one.placement for one in wrecks_of(before, odds) if one.placement])
    if options and with_map:
        squares = _styled(squares, options.expert, "expert", "the expert's shot")
    return _styled(squares, move.cells, "changed", "your shot")


def _styled(
    squares: Mapping[Cell, Square], cells: Sequence[Cell], style: str, say: str
) -> dict[Cell, Square]:
    drawn = dict(squares)
    for cell in cells:
        under = drawn.get(cell, Square())
        drawn[cell] = replace(under, style=f"{under.style} {style}", say=f"{under.say}, {say}".lstrip(", "))
    return drawn


def _shown(state: GameState, move: Move, squares: Mapping[Cell, Square]) -> View:
    side = state.document.mine
    viewing = f"Before {words.move_word(side)} {move.number + 1}"
    if side.volleys:
        headline, detail = f"You fired {counted(len(move.cells), 'shot')}", counted(move.hits, "hit")
    else:
        headline, detail = f"You fired at {words.names(side, move.cells)}", "hit" if move.hits else "miss"
    view = shown(state, viewing, squares, headline, detail)
    return replace(
        view, fleet=_fleet(side_after(side, move.number)), drawers=[drawer_button(state, "Review")]
    )


def _fleet(side: Side) -> list[ShipGroup]:
    """The ships that were then afloat, only to look at."""
    groups = fleet_view(side, wrecks_of(side), is_won=False)
    return [replace(group, hulls=[replace(hull, action=None) for hull in group.hulls]) for group in groups]


def _play_on_button(turn: int) -> Button:
    return Button("Play on", Action("play-on", {"turn": turn}), note="in a copy")


def _judgement(side: Side, found: Review, options: Options, cells: Sequence[Cell]) -> Notice:
    tone: Literal["good", "bad"] = "good" if options.cost(cells) < found.slight else "bad"
    return Notice(words.verdict(found, options, cells), words.comparison(side, options, cells), tone=tone)


def _turn_view(state: GameState, turn: int) -> View:
    """The map comes at once, and the judgement follows it."""
    side = state.document.mine
    move, found = _move(side, turn), review_of(state)
    options = found.options[turn] if found else None
    if found and options:
        notice = _judgement(side, found, options, move.cells)
    elif found:
        notice = Notice("Not judged", "No ship afloat fitted the marks so far, or time ran out.")
    else:
        notice = Notice("Going over the game…")
    view = _shown(state, move, _board(side, move, options, with_map=True))
    earlier = look_at("turn", turn=turn - 1) if turn else None
    later = look_at("turn", turn=turn + 1) if move.number + 1 < side.moves else None
    view = paged(replace(view, notice=notice, pending=not found), earlier, later, [_play_on_button(turn)])
    return _with_chance(state, view, turn)


def _with_chance(state: GameState, view: View, turn: int) -> View:
    """The point of the chart that this move leads to."""
    if (races := winning_chances(state)) is None:
        return replace(view, balance=Balance("After it…", note="estimate"), pending=True)
    if not races or not (race := races[turn]):
        return view
    is_decided = not race.std_error and race.win in (0, 1)
    label = f"After it, {percent(race.win, is_decided)}% to win"
    return replace(
        view, balance=Balance(label, race.win, "" if is_decided else "estimate", open_drawer("Review"))
    )


def _retry_view(state: GameState, turn: int, picked: Sequence[Cell] = (), answer: bool = False) -> View:
    """The map stays hidden until a sound shot is found or the answer is asked for. A volley has one try."""
    side = state.document.mine
    move, found = _move(side, turn), review_of(state)
    if not found:
        view = _shown(state, move, _board(side, move, None, with_map=False))
        return replace(view, notice=Notice("Going over the game…"), pending=True)
    if not (options := found.options[turn]):
        return _turn_view(state, turn)
    fired = position_after(side, move.number).fired_squares
    if len(set(picked)) < len(picked) or side.rules.grid.squares(picked) & fired:
        raise InputError("A square cannot be fired at twice.")
    attempt = picked[-len(move.cells) :] if len(picked) >= len(move.cells) else ()
    good_enough = min(found.slight, options.cost(move.cells) / 2)
    if answer or (attempt and (found.is_salvo or options.cost(attempt) <= good_enough)):
        return _answer(state, found, options, turn, () if answer else attempt)
    squares = _board(side, move, options, with_map=False)
    squares |= {cell: replace(squares[cell], locked=True) for cell in side.rules.grid.cells(fired)}
    if found.is_salvo:
        squares = _styled(squares, picked, "aimed", "aimed at")
    else:
        squares |= {cell: _tried(words.odds_of(side, options, [cell])) for cell in picked}
    view = _shown(state, move, squares)
    question = _question(side, found, options, turn, picked)
    return replace(
        view,
        picking=True,
        notice=replace(question, text=f"{question.text} {_afloat(side, view.fleet)}".strip()),
        buttons=[Button("Show the answer", look_at("retry", turn=turn, answer=True))],
    )


def _tried(odds: str) -> Square:
    return Square(say=f"tried, {odds}", text=odds.removesuffix("%"), style="tried", locked=True)


def _question(side: Side, found: Review, options: Options, turn: int, picked: Sequence[Cell]) -> Notice:
    worst = found.worst
    progress = f" ({worst.index(turn) + 1} of {len(worst)})" if turn in worst and len(worst) > 1 else ""
    if side.volleys:
        left = counted(len(found.moves[turn].cells) - len(picked), "more square" if picked else "square")
        return Notice(f"Find a better volley{progress}", f"Tap {left}.")
    if not picked:
        return Notice(f"Find a better shot{progress}", "Tap a square.")
    tried = f"{words.names(side, picked[-1:])} had {words.odds_of(side, options, picked[-1:])}"
    return Notice("You can do better", f"{tried}. Try another.", tone="bad")


def _afloat(side: Side, fleet: Sequence[ShipGroup]) -> str:
    """A phone has no room to draw the fleet here, and nobody can aim without it."""
    sizes = [str(hull.length) for group in fleet for hull in group.hulls if not hull.done]
    if not sizes or not side.rules.sinkings_announced:
        return ""
    return f"Afloat: {'ships' if sizes[1:] else 'a ship'} of {joined(sizes, most=len(sizes))}."


def _answer(state: GameState, found: Review, options: Options, turn: int, attempt: Sequence[Cell]) -> View:
    """The map, with the judgement of the new try, or with none of the move that was played."""
    side, move = state.document.mine, found.moves[turn]
    squares = _styled(_board(side, move, options, with_map=True), attempt, "tried", "your new try")
    notice = _judgement(side, found, options, attempt or move.cells)
    if attempt:
        played = "Your first" if found.is_salvo else words.names(side, move.cells)
        text = f"{notice.text} {played} had {words.odds_of(side, options, move.cells)}."
        notice = replace(notice, text=text)
    onward = Button("Done", Action("sum-up"), "main")
    if later := [other for other in found.worst if other > turn]:
        onward = Button("Next mistake", look_at("retry", turn=later[0]), "main")
    return replace(_shown(state, move, squares), notice=notice, buttons=[_play_on_button(turn), onward])


def _play_on(state: GameState, turn: int) -> None:
    """The copy has the same fleet, so it teaches nothing about the opponent."""
    game = state.document
    before = match_after(game, _move(game.mine, turn).number)
    state.start(replace(before, rival=game.rival._replace(left_out=True)))


def _sum_up(state: GameState) -> None:
    """Back from the last mistake to the finished board, and the review's drawer."""
    state.drawer = "Review"


ACTIONS: dict[str, Callable[..., None]] = {"play-on": _play_on, "sum-up": _sum_up}
VIEWS: dict[str, Callable[..., View]] = {"turn": _turn_view, "retry": _retry_view}
