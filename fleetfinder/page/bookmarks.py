"""Telling the player's own bookmark from a link that someone sent.

A bookmark holds the board as it stood, and the player has gone on since. So a link that leads to a saved
entry resumes that entry, and any other starts one. Documents are compared, never their text, since a link
and a history may come from different releases.
"""

from collections.abc import Mapping
from contextlib import suppress

from fleetfinder.page.restore import history_of
from fleetfinder.page.state import AnyState
from fleetfinder.page.values import checked
from fleetfinder.page.view import Action, Button, Notice
from gameboard import InputError
from gameboard.text import parse_json


def follow(state: AnyState, link: str, named: object, recent: object) -> None:
    """`named` is the id that stood in the address, and `recent` holds the entries played last."""
    document = state.spec.opened(link)
    if document == state.spec.opening() and state.id in state.shelf:
        return  # A bookmark of the first screen is the plain address.
    owner = _owner(state, document, named, checked(list[Mapping[str, object]], recent))
    if owner is None:
        state.start(document)
    elif owner == state.id:
        tell_if_moved_on(state, link)
    else:
        state.resume(owner)


def tell_if_moved_on(state: AnyState, link: str) -> None:
    if not state.spec.stands_for(state.spec.opened(link), state.document):
        copy = Button("Open the link as a copy", Action("open-link", {"link": link}))
        state.notice = Notice("As you last left it", "You have played on since that link was made.", [copy])


def _owner(
    state: AnyState, document: object, named: object, recent: list[Mapping[str, object]]
) -> str | None:
    """The id of the entry that has shown this board. Many begin with an empty one, so that is the latest."""
    if isinstance(named, str) and named in state.shelf and not state.spec.summary(document).blank:
        return named
    for entry in recent:
        if _has_shown(state, entry, document):
            return checked(str, entry.get("id")) or None
    owners = (saved.id for saved in state.shelf.values() if state.spec.stands_for(document, saved.document))
    return next(owners, None)


def _has_shown(state: AnyState, entry: Mapping[str, object], document: object) -> bool:
    with suppress(InputError):
        moments = history_of(state.spec, entry).moments
        shown = (state.spec.from_json(parse_json(moment.document)) for moment in moments)
        return any(state.spec.stands_for(document, one) for one in shown)
    return False
