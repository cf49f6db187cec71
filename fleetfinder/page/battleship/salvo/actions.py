"""What taps and buttons do in a Salvo game."""

from collections.abc import Callable
from dataclasses import replace

from fleetfinder.page.battleship.marks.marking import takes_no_more
from fleetfinder.page.battleship.salvo.draft import empty_draft, held_draft
from fleetfinder.page.battleship.salvo.drawers import answer_in_words
from fleetfinder.page.battleship.state import GameState, VolleyDraft, edit_side, side_of
from fleetfinder.page.view import Notice
from gameboard import Cell, InputError, limits
from gameboard.errors import whole_number
from heatmap.game import LocatedVolley, Salvo, Side, Volley
from heatmap.play.referee import answer_volley


def _draft(state: GameState) -> VolleyDraft:
    return held_draft(state) or empty_draft(state)


def is_busy(state: GameState) -> bool:
    """Whether taps on the board are part of an answer or a correction."""
    draft = _draft(state)
    return draft.stage != "aiming" or draft.turn < len(side_of(state).volleys)


def touch(state: GameState, cell: Cell) -> None:
    side, draft = side_of(state), _draft(state)
    earlier = next((turn for turn, volley in enumerate(side.volleys) if cell in volley.squares), draft.turn)
    state.notice = None
    if draft.stage == "seeing":
        _see(state, draft, cell)
    elif draft.stage == "answering":
        if cell in draft.squares and form_of(side, draft) is Salvo.WHICH_SHOTS:
            state.settings.draft = replace(draft, struck=_switched(draft.struck, cell))
    elif earlier != draft.turn:
        if side.hidden:
            state.notice = _answer_to(side, earlier, is_outlined=True)
        elif not is_busy(state):
            show_volley(state, earlier)
    elif not side.shot_at(cell) and (is_busy(state) or not takes_no_more(state.document, side)):
        state.settings.draft = _aimed(side, draft, cell)


def _aimed(side: Side, draft: VolleyDraft, cell: Cell) -> VolleyDraft:
    """In a full volley a new square takes the place of the one that has been in it longest."""
    squares = _switched(draft.squares, cell)
    if draft.turn == len(side.volleys):
        squares = squares[-side.shots_in_a_volley :]
    struck = tuple(one for one in draft.struck if one in squares)
    return replace(draft, squares=squares, struck=struck, ships=draft.ships[: len(squares)], chance=None)


def _switched(cells: tuple[Cell, ...], cell: Cell) -> tuple[Cell, ...]:
    return tuple(one for one in cells if one != cell) if cell in cells else (*cells, cell)


def _see(state: GameState, draft: VolleyDraft, cell: Cell) -> None:
    side = side_of(state)
    if not side.position.fired_squares & state.grid.bit(cell):
        edit_side(state, side.with_seen(_switched(side.seen_cells, cell)))
        state.settings.draft = replace(draft, about=empty_draft(state).about)


def form_of(side: Side, draft: VolleyDraft) -> Salvo:
    """An earlier volley is corrected in the form that it was answered in."""
    if draft.turn >= len(side.volleys):
        return side.rules.salvo or Salvo.WHICH_SHOTS
    volley = side.volleys[draft.turn]
    if isinstance(volley, LocatedVolley):
        return Salvo.WHICH_SHOTS
    return Salvo.HOW_MANY if volley.ships is None else Salvo.WHICH_SHIPS


def _begin_answer(state: GameState) -> None:
    state.settings.draft, state.notice = replace(_draft(state), stage="answering"), None


def _begin_seeing(state: GameState) -> None:
    state.settings.draft, state.notice = replace(empty_draft(state), stage="seeing"), None


def _add_hit(state: GameState, ship: int | None = None) -> None:
    """One more hit on this ship or, without one, none on any."""
    draft = _draft(state)
    ships = () if ship is None else (*draft.ships, state.document.rules.check_ship(ship, "ship"))
    state.settings.draft = replace(draft, ships=ships[: len(draft.squares)])


def cancel(state: GameState) -> None:
    """Go back from an answer to the aim, or leave a correction."""
    if draft := held_draft(state):
        if draft.stage == "answering":
            state.settings.draft = replace(draft, stage="aiming", struck=(), ships=(), sank=())
        elif is_busy(state):
            state.settings.draft = None


def _answer(state: GameState, about: int, hits: int | None = None) -> None:
    """Record the volley, with so many hits or with those of the draft. A second press changes nothing."""
    side, draft = side_of(state), held_draft(state)
    if not draft or draft.about != about or not draft.squares:
        return
    form = form_of(side, draft)
    if side.hidden:
        volley = answer_volley(form, side.hidden, side.position, draft.squares)
    else:
        volley = _as_answered(draft if hits is None else replace(draft, struck=(), ships=()), form, hits or 0)
        if draft.turn < len(side.volleys):
            volley = volley._replace(sank=side.volleys[draft.turn].sank[: volley.hits])
    answered = side.with_volley(draft.turn, volley)
    for ship in draft.sank if volley.hits else ():
        answered = answered.marking_sunk(ship, None)
    edit_side(state, answered)
    state.settings.draft = None
    if side.hidden and not side_of(state).is_finished:
        state.notice = _answer_to(side_of(state), draft.turn)


def _answer_to(side: Side, turn: int, is_outlined: bool = False) -> Notice:
    volley = side.volleys[turn]
    outlines = {"changed": side.rules.grid.squares(volley.squares)} if is_outlined else {}
    return Notice(f"Volley {turn + 1}: {answer_in_words(side, volley)}", outlines=outlines)


def sink_with_answer(state: GameState, ship: int) -> bool:
    """A ship that is tapped during an answer was sunk by that volley. False if there is no such answer."""
    side, draft = side_of(state), held_draft(state)
    if not draft or draft.stage != "answering" or side.is_sunk(side.rules.check_ship(ship, "ship")):
        return False
    state.settings.draft = replace(draft, sank=tuple(sorted({*draft.sank} ^ {ship})))
    return True


def _as_answered(draft: VolleyDraft, form: Salvo, hits: int) -> Volley | LocatedVolley:
    if form is Salvo.WHICH_SHOTS:
        return LocatedVolley(draft.squares, tuple(cell for cell in draft.squares if cell in draft.struck))
    if form is Salvo.WHICH_SHIPS:
        return Volley(draft.squares, len(draft.ships), tuple(sorted(draft.ships)))
    return Volley(draft.squares, whole_number(hits, "The number of hits", 0, len(draft.squares)))


def aim_again(state: GameState, undone: Side) -> None:
    """After an undo of an answer, the squares that were fired are aimed at still."""
    if undone.volleys and undone.volleys[:-1] == side_of(state).volleys:
        state.settings.draft = replace(empty_draft(state), squares=undone.volleys[-1].squares)


def _set_size(state: GameState, shots: int) -> None:
    size = whole_number(shots, "The number of shots", 1, limits.GAME_SIDE**2)
    edit_side(state, replace(side_of(state), volley_size=size), "volley size")


def _switch_sinking(state: GameState, ship: int, turn: int) -> None:
    """Say that this volley sank the ship, or that it did not."""
    side = side_of(state)
    had_sunk = side.rules.check_ship(ship, "ship") in side.volleys[_turn(state, turn)].sank
    side = side.refloating(ship)
    if not had_sunk:
        volley = side.volleys[turn]
        if volley.hits <= len(volley.sank):
            raise InputError(f"Each sinking needs a hit, and volley {turn + 1} has none to spare.")
        side = side.with_volley(turn, volley._replace(sank=tuple(sorted((*volley.sank, ship)))))
    edit_side(state, side)


def _turn(state: GameState, turn: int) -> int:
    return whole_number(turn, "A volley's number", 0, len(side_of(state).volleys) - 1)


def show_volley(state: GameState, turn: int) -> None:
    state.memory.volley, state.drawer = _turn(state, turn), "Volley"


def _correct(state: GameState, turn: int) -> None:
    squares = side_of(state).volleys[_turn(state, turn)].squares
    state.settings.draft = replace(empty_draft(state), turn=turn, squares=squares)
    state.drawer, state.notice = "", None


def _remove(state: GameState, turn: int) -> None:
    edit_side(state, side_of(state).with_volley(_turn(state, turn), None))
    state.drawer = ""


ACTIONS: dict[str, Callable[..., None]] = {
    "begin-answer": _begin_answer,
    "begin-seeing": _begin_seeing,
    "add-hit": _add_hit,
    "answer": _answer,
    "volley-size": _set_size,
    "volley-sank": _switch_sinking,
    "show-volley": show_volley,
    "correct-volley": _correct,
    "remove-volley": _remove,
}
