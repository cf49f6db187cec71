"""Sinking a ship by a tap on the fleet, and asking which ship a shot hit or sank."""

from collections.abc import Hashable
from dataclasses import replace

from fleetfinder.page.battleship.analysis import position_of, wrecks_of
from fleetfinder.page.battleship.marks.wrecks import QUESTION, ask_where, refloated
from fleetfinder.page.battleship.ships import (
    has_name,
    numbered_labels,
    ship_groups,
    ship_label,
    ships_in_words,
)
from fleetfinder.page.battleship.state import GameState, edit_side, side_of
from fleetfinder.page.view import Action, Button, Notice
from gameboard import Cell, InputError
from heatmap.diagnosis.sinkings import fits, settled
from heatmap.game import Outcome, Shot, Side
from heatmap.game.wrecks import Wreck, sunk_ships


def sink_or_refloat(state: GameState, ship: int) -> None:
    """A tap on the fleet. Just after the page has sunk that ship itself, the player is saying the same."""
    side = side_of(state)
    ship = side.rules.check_ship(ship, "ship")
    last_shot = side.shots[-1].cell if side.shots and state.in_group(QUESTION) else None
    state.end_group()
    state.selected = state.memory.tapped = None
    sunk = sunk_ships(position_of(side), wrecks_of(side))
    if ship in sunk and last_shot and sunk[ship].sinking == last_shot:
        state.notice = Notice("That ship is sunk", "Tap it again to refloat it.")
    elif (same := _just_inferred(side, ship)) is not None:
        edit_side(state, side.marking_sunk(same, None))
    elif ship in side.inferred:
        text = "If it is afloat, one of the marks on it or beside it is wrong. Tap that square."
        outlines = {"changed": sunk[ship].squares}
        state.notice = Notice("The marks show that it is sunk", text, outlines=outlines)
    elif ship in sunk:
        edit_side(state, refloated(side, sunk[ship]))
    elif side.is_sunk(ship):
        edit_side(state, side.refloating(ship))
    else:
        edit_side(state, _sunk_besides(side.with_inferred_as_told(), ship, sunk), QUESTION)
        ask_where(state, ship)


def _just_inferred(side: Side, ship: int) -> int | None:
    """This ship, or one like it, if the last move showed that it is sunk."""
    if not side.inferred or (side.is_sunk(ship) and ship not in side.inferred):
        return None
    earlier = (
        side.inferred if side.copied == side.moves else settled(side.after_moves(side.moves - 1)).inferred
    )
    [twins] = [group for group in ship_groups(side.rules) if ship in group]
    new = [twin for twin in side.inferred if twin in twins and twin not in earlier]
    return ship if ship in new else next(iter(new), None)


def _sunk_besides(side: Side, ship: int, sunk: dict[int, Wreck]) -> Side:
    """An unnamed wreck is given to the twin that is ticked off for it, so that this ship is one more.

    But where the twins have names, and there are no hits for a second wreck, the tap names the first.
    """
    hulls, named = side.rules.hulls, side
    for twin, wreck in sunk.items():
        if wreck.ship is None and wreck.sinking and hulls[twin] == hulls[ship]:
            named = named.sinking(wreck.sinking, twin)
    one_more = named.marking_sunk(ship, None)
    return side.marking_sunk(ship, None) if has_name(side.rules, ship) and not fits(one_more) else one_more


def they_sank(state: GameState, ships: tuple[int, ...], not_ship: int | None = None) -> None:
    """The answer to a question about sinkings. `not_ship` was marked sunk in their place."""
    side = side_of(state) if not_ship is None else side_of(state).refloating(not_ship)
    sunk = sunk_ships(position_of(side), wrecks_of(side))
    side = side.with_inferred_as_told()
    for ship in ships:
        side = _sunk_besides(side, side.rules.check_ship(ship, "ship"), sunk)
    state.end_group()
    state.memory.tapped = None
    edit_side(state, side, QUESTION)
    if len(ships) == 1:
        ask_where(state, ships[0])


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
    """Ask which ship a hit is part of, or which one it sank. Ships that do not fit there come last."""
    side, name = side_of(state), state.document.rules.naming.square(cell)
    shot = side.shot_at(cell)
    has_sunk = shot and shot.outcome is Outcome.SUNK
    title = f"Which ship sank at {name}?" if has_sunk else f"Which ship was hit at {name}?"
    labels, likely = _candidates(side, cell)
    buttons = {
        ship: Button(label, Action("name-ship", {"ship": ship}, cell)) for ship, label in labels.items()
    }
    choices = (
        *(buttons[ship] for ship in likely),
        Button("Not told", Action("name-ship", cell=cell)),
        *(replace(button, style="unlikely") for ship, button in buttons.items() if ship not in likely),
    )
    state.notice = Notice(title, choices=choices, outlines={"changed": state.grid.bit(cell)})


def name_or_ask(state: GameState, cell: Cell, group: Hashable = QUESTION) -> None:
    """Where only one ship can be meant, there is nothing to ask."""
    _, likely = _candidates(side_of(state), cell)
    if len(likely) == 1:
        name_ship(state, cell, likely[0], group)
        if not state.notice and not side_of(state).is_finished:
            state.notice = Notice(f"That was {ships_in_words(state.document.rules, likely)}", tone="good")
    else:
        ask_which_ship(state, cell)


def _candidates(side: Side, cell: Cell) -> tuple[dict[int, str], list[int]]:
    """The labels of the ships that this shot could be said to have struck, and those of them that fit."""
    told, shot = side.as_told(), side.shot_at(cell)
    if shot and shot.outcome is Outcome.SUNK:
        labels = _sinkable(told, shot)
    else:
        labels = dict(enumerate(numbered_labels(side.rules)))
    return labels, [ship for ship in labels if fits(told.with_owner(cell, ship))]


def _sinkable(side: Side, shot: Shot) -> dict[int, str]:
    """One ship of each group that this shot could be said to have sunk. Named hits tell twins apart."""
    if side.rules.hits_named:
        labels = enumerate(numbered_labels(side.rules))
        return {ship: label for ship, label in labels if ship == shot.ship or not side.is_sunk(ship)}
    groups = (
        [s for s in group if s == shot.ship or not side.is_sunk(s)] for group in ship_groups(side.rules)
    )
    return {ships[0]: ship_label(side.rules, ships[0]) for ships in groups if ships}


def answer_which_ship(state: GameState, cell: Cell, ship: int | None = None) -> None:
    name_ship(state, cell, ship, QUESTION)


def name_ship(state: GameState, cell: Cell, ship: int | None, group: Hashable) -> None:
    """The hit that names a ship's last square sinks it."""
    side = side_of(state)
    if ship is None:
        edit_side(state, side.with_owner(cell, None), group)
        return
    side = side.with_owner(cell, side.rules.check_ship(ship, "ship"))
    owned = [shot.cell for shot in side.shots if shot.ship == ship]
    if (
        side.rules.sinkings_announced
        and len(owned) == side.rules.fleet[ship]
        and not side.as_told().is_sunk(ship)
    ):
        side = side.sinking(owned[-1], ship)
    edit_side(state, side, group)
    if side.sinking_of(ship) == side.shot_at(cell):
        ask_where(state, ship)


def last_hit(state: GameState, ship: int) -> None:
    side = side_of(state)
    if not side.hit_squares():
        raise InputError("There is no hit yet.")
    edit_side(state, side.sinking(side.position.hits[-1], side.rules.check_ship(ship, "ship")), QUESTION)
    ask_where(state, ship)
