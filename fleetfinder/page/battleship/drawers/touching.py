"""Whether ships may touch. The rule and the opponent's habit are one question on the page."""

from dataclasses import replace
from typing import NamedTuple

from gameboard import Gap
from heatmap.game import Side
from heatmap.game.presets import TOUCH_WEIGHTS

_HABITS = {
    TOUCH_WEIGHTS["Sometimes"]: "some ships touch",
    TOUCH_WEIGHTS["Rarely"]: "ships rarely touch",
    TOUCH_WEIGHTS["Never"]: "ships never touch",
}


class Touching(NamedTuple):
    gap: Gap
    weight: float = 1.0
    is_learned: bool = True
    """How often ships touch is left to the model of the opponent, if there is one."""


def touching_in(side: Side) -> Touching:
    if side.rules.gap is Gap.CORNERS:
        return Touching(Gap.CORNERS)
    is_learned = side.opponent.learns_touch if side.opponent else side.touch_weight == 1
    return Touching(side.rules.gap, side.touch_weight, is_learned)


def with_habit(side: Side, touching: Touching) -> Side:
    """The gap itself is one of the rules, and changes with them."""
    opponent = side.opponent and replace(side.opponent, learns_touch=touching.is_learned)
    return replace(side, touch_weight=touching.weight, opponent=opponent)


def options(side: Side) -> dict[str, Touching]:
    """The answers to "May ships touch?". Habits are offered for the rule that the game has."""
    gap = Gap.SIDES if side.rules.gap is Gap.SIDES else Gap.NONE
    rules = {"Yes": Gap.NONE, "Only at corners": Gap.SIDES, "No": Gap.CORNERS}
    found = {}
    for words, rule in rules.items():
        found[words] = Touching(rule)
        if rule is gap and not side.hidden:
            if side.opponent:
                found[f"{words}, and theirs freely do"] = Touching(rule, 1.0, False)
            for habit in "Sometimes", "Rarely":
                found[f"{words}, but theirs {habit.lower()} do"] = Touching(rule, TOUCH_WEIGHTS[habit], False)
    if (now := touching_in(side)) not in found.values():
        found[f"As now: {habit_in_words(side) or 'as the model learns'}"] = now
    return found


def habit_in_words(side: Side) -> str:
    """`ships rarely touch`, or nothing where the map assumes no more than the rules."""
    weight = touching_in(side).weight
    if weight == 1:
        return ""
    return _HABITS.get(weight, f"touching counts {weight:g}")
