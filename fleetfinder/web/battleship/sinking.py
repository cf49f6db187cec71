"""Sinking ships, and the questions that follow: which ship it was, and where its wreck lies."""

from dataclasses import replace

from fleetfinder.web.battleship.analysis import quick_odds, wrecks_of
from fleetfinder.web.battleship.ships import (
    numbered_labels,
    placement_name,
    ship_groups,
    ship_label,
    ship_name,
)
from fleetfinder.web.battleship.state import GameState
from fleetfinder.web.view import Action, Button, Notice
from gameboard import Cell, InputError, Placement
from gameboard.errors import whole_number
from gameboard.words import capitalised
from heatmap.game import Game, Outcome, Shot
from heatmap.game.wrecks import Wreck, sunk_ships

QUESTION = "question"
"""The group of edits that a sinking and the answers about it share, so that one undo takes back all of it."""

_MOST_CHOICES = 12


def toggle(state: GameState, ship: int) -> None:
    """Sink a ship within the hits so far, or refloat it."""
    game, ship = state.document, _ship(state, ship)
    state.end_group()
    state.selected = None
    if wreck := sunk_ships(game.position, wrecks_of(game)).get(ship):
        state.edit(_refloated(game, wreck))
        return
    bounded = game.marking_sunk(ship, len(game.shots))
    # Other sinkings may be still to come, so whether its hits are there is judged as if they were silent.
    hits_are_there = (
        game.placements_on_hits(ship)
        and quick_odds(replace(bounded.position, sinkings_announced=False)).status != "impossible"
    )
    state.edit(bounded if hits_are_there else game.marking_sunk(ship, None), QUESTION)
    _ask_where(state, ship)


def ask_which_ship(state: GameState, cell: Cell) -> None:
    """Ask which ship a hit is part of, or which one it sank. Ships too long for the hits there come last."""
    game, shot = state.document, state.document.shot_at(cell)
    if not shot or not shot.is_hit:
        raise InputError("Only a hit can be part of a ship. Select one first.")
    name = game.rules.naming.square(cell)
    if shot.outcome is Outcome.SUNK:
        title, labels = f"Which ship sank at {name}?", _sinkable(game, shot)
        likely = [
            ship
            for ship in labels
            if any(cell in placement.cells for placement in game.placements_on_hits(ship))
        ]
    else:
        title, labels = f"Which ship was hit at {name}?", dict(enumerate(numbered_labels(game.rules)))
        likely = list(labels)
    buttons = {ship: Button(label, Action("tie", {"ship": ship}, cell)) for ship, label in labels.items()}
    choices = (
        *(buttons[ship] for ship in likely),
        Button("Not told", Action("tie", cell=cell)),
        *(replace(button, style="unlikely") for ship, button in buttons.items() if ship not in likely),
    )
    state.notice = Notice(title, choices=choices, outlines={"changed": state.grid.bit(cell)})


def _sinkable(game: Game, shot: Shot) -> dict[int, str]:
    """One ship of each group that this shot could be said to have sunk."""
    groups = (
        [s for s in group if s == shot.ship or not game.is_sunk(s)] for group in ship_groups(game.rules)
    )
    return {ships[0]: ship_label(game.rules, ships[0]) for ships in groups if ships}


def tie(state: GameState, cell: Cell, ship: int | None = None) -> None:
    """The answer to `ask_which_ship`."""
    ship = None if ship is None else _ship(state, ship)
    state.edit(state.document.with_owner(cell, ship), QUESTION)
    if ship is not None and state.document.sinking_of(ship) == state.document.shot_at(cell):
        _ask_where(state, ship)


def _ask_where(state: GameState, ship: int) -> None:
    game = state.document
    [wreck] = [wreck for wreck in wrecks_of(game) if wreck.ship == ship]
    if len(wreck.placements) < 2 or quick_odds(game.position).status == "impossible":
        return
    last = game.position.hits[-1]
    at_last_hit = [placement for placement in wreck.placements if last in placement.cells]
    offered = list(dict.fromkeys((*at_last_hit, *wreck.placements)))[:_MOST_CHOICES]
    choices = [_placement_button(state, ship, placement) for placement in offered]
    if at_last_hit and not wreck.sinking and not game.copying:
        points_at = (last,)
        choices.insert(
            0, Button("The last hit sank it", Action("last-hit", {"ship": ship}), "main", points_at=points_at)
        )
    title = f"Where does the {ship_name(game.rules, ship)} lie?"
    state.notice = Notice(title, choices=(*choices, Button("Skip", Action("dismiss"))))


def last_hit(state: GameState, ship: int) -> None:
    ship, hits = _ship(state, ship), state.document.position.hits
    if not hits:
        raise InputError("There is no hit yet.")
    state.edit(state.document.sinking(hits[-1], ship), QUESTION)
    _ask_where(state, ship)


def place(state: GameState, ship: int, number: int) -> None:
    """Put a wreck on the placement with this number."""
    ship, game = _ship(state, ship), state.document
    placements = game.rules.placements(ship)
    placement = placements[whole_number(number, "A placement's number", 0, len(placements) - 1)]
    if placement.squares & ~game.hit_squares():
        raise InputError(f"{placement_name(game.rules, placement)} is not all hits.")
    game = game.without_owner(ship)
    if not any(wreck.ship == ship and placement in wreck.placements for wreck in wrecks_of(game)):
        game = game.marking_sunk(ship, len(game.shots))
    for cell in placement.cells:
        game = game.with_owner(cell, ship)
    state.edit(game, QUESTION)


def offer_wreck(state: GameState, cell: Cell) -> None:
    """After a tap on a wreck: move it, name it or refloat it."""
    game = state.document
    wreck = _wreck_at(game, cell)
    if not wreck or not wreck.placement:
        return
    state.end_group()
    if wreck.ship is None:
        name, choices = f"{wreck.placement.length}-long ship", []
    else:
        name = ship_name(game.rules, wreck.ship)
        loose = game.without_owner(wreck.ship).marking_sunk(wreck.ship, None)
        [free] = [other for other in wrecks_of(loose) if other.ship == wreck.ship]
        elsewhere = [placement for placement in free.placements if placement != wreck.placement][
            :_MOST_CHOICES
        ]
        choices = [_placement_button(state, wreck.ship, placement, "Move to ") for placement in elsewhere]
    state.notice = Notice(
        f"{capitalised(name)}, sunk at {placement_name(game.rules, wreck.placement)}",
        choices=(*choices, Button("Un-sink", Action("refloat", cell=cell))),
        outlines={"changed": wreck.squares},
    )


def refloat(state: GameState, cell: Cell) -> None:
    if wreck := _wreck_at(state.document, cell):
        state.edit(_refloated(state.document, wreck))


def _wreck_at(game: Game, cell: Cell) -> Wreck | None:
    return next((wreck for wreck in wrecks_of(game) if wreck.squares & game.rules.grid.bit(cell)), None)


def _refloated(game: Game, wreck: Wreck) -> Game:
    """An unnamed sinking on the same placement goes too, since it would sink the ship again."""
    for cell, outcome, ship in game.shots:
        on_wreck = cell == wreck.sinking or game.rules.grid.bit(cell) & wreck.squares
        if outcome is Outcome.SUNK and ship is None and on_wreck:
            game = game.recording(Shot(cell, Outcome.HIT))
    return game if wreck.ship is None else game.refloating(wreck.ship)


def _placement_button(state: GameState, ship: int, placement: Placement, verb: str = "") -> Button:
    number = state.document.rules.placements(ship).index(placement)
    label = verb + placement_name(state.document.rules, placement)
    return Button(label, Action("place", {"ship": ship, "number": number}), points_at=placement.cells)


def _ship(state: GameState, value: object) -> int:
    return whole_number(value, "A ship's number", 0, len(state.document.rules.fleet) - 1)
