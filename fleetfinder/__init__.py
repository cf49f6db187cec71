"""True odds for Battleship, and explained solutions for Battleship solitaire and Nurikabe.

The names exported here are the whole public API. Each function takes and returns plain data, of the
same shape as the JSON of the command with its name, and raises `InputError` for bad input.

>>> import fleetfinder
>>> fleetfinder.solve("nurikabe/5/5/i4h1i5n4k")["solution"]
['###..', '#.#..', '.####', '..#..', '..#..']
"""

from typing import TYPE_CHECKING

from fleetfinder import shadowing

if TYPE_CHECKING:
    from fleetfinder.api import advise, convert, explain, generate, heatmap, sheets, solve
    from gameboard import InputError
    from solitaire.generation import GenerationError

__all__ = [
    "GenerationError",
    "InputError",
    "advise",
    "convert",
    "explain",
    "generate",
    "heatmap",
    "sheets",
    "solve",
]


def __getattr__(name: str) -> object:
    """The API loads on first use, so that the command takes over Ctrl-C before any slow import."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    shadowing.check_packages()
    from fleetfinder import api
    from solitaire import generation

    return getattr(generation if name == "GenerationError" else api, name)


def __dir__() -> list[str]:
    return __all__
