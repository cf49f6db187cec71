"""The popular sets of rules."""

from dataclasses import replace

from gameboard import Gap, Grid
from heatmap.game.rules import Rules
from heatmap.game.volley import Salvo

_RUSSIAN = (4, 3, 3, 2, 2, 2, 1, 1, 1, 1)

_PRESETS = {
    "Classic": Rules(),
    "Classic without touching": Rules(gap=Gap.CORNERS),
    "Classic, every hit named": Rules(hits_named=True),
    "Russian Sea Battle": Rules(Grid(10, 10), _RUSSIAN, Gap.CORNERS, hit_shoots_again=True),
    "GamePigeon 8x8": Rules(Grid(8, 8), (4, 3, 3, 3, 2, 2, 2), Gap.CORNERS, hit_shoots_again=True),
    "GamePigeon 9x9": Rules(Grid(9, 9), (4, 4, 4, 3, 3, 3, 3, 3), Gap.CORNERS, hit_shoots_again=True),
    "GamePigeon 10x10": Rules(Grid(10, 10), _RUSSIAN, Gap.CORNERS, hit_shoots_again=True),
    "German": Rules(Grid(10, 10), (5, 4, 4, 3, 3, 3, 2, 2, 2, 2), Gap.CORNERS),
    "Salvo": Rules(salvo=Salvo.WHICH_SHOTS),
    "Salvo: ships named": Rules(salvo=Salvo.WHICH_SHIPS),
    "Salvo: hits counted": Rules(salvo=Salvo.HOW_MANY),
    "Sploosh Kaboom": Rules(Grid(8, 8), (4, 3, 2), sinkings_named=False, shot_limit=24),
}
PRESETS = {title: replace(rules, title=title) for title, rules in _PRESETS.items()}

TOUCH_WEIGHTS = {"Doesn't care": 1.0, "Sometimes": 0.098, "Rarely": 0.02, "Never": 0.0}
"""How freely an opponent lets ships touch: in 87%, 40%, 12% and 0% of classic fleets."""


def preset_of(rules: Rules) -> str | None:
    """The name of these rules, if they are a preset. How the squares are lettered does not matter."""
    plain = replace(rules, letters_on_columns=False, cyrillic=False, title="")
    return next((title for title in (rules.title, *_PRESETS) if _PRESETS.get(title) == plain), None)
