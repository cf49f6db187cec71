"""Our packages have everyday names, so a user's own `heatmap.py` can hide one. This says so."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

_PACKAGES = ("gameboard", "heatmap", "solitaire")


@cache
def check_packages() -> None:
    """Raises `ImportError` if Python would import something else in place of one of our packages."""
    beside_us = Path(__file__).resolve().parents[1]
    for name in _PACKAGES:
        found = find_spec(name)
        if found is None or found.origin is None:
            continue
        source = Path(found.origin).resolve()
        if source.parent != beside_us / name:
            culprit = source.parent if found.submodule_search_locations else source
            raise ImportError(
                f"{culprit} hides Fleetfinder's own package '{name}'. Rename it, for example to "
                f"my_{culprit.name}.",
                name=name,
            )
