"""Whether ships may touch. The rule and the opponent's habit are one question on the page."""

from dataclasses import replace
from typing import NamedTuple

from gameboard import Gap
from heatmap.game import Game
from heatmap.game.presets import TOUCH_WEIGHTS

_HABITS = {TOUCH_WEIGHTS[habit]: habit.lower() for habit in ("Sometimes", "Rarely", "Never")}


class Touching(NamedTuple):
    gap: Gap
    weight: float = 1.0
    is_learned: bool = True
    """How often ships touch is left to the model of the opponent, if there is one."""


def touching_in(game: Game) -> Touching:
    if game.rules.gap is Gap.CORNERS:
        return Touching(Gap.CORNERS)
    is_learned = game.opponent.learns_touch if game.opponent else game.touch_weight == 1
    return Touching(game.rules.gap, game.touch_weight, is_learned)


def with_habit(game: Game, touching: Touching) -> Game:
    """The gap itself is one of the rules, and changes with them."""
    opponent = game.opponent and replace(game.opponent, learns_touch=touching.is_learned)
    return replace(game, touch_weight=touching.weight, opponent=opponent)


def options(game: Game) -> dict[str, Touching]:
    """The answers to "May ships touch?". Habits are offered for the rule that the game has."""
    gap = Gap.SIDES if game.rules.gap is Gap.SIDES else Gap.NONE
    rules = {"Yes": Gap.NONE, "Only at corners": Gap.SIDES, "No": Gap.CORNERS}
    found = {}
    for words, rule in rules.items():
        found[words] = Touching(rule)
        if rule is gap and not game.hidden:
            if game.opponent:
                found[f"{words}, and theirs freely do"] = Touching(rule, 1.0, False)
            for habit in "Sometimes", "Rarely":
                found[f"{words}, but theirs {habit.lower()} do"] = Touching(rule, TOUCH_WEIGHTS[habit], False)
    if (now := touching_in(game)) not in found.values():
        found[f"As now: {habit_in_words(game) or 'as the model learns'}"] = now
    return found


def habit_in_words(game: Game) -> str:
    """`ships rarely touch`, or nothing where the map assumes no more than the rules."""
    weight = touching_in(game).weight
    if weight == 1:
        return ""
    return f"ships {_HABITS[weight]} touch" if weight in _HABITS else f"touching counts {weight:g}"
