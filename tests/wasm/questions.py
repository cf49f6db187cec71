"""What is asked of the engines, natively and in a browser. Each function takes and returns plain data."""

import datetime
import warnings
from contextlib import suppress
from unittest.mock import patch

import numpy as np

import fleetfinder
from fleetfinder import compiling
from gameboard import machine
from heatmap.game import PRESETS, Position
from heatmap.play.lengths import Effort, Shooter, lengths_of

NO_HURRY = 600


def forbid_copies():
    """From now on it is an error to hand a kernel an array of the wrong type, or to overflow a scalar."""
    warnings.simplefilter("error", RuntimeWarning)


def kernels_that_no_warm_up_runs():
    from gameboard.compiled.wasm import calling

    left = {number: name for name, (number, *_) in calling._SIGNATURES.items()}
    call = calling._call
    with patch.object(calling, "_call", lambda number, *rest: (left.pop(number, 0), call(number, *rest))[1]):
        for part in compiling.PARTS:
            compiling.warm_up(part)
    return list(left.values())


def ask(name, subject, options):
    return getattr(fleetfinder, name)(subject, **{"seconds": NO_HURRY} | options)


def play(rules, fleets, strategy):
    [game] = fleetfinder.arena(strategy, games=1, seed=5, rules=rules, fleets=fleets)
    return game["link"]


def misses_in_playouts(preset, position, strategy):
    """By game."""
    rules = PRESETS[preset]
    shooter = Shooter(rules, Position.from_json(position), strategy, volley=3 if rules.salvo else 1)
    return lengths_of(shooter, 1, Effort(games=100)).misses[:, -1].tolist()


def daily(kind, day):
    return list(fleetfinder.generate(kind, daily=datetime.date.fromisoformat(day), seconds=NO_HURRY))


def ask_within(search_bytes, name, subject, options):
    with patch.object(machine, "search_bytes", search_bytes):
        return ask(name, subject, options)


def ask_in_a_full_heap(megabytes_left, name, subject, options):
    ballast = []
    with suppress(MemoryError):
        while True:
            ballast.append(np.empty(10**6, np.uint8))
    del ballast[-megabytes_left:]
    return ask(name, subject, options)
