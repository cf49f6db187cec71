"""An impossible position on the page: its cause, and the repairs on offer."""

from collections.abc import Sequence

from fleetfinder.page.battleship.analysis import diagnosis_of
from fleetfinder.page.battleship.marks.sinking import with_wrecks_bound
from fleetfinder.page.battleship.state import GameState, edit_side, side_of
from fleetfinder.page.view import Action, Button, Notice, Section, open_drawer
from gameboard import Cell
from heatmap.diagnosis import Diagnosis
from heatmap.game.repair import Repair

_IN_THE_NOTICE = 3


def impossible_notice(state: GameState, diagnosis: Diagnosis) -> Notice:
    if sinkings := [one for one in diagnosis.repairs if _sinks_in_last_volley(state, one)]:
        otherwise = Button("No, it did not", open_drawer("Repairs"))
        return Notice("Did that volley sink a ship?", choices=[*_buttons(sinkings), otherwise])
    choices = _buttons(diagnosis.repairs)[:_IN_THE_NOTICE]
    text = "Likeliest repairs first:" if choices else "Undo, or correct the marks."
    if len(diagnosis.repairs) > _IN_THE_NOTICE:
        choices.append(Button(f"All {len(diagnosis.repairs)}…", open_drawer("Repairs"), say="All repairs"))
        text = "Choose a repair, or tap a shaded square to flip it:" if diagnosis.flips else text
    flips = state.grid.squares(diagnosis.flips)
    outlines = {"shaded": flips, "wrong": diagnosis.conflict & ~flips}
    return Notice(diagnosis.reason, text, choices, "bad", outlines)


def _sinks_in_last_volley(state: GameState, repair: Repair) -> bool:
    """A volley's hits are entered before its sinkings, so this is the next move and seldom a slip."""
    volleys = side_of(state).volleys
    is_of_last = repair.turn == len(volleys) - 1
    return repair.volley is not None and is_of_last and len(repair.volley.sank) > len(volleys[-1].sank)


def all_repairs(state: GameState) -> list[Section]:
    diagnosis = diagnosis_of(state)
    if not diagnosis or not diagnosis.repairs:
        return [Section(text="There is nothing to repair.")]
    text = "Any one of these makes the marks possible. The likeliest are first."
    return [Section(text=text, buttons=_buttons(diagnosis.repairs))]


def _buttons(repairs: Sequence[Repair]) -> list[Button]:
    return [
        Button(
            one.label,
            Action("repair", {"label": one.label}, once=True),
            points_at=[one.cell] if one.cell else (),
        )
        for one in repairs
    ]


def repair(state: GameState, label: str) -> None:
    diagnosis = diagnosis_of(state)
    _make(state, next((one for one in diagnosis.repairs if one.label == label), None) if diagnosis else None)


def flip(state: GameState, cell: Cell) -> bool:
    """After a tap on a square of an impossible position: make its repair, if it is a shaded one."""
    diagnosis = diagnosis_of(state)
    return _make(state, diagnosis.flips.get(cell) if diagnosis else None)


def _make(state: GameState, chosen: Repair | None) -> bool:
    if chosen:
        edit_side(state, with_wrecks_bound(chosen.made_in(side_of(state))))
        state.selected = state.memory.tapped = None
        state.drawer = "" if state.drawer == "Repairs" else state.drawer
    return chosen is not None
