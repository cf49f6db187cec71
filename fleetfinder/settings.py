"""The settings that the command line and the Python API share: their defaults and their checks."""

import math
from collections.abc import Collection
from typing import Literal, TypeAlias, get_args

from gameboard import InputError
from gameboard.errors import quoted, whole_number
from gameboard.words import joined
from heatmap.game import Salvo

Method: TypeAlias = Literal["auto", "exact", "sample", "rejection"]
SalvoForm: TypeAlias = Literal["which-shots", "which-ships", "how-many"]

GAME_SECONDS = 5.0
SOLVE_SECONDS = 10.0
EXPLAIN_SECONDS = 30.0
GENERATE_SECONDS = 120.0

_MOST_SECONDS = 10**6
LARGEST_SEED = 2**63 - 1
LONGEST_SERIES = 100
MOST_SAMPLES = 10**12


def one_of(value: object, what: str, choices: Collection[str]) -> None:
    if not isinstance(value, str) or value not in choices:
        raise InputError(f"{what} must be {joined(choices, 'or', len(choices))}, not {quoted(value)}.")


def check_seconds(seconds: object) -> float:
    """The limit to work to. Any beyond a million seconds is taken as that, which every clock can hold."""
    if isinstance(seconds, bool) or not isinstance(seconds, int | float) or not 0 < seconds < math.inf:
        raise InputError(f"The time limit must be a number of seconds above 0, not {quoted(seconds)}.")
    return float(min(seconds, _MOST_SECONDS))


def check_seed(seed: object) -> int | None:
    return None if seed is None else whole_number(seed, "The seed", 0, LARGEST_SEED)


def salvo_of(form: str | None) -> Salvo | None:
    """Raises `InputError` for a name that is not a `SalvoForm`."""
    if form is None:
        return None
    one_of(form, "The form of Salvo", get_args(SalvoForm))
    return Salvo(form.replace("-", " "))
