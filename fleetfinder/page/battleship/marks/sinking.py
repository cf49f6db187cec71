"""Sinking a ship by a tap on the fleet, and asking which ship a shot hit or sank."""

from dataclasses import replace

from fleetfinder.page.battleship.analysis import may_fit, wrecks_of
from fleetfinder.page.battleship.marks.wrecks import QUESTION, ask_where, refloated
from fleetfinder.page.battleship.ships import has_name, numbered_labels, ship_groups, ship_label
from fleetfinder.page.battleship.state import GameState, edit_side, side_of
from fleetfinder.page.view import Action, Button, Notice
from gameboard import Cell, InputError
from heatmap.game import Outcome, Shot, Side
from heatmap.game.wrecks import Wreck, sunk_ships


def sink_or_refloat(state: GameState, ship: int) -> None:
    """Sink a ship within the hits so far or, if they are not there yet, within those that complete it."""
    side = side_of(state)
    ship = side.rules.check_ship(ship, "ship")
    state.end_group()
    state.selected = state.memory.tapped = None
    sunk = sunk_ships(side.position, wrecks_of(side))
    if ship in sunk:
        edit_side(state, refloated(side, sunk[ship]))
    else:
        edit_side(state, with_wrecks_bound(_sunk_besides(side, ship, sunk)), QUESTION)
        ask_where(state, ship)


def _sunk_besides(side: Side, ship: int, sunk: dict[int, Wreck]) -> Side:
    """An unnamed wreck is given to the twin that is ticked off for it, so that this ship is one more.

    But where the twins have names, and there are no hits for a second wreck, the tap names the first.
    """
    hulls, named = side.rules.hulls, side
    for twin, wreck in sunk.items():
        if wreck.ship is None and wreck.sinking and hulls[twin] == hulls[ship]:
            named = named.sinking(wreck.sinking, twin)
    one_more = named.marking_sunk(ship, None)
    if has_name(side.rules, ship) and not _hits_are_there(one_more, ship):
        return side.marking_sunk(ship, None)
    return one_more


def with_wrecks_bound(side: Side) -> Side:
    """A ship that is marked sunk lies within the hits so far, as soon as it can. Later ones are not its."""
    waiting = [] if side.copying else [sunk.ship for sunk in side.sunk_ships if sunk.within is None]
    for ship in waiting:
        if _hits_are_there(side, ship):
            side = side.marking_sunk(ship, len(side.shots))
    return side


def _hits_are_there(side: Side, ship: int) -> bool:
    """Other sinkings and their hits may be still to come, so neither is held against this one."""
    others = tuple(sunk for sunk in side.sunk_ships if sunk.within is not None or sunk.ship == ship)
    position = replace(replace(side, sunk_ships=others).position, sinkings_announced=False)
    return bool(side.placements_on_hits(ship)) and may_fit(position)


def ask_about_hit(state: GameState, cell: Cell | None = None) -> None:
    """Ask which ship this hit is part of or, if it is none, the last hit."""
    hits = [shot.cell for shot in side_of(state).shots if shot.is_hit]
    if not hits:
        raise InputError("Only a hit can be part of a ship, and there is none yet.")
    hit = next(one for one in (cell, state.memory.tapped, hits[-1]) if one and one in hits)
    state.end_group()
    ask_which_ship(state, hit)
    if state.notice and len(hits) > 1:
        earlier = Button("Another hit", Action("ask-ship", cell=hits[hits.index(hit) - 1]))
        state.notice = replace(state.notice, choices=(*state.notice.choices, earlier))


def ask_which_ship(state: GameState, cell: Cell) -> None:
    """Ask which ship a hit is part of, or which one it sank. Ships too large for the hits there come last."""
    side, shot = side_of(state), side_of(state).shot_at(cell)
    name = side.rules.naming.square(cell)
    if shot and shot.outcome is Outcome.SUNK:
        title, labels = f"Which ship sank at {name}?", _sinkable(side, shot)
        likely = [ship for ship in labels if any(cell in one.cells for one in side.placements_on_hits(ship))]
    else:
        title, labels = f"Which ship was hit at {name}?", dict(enumerate(numbered_labels(side.rules)))
        likely = [ship for ship in labels if not side.is_sunk(ship)]
    buttons = {
        ship: Button(label, Action("name-ship", {"ship": ship}, cell)) for ship, label in labels.items()
    }
    choices = (
        *(buttons[ship] for ship in likely),
        Button("Not told", Action("name-ship", cell=cell)),
        *(replace(button, style="unlikely") for ship, button in buttons.items() if ship not in likely),
    )
    state.notice = Notice(title, choices=choices, outlines={"changed": state.grid.bit(cell)})


def _sinkable(side: Side, shot: Shot) -> dict[int, str]:
    """One ship of each group that this shot could be said to have sunk. Named hits tell twins apart."""
    if side.rules.hits_named:
        labels = enumerate(numbered_labels(side.rules))
        return {ship: label for ship, label in labels if ship == shot.ship or not side.is_sunk(ship)}
    groups = (
        [s for s in group if s == shot.ship or not side.is_sunk(s)] for group in ship_groups(side.rules)
    )
    return {ships[0]: ship_label(side.rules, ships[0]) for ships in groups if ships}


def name_ship(state: GameState, cell: Cell, ship: int | None = None) -> None:
    """The answer to `ask_which_ship`. The hit that names a ship's last square sinks it."""
    side = side_of(state)
    if ship is None:
        edit_side(state, side.with_owner(cell, None), QUESTION)
        return
    side = side.with_owner(cell, side.rules.check_ship(ship, "ship"))
    owned = [shot.cell for shot in side.shots if shot.ship == ship]
    if side.rules.sinkings_announced and len(owned) == side.rules.fleet[ship] and not side.is_sunk(ship):
        side = side.sinking(owned[-1], ship)
    edit_side(state, side, QUESTION)
    if side.sinking_of(ship) == side.shot_at(cell):
        ask_where(state, ship)


def last_hit(state: GameState, ship: int) -> None:
    side = side_of(state)
    if not side.hit_squares():
        raise InputError("There is no hit yet.")
    edit_side(state, side.sinking(side.position.hits[-1], side.rules.check_ship(ship, "ship")), QUESTION)
    ask_where(state, ship)
