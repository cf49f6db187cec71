"""Opening an entry that the browser stored, in any version of its format."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from fleetfinder.page.actions import perform
from fleetfinder.page.history import History, Moment
from fleetfinder.page.saved import Saved
from fleetfinder.page.state import AnyState, PageSpec
from fleetfinder.page.values import as_json, checked
from fleetfinder.stored.versions import reader_for
from gameboard import InputError
from gameboard.errors import listed, whole_number
from gameboard.text import parse_json


def restore(state: AnyState, entry: Mapping[str, object]) -> None:
    """Raises `InputError`, and then leaves the page as it was."""
    spec, kept = state.spec, _state_of(entry)
    history, version = history_of(spec, entry), kept.get("version")
    settings = kept.get("preferences" if version == 1 else "settings")
    document = spec.from_json(parse_json(history.present.document))
    state.enter(checked(str, entry.get("id")), history, document, _settings(spec, settings))
    if version == 1:
        _mark_unanswered(state, kept.get("queue", []))


def history_of(spec: PageSpec[Any, Any, Any], entry: Mapping[str, object]) -> History:
    kept, readers = _state_of(entry), {1: _history_of_version_1, 2: _history_of_version_2}
    return reader_for(kept.get("version"), "It", readers)(spec, kept)


def _state_of(entry: Mapping[str, object]) -> Mapping[str, object]:
    if not isinstance(kept := entry.get("state"), Mapping):
        raise InputError("It is damaged.")
    return kept


def shelve(state: AnyState, changed: object, removed: object) -> None:
    """Follow the browser's list: an entry that `changed` is its id, key, starting time and link."""
    for entry in checked(list[str], removed):
        state.shelf.pop(entry, None)
    for entry, key, started, link in checked(list[tuple[str, str, float, str]], changed):
        state.shelf[entry] = Saved(entry, key, started, link, state.spec.opened)


def _settings(spec: PageSpec[Any, Any, Any], kept: object) -> object:
    """A setting that this release does not have, or not with that value, keeps its default."""
    settings = spec.settings()
    for name, value in kept.items() if isinstance(kept, Mapping) else ():
        with suppress(InputError):
            setattr(settings, name, getattr(checked(spec.settings, {name: value}), name))
    return settings


def _history_of_version_2(_spec: PageSpec[Any, Any, Any], kept: Mapping[str, object]) -> History:
    return History.from_json(kept.get("moments"), kept.get("at"))


def _history_of_version_1(spec: PageSpec[Any, Any, Any], kept: Mapping[str, object]) -> History:
    """Version 1 kept a link and a cause for each moment."""
    preferences, moments = kept.get("preferences"), []
    for link, cause in checked(list[tuple[str, str]], kept.get("entries")):
        document, note = spec.from_version_1(
            spec.opened(link), cause, preferences if isinstance(preferences, Mapping) else {}
        )
        moments.append(Moment.of(spec.to_json(document), as_json(note)))
    return History(tuple(moments), whole_number(kept.get("at"), "Its place", 0, len(moments) - 1))


def _mark_unanswered(state: AnyState, queue: object) -> None:
    """Make the marks that version 1 was showing on the board while its server was away."""
    cells = state.grid.cells()
    for event in listed(queue, "Its queue"):
        if isinstance(event, Mapping) and event.get("paints") is not None and event.get("cell") is not None:
            cell = cells[whole_number(event["cell"], "A square's number", 0, len(cells) - 1)]
            perform(state, "put", {"mark": event["paints"]}, list(cell))
