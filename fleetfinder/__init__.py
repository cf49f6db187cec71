"""True odds for Battleship, and explained solutions for Battleship solitaire and Nurikabe.

The names exported here are the whole public API. The functions take and return plain data, of the
same shape as the JSON of the commands, and raise `InputError` for bad input.

>>> import fleetfinder
>>> fleetfinder.solve("nurikabe/5/5/i4h1i5n4k")["solution"]
['###..', '#.#..', '.####', '..#..', '..#..']
"""

from typing import TYPE_CHECKING

from fleetfinder import shadowing

if TYPE_CHECKING:
    from fleetfinder.api import (
        GenerationError,
        InputError,
        InputWarning,
        Referee,
        advise,
        arena,
        convert,
        explain,
        generate,
        heatmap,
        layouts,
        presets,
        race,
        sheets,
        ship_odds,
        solve,
    )

__all__ = [
    "GenerationError",
    "InputError",
    "InputWarning",
    "Referee",
    "advise",
    "arena",
    "convert",
    "explain",
    "generate",
    "heatmap",
    "layouts",
    "presets",
    "race",
    "sheets",
    "ship_odds",
    "solve",
]


def __getattr__(name: str) -> object:
    """The API loads on first use, so that the command takes over Ctrl-C before any slow import."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    shadowing.check_packages()
    from fleetfinder import api

    return getattr(api, name)


def __dir__() -> list[str]:
    return __all__
