"""An impossible position on the page: its cause, and the repairs on offer."""

from collections.abc import Sequence
from dataclasses import replace

from fleetfinder.page.battleship.analysis import diagnosis_of
from fleetfinder.page.battleship.state import GameState, edit_side, in_hand, side_of
from fleetfinder.page.view import Action, Button, Notice, Progress, Section, open_drawer
from gameboard import Cell, Gap
from heatmap.diagnosis import Diagnosis
from heatmap.diagnosis.sinkings import fits, settled
from heatmap.game import Side
from heatmap.game.repair import Repair

_IN_THE_NOTICE = 3


def impossible_notice(state: GameState, diagnosis: Diagnosis) -> Notice:
    if side_of(state).touch_weight == 0 and (touching := _if_ships_touch(side_of(state))):
        text = "This game takes their ships never to touch, as the rules menu says."
        choices = [*touching, Button("Correct a mark", open_drawer("Repairs"))]
        return Notice(
            "These marks need ships that touch", text, choices, outlines={"changed": diagnosis.conflict}
        )
    choices = _buttons(diagnosis.repairs)[:_IN_THE_NOTICE]
    text = "Likeliest repairs first:" if choices else "Undo, or correct the marks."
    if len(diagnosis.repairs) > _IN_THE_NOTICE:
        choices.append(Button(f"All {len(diagnosis.repairs)}…", open_drawer("Repairs"), say="All repairs"))
        text = "Choose a repair, or tap a shaded square to flip it:" if diagnosis.flips else text
    flips = state.grid.squares(diagnosis.flips)
    outlines = {"shaded": flips, "wrong": diagnosis.conflict & ~flips}
    return Notice(diagnosis.reason, text, choices, "bad", outlines)


def _if_ships_touch(side: Side) -> list[Button]:
    """The repair for true marks under too strict a rule."""
    is_cause = not fits(side) and fits(_touching(side))
    return [Button("Ships may touch", Action("let-touch"), "main")] if is_cause else []


def _touching(side: Side) -> Side:
    """A habit of never touching gives way before the rule itself does."""
    if side.touch_weight == 0:
        return replace(side, touch_weight=1.0)
    return replace(side, rules=replace(side.rules, gap=Gap.NONE))


def let_touch(state: GameState) -> None:
    side = _touching(side_of(state))
    state.edit(state.document.with_rules(side.rules).with_side(in_hand(state), settled(side)))
    state.drawer = ""


def all_repairs(state: GameState) -> list[Section]:
    diagnosis = diagnosis_of(state)
    if not diagnosis:
        return [Section(progress=Progress("Looking for the cause…"))]
    rule = [replace(button, style="") for button in _if_ships_touch(side_of(state))]
    if not (buttons := [*_buttons(diagnosis.repairs), *rule]):
        return [Section(text="There is nothing to repair.")]
    text = "Any one of these makes the marks possible. The likeliest are first."
    return [Section(text=text, buttons=buttons)]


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
        edit_side(state, chosen.made_in(side_of(state).as_told()))
        state.selected = state.memory.tapped = None
        state.drawer = "" if state.drawer == "Repairs" else state.drawer
    return chosen is not None
