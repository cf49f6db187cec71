"""Other people's players: how one is loaded, what it is shown, and how its answer is read."""

import importlib
import re
import sys
import traceback
from collections.abc import Callable, Iterable
from contextlib import redirect_stdout
from typing import Any, TypeAlias

from gameboard import Cell, InputError
from gameboard.errors import quoted
from gameboard.words import counted
from heatmap.adviser import STRATEGIES
from heatmap.game import Position

Bot: TypeAlias = Callable[..., object]
"""From a position to a square. In Salvo, from a position and a number of shots to so many squares."""

_BOT_NAME = re.compile(r"\w[\w.-]*:\w+")
_DEEPEST_TRACEBACK = 12
_LONGEST_TRACEBACK = 3000


def shown_to_bot(position: Position) -> dict[str, Any]:
    """The JSON form, with every key of evidence even when it is empty, in the earlier games too."""
    empty: dict[str, Any] = {key: [] for key in ("misses", "hits", "sunk", "seen", "volleys")}
    empty |= {key: {} for key in ("owner", "sunk_by", "sunk_within")}
    shown = empty | {"opponent": "random"} | position.to_json()
    if position.opponent:
        shown["opponent"] = {"games": [_as_earlier_game(game) for game in position.opponent.games]}
    return shown


def _as_earlier_game(game: Position) -> dict[str, Any]:
    return {key: value for key, value in shown_to_bot(game).items() if key != "opponent"}


def ask_for_shot(bot: Bot, position: Position) -> Cell:
    return position.grid.called(bot(shown_to_bot(position)))


def ask_for_volley(bot: Bot, position: Position, shots: int) -> tuple[Cell, ...]:
    answer = bot(shown_to_bot(position), shots)
    squares = list(answer) if isinstance(answer, Iterable) and not isinstance(answer, str) else None
    if squares is None or len(squares) != shots:
        raise InputError(f"This volley must be a list of {counted(shots, 'square')}, not {quoted(answer)}.")
    return tuple(map(position.grid.called, squares))


def traceback_in_bot(error: BaseException) -> str | None:
    """From the bot's own frame on. None if the bot returned, and it was its answer that was refused."""
    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals.get("__name__", "").startswith(("heatmap.", "gameboard.")):
        frames = frames.tb_next
    if frames is None:
        return None
    lines = traceback.format_exception(type(error), error, frames, limit=-_DEEPEST_TRACEBACK)
    return "".join(lines).rstrip()[-_LONGEST_TRACEBACK:]


def load_bot(name: str) -> Bot:
    module, _, function = name.partition(":")
    if not _BOT_NAME.fullmatch(name):
        raise InputError(
            f"There is no strategy {quoted(name)}. Choose from {', '.join(STRATEGIES)}, "
            "or give your own as module:function, such as mybot:shoot for mybot.py in this folder."
        )
    if "" not in sys.path:
        sys.path.append("")
    try:
        with redirect_stdout(sys.stderr):
            bot = getattr(importlib.import_module(module.removesuffix(".py")), function)
    except (Exception, SystemExit) as error:
        raise InputError(
            f"The bot {quoted(name)} cannot be loaded. {type(error).__name__}: {error}"
        ) from None
    if not callable(bot):
        raise InputError(f"The bot {quoted(name)} is not a function.")
    return bot  # type: ignore[no-any-return]
