"""What a Salvo game adds to the panel: the aim, and the controls that answer it."""

from dataclasses import replace

from fleetfinder.page.actions import HISTORY_KEYS, drawer_button
from fleetfinder.page.battleship.advice import AdviceLine
from fleetfinder.page.battleship.salvo.actions import form_of, is_busy
from fleetfinder.page.battleship.salvo.draft import advised_draft, empty_draft, held_draft
from fleetfinder.page.battleship.salvo.drawers import size_can_be_set
from fleetfinder.page.battleship.ships import numbered_labels
from fleetfinder.page.battleship.state import GameState, VolleyDraft, side_of
from fleetfinder.page.view import Action, Button, Notice, Square, View
from gameboard import Cell
from gameboard.words import counted, percent
from heatmap.game import Salvo, Side

_MOST_NAMES = 6


def volley_line(state: GameState, line: AdviceLine) -> AdviceLine:
    """The advice for a volley, in place of that for one shot."""
    side, draft = side_of(state), held_draft(state)
    if draft and is_busy(state):
        headline = "Radar" if draft.stage == "seeing" else f"Volley {draft.turn + 1}: {_names(side, draft)}"
        return AdviceLine(headline, notice=_question(side, draft))
    if line.shot and not (draft := draft or advised_draft(state)):
        return replace(line, headline="Choosing a volley…", shot=None, pending=True)
    if not line.shot and not (side.hidden and not side.is_finished):
        return line
    if not draft or not draft.squares:
        return replace(line, headline=f"Tap {counted(side.shots_in_a_volley, 'square')} to aim", shot=None)
    chance = f"{percent(draft.chance, False)}% for any hit; " if draft.chance is not None else ""
    line = replace(
        line, headline=f"Fire at {_names(side, draft)}", on_demand=chance + line.on_demand, shot=None
    )
    if side.hidden and len(draft.squares) < side.shots_in_a_volley:
        return replace(line, detail=f"{len(draft.squares)} of {side.shots_in_a_volley}", on_demand="")
    return line


def _names(side: Side, draft: VolleyDraft) -> str:
    if not 0 < len(draft.squares) <= _MOST_NAMES:
        return counted(len(draft.squares), "round square")
    return " ".join(
        sorted(map(side.rules.naming.square, draft.squares), key=lambda name: (name[0], int(name[1:])))
    )


def _question(side: Side, draft: VolleyDraft) -> Notice:
    if draft.stage == "seeing":
        return Notice(
            "Tap the squares where a ship was seen", choices=[Button("Done", Action("dismiss"), "main")]
        )
    if draft.stage == "aiming":
        return Notice("Change any square, then answer again")
    hits = len(draft.struck) + len(draft.ships)
    told = counted(hits, "hit") + f", {len(draft.sank)} sunk" * bool(draft.sank)
    done = Button("Done", _answer(draft) if hits else None, "main", note=told)
    if form_of(side, draft) is Salvo.WHICH_SHOTS:
        return Notice("Tap the shots that hit", choices=[done])
    has_room, earlier = hits < len(draft.squares), side.after_volleys(draft.turn)
    ships = [
        Button(
            label,
            Action("add-hit", {"ship": ship}) if has_room else None,
            note=f"×{draft.ships.count(ship)}" if ship in draft.ships else "",
            pressed=ship in draft.ships,
        )
        for ship, label in enumerate(numbered_labels(side.rules))
        if not earlier.is_sunk(ship)
    ]
    return Notice(
        "Press a ship once for each hit", choices=[*ships, Button("Clear", Action("add-hit")), done]
    )


def _answer(draft: VolleyDraft, hits: int | None = None) -> Action | None:
    return Action("answer", {"about": draft.about, "hits": hits}, once=True) if draft.squares else None


def with_aim(state: GameState, squares: dict[Cell, Square]) -> dict[Cell, Square]:
    draft, drawn = held_draft(state), dict(squares)
    if not draft:
        return drawn
    if draft.turn < len(side_of(state).volleys):
        drawn |= dict.fromkeys(side_of(state).volleys[draft.turn].squares, Square())
    for cell in draft.squares:
        under = drawn.get(cell, Square())
        text = "100" if under.mark == "seen" else under.text
        say = ", ".join(filter(None, [under.say, "aimed at"]))
        drawn[cell] = Square("hit", "hit") if cell in draft.struck else Square("", say, text, style="aimed")
    return drawn


def volley_button(state: GameState) -> Button:
    """Where the page hid the fleet, and so gives the answer itself."""
    return Button("Fire", _answer(held_draft(state) or empty_draft(state)), "main")


def _list_button(state: GameState) -> list[Button]:
    """It is named for the size of the next volley, where that can be set. Otherwise it is only the list."""
    side, button = side_of(state), drawer_button(state, "Volleys")
    if size_can_be_set(state):
        return [replace(button, label=counted(side.shots_in_a_volley, "shot"))]
    return [button] if side.volleys else []


def with_volley_controls(state: GameState, board: View) -> View:
    side, draft = side_of(state), held_draft(state) or empty_draft(state)
    keys: dict[str, Action | None] = {**HISTORY_KEYS, "Escape": Action("dismiss")}
    board = replace(board, drawers=(*_list_button(state), *board.drawers), keys=keys)
    if side.hidden or draft.stage != "aiming" or (side.is_finished and not is_busy(state)):
        return board
    radar = [Button("Seen", Action("begin-seeing"), mark="seen")] if side.rules.radar else []
    if form_of(side, draft) is Salvo.HOW_MANY:
        counts = range((len(draft.squares) or side.shots_in_a_volley) + 1)
        keypad = [Button(str(n), _answer(draft, n), note="hit", say=counted(n, "hit")) for n in counts]
        keys |= {button.label: button.action for button in keypad[:10]}
        return replace(board, keypad=keypad, buttons=radar, keys=keys)
    chance = "" if draft.chance is None else f"{percent(draft.chance, False)}%"
    missed = Button("All missed", _answer(draft, 0), mark="miss")
    some = Button("Some hit", Action("begin-answer") if draft.squares else None, note=chance, mark="hit")
    return replace(board, buttons=(missed, some, *radar), keys=keys | {"m": missed.action, "h": some.action})
