"""The volley in hand: the player's own if they have touched it, and otherwise the advised one."""

import json
import zlib
from dataclasses import replace

from fleetfinder.page.battleship.analysis import position_of, volley_advice
from fleetfinder.page.battleship.state import GameState, VolleyDraft, side_of


def empty_draft(state: GameState) -> VolleyDraft:
    """An edit that changes no odds, such as new lettering, keeps the aim: it may have been fired already."""
    side = side_of(state)
    grounds = (position_of(side).to_json(), side.volleys, side.shots_in_a_volley, side.rules.salvo)
    return VolleyDraft(zlib.crc32(json.dumps(grounds).encode()), len(side.volleys))


def held_draft(state: GameState) -> VolleyDraft | None:
    """The draft that was made for the game as it stands, if there is one."""
    draft, empty = state.settings.draft, empty_draft(state)
    if not draft or draft.about != empty.about or not 0 <= draft.turn <= empty.turn:
        return None
    ships = range(len(state.document.rules.fleet))
    is_sound = all(cell in state.grid for cell in draft.squares) and all(
        ship in ships for ship in (*draft.ships, *draft.sank)
    )
    return draft if is_sound else None


def advised_draft(state: GameState) -> VolleyDraft | None:
    """None while the advice is being worked out. It is then kept, so that it cannot change unseen."""
    advice = volley_advice(state, side_of(state).shots_in_a_volley)
    if advice is None:
        return None
    squares = tuple(advice.shots or ()) if advice.status == "ok" else ()
    state.settings.draft = replace(empty_draft(state), squares=squares, chance=advice.chance_of_any)
    return state.settings.draft
