"""Other people's players and hiders: how one is loaded, what it is shown, and how its answer is read."""

import importlib
import random
import re
import sys
import traceback
from collections.abc import Callable, Iterable
from contextlib import redirect_stdout
from dataclasses import replace
from functools import partial
from typing import Any, TypeAlias

from gameboard import Cell, InputError
from gameboard.errors import quoted
from gameboard.words import counted
from heatmap.adviser import STRATEGIES
from heatmap.game import Position
from heatmap.play.habits import Habit, Layout, hide_fleets, read_ships

Bot: TypeAlias = Callable[..., object]
"""From a position to a square. In Salvo, from a position and a number of shots to so many squares."""
Hider: TypeAlias = str | Bot
"""A habit, a `module:function`, or a function from the empty board and a seed to the squares of each ship."""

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


def checked_hider(hider: object) -> Hider:
    """Raises `InputError` unless it is a `Hider`. A function is wrapped, since it may have no hash."""
    if callable(hider):
        return partial(hider)
    if not isinstance(hider, str) or not (hider in list(Habit) or _BOT_NAME.fullmatch(hider)):
        raise InputError(
            f"The way of hiding must be {', '.join(Habit)}, "
            f"or your own as module:function, not {quoted(hider)}."
        )
    return hider


def hidden_by(hider: Hider, board: Position, count: int, seed: int | None) -> list[Layout]:
    """One hider's fleets, game after game. Raises `InputError` if it fails, or a seed does not repeat it."""
    if isinstance(hider, str) and hider in list(Habit):
        return hide_fleets(board, count, seed, hider)
    hide, dice = hider if callable(hider) else load_bot(hider), random.Random(seed)
    seeds = [dice.getrandbits(32) for _ in range(count)]
    *fleets, again = (_ask_for_fleet(hide, board, own) for own in (*seeds, seeds[0]))
    if again != fleets[0]:  # Each player's process draws the fleets anew, and they must all get the same.
        raise InputError("The hider gave two fleets for one seed. Let it choose by the seed, or by `random`.")
    return fleets


def _ask_for_fleet(hide: Bot, board: Position, seed: int) -> Layout:
    state = random.getstate()
    random.seed(seed)
    try:
        ships = read_ships(hide(shown_to_bot(board), seed), board, board.grid.called)
        return replace(board, gap=board.strictest_gap).layout_of(ships)
    except (Exception, SystemExit) as error:
        raise InputError(f"The hider failed. {cause_of(error)}") from error
    finally:
        random.setstate(state)


def cause_of(error: BaseException) -> str:
    return str(error) if isinstance(error, InputError) else f"{type(error).__name__}: {error}"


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
