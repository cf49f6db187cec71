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
from fleetfinder.web.desk import Desk
from fleetfinder.web.view import Action, Button, Event, Notice, index_of
from gameboard import Cell, InputError, Placement
from gameboard.errors import quoted, whole_number
from gameboard.words import capitalised
from heatmap.game import Game, Outcome, Shot
from heatmap.game.wrecks import Wreck, sunk_ships

QUESTION = "question"
"""The run that a sinking and the answers about it share, so that one undo takes back all of it."""

_MOST_CHOICES = 12


def toggle(desk: Desk[Game], event: Event) -> None:
    """Sink a ship within the hits so far, or refloat it."""
    game, ship = desk.document, _ship(desk, event.value)
    desk.end_run()
    if wreck := sunk_ships(game.position, wrecks_of(game)).get(ship):
        desk.edit(_refloated(game, wreck))
        return
    bounded = game.marking_sunk(ship, len(game.shots))
    # Other sinkings may be still to come, so whether its hits are there is judged as if they were silent.
    hits_are_there = (
        game.placements_on_hits(ship)
        and quick_odds(replace(bounded.position, sinkings_announced=False)).status != "impossible"
    )
    desk.edit(bounded if hits_are_there else game.marking_sunk(ship, None), QUESTION)
    _ask_where(desk, ship)


def ask_which_ship(desk: Desk[Game], cell: Cell) -> None:
    """Ask which ship a hit is part of, or which one it sank. Ships too long for the hits there come last."""
    game, shot = desk.document, desk.document.shot_at(cell)
    if not shot or not shot.is_hit:
        raise InputError("Only a hit can be part of a ship. Select one first.")
    name, place = game.rules.naming.square(cell), index_of(desk.grid, cell)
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
    buttons = {ship: Button(label, Action("tie", f"{place} {ship}")) for ship, label in labels.items()}
    choices = (
        *(buttons[ship] for ship in likely),
        Button("Not told", Action("tie", str(place))),
        *(replace(button, style="unlikely") for ship, button in buttons.items() if ship not in likely),
    )
    desk.notice = Notice(title, choices=choices, outlines={"changed": desk.grid.bit(cell)})


def _sinkable(game: Game, shot: Shot) -> dict[int, str]:
    """One ship of each group that this shot could be said to have sunk."""
    groups = (
        [s for s in group if s == shot.ship or not game.is_sunk(s)] for group in ship_groups(game.rules)
    )
    return {ships[0]: ship_label(game.rules, ships[0]) for ships in groups if ships}


def tie(desk: Desk[Game], event: Event) -> None:
    """The answer to `ask_which_ship`: a square's number, then the ship's unless it is not known."""
    place, *named = _numbers(event, 1, 2)
    cells = desk.grid.cells()
    cell = cells[whole_number(place, "A square's number", 0, len(cells) - 1)]
    ship = _ship(desk, named[0]) if named else None
    desk.edit(desk.document.with_owner(cell, ship), QUESTION)
    if ship is not None and desk.document.sinking_of(ship) == desk.document.shot_at(cell):
        _ask_where(desk, ship)


def _ask_where(desk: Desk[Game], ship: int) -> None:
    game = desk.document
    [wreck] = [wreck for wreck in wrecks_of(game) if wreck.ship == ship]
    if len(wreck.placements) < 2 or quick_odds(game.position).status == "impossible":
        return
    last = game.position.hits[-1]
    at_last_hit = [placement for placement in wreck.placements if last in placement.cells]
    choices = [_placement_button(desk, ship, placement) for placement in (*at_last_hit, *wreck.placements)]
    choices = list(dict.fromkeys(choices))[:_MOST_CHOICES]
    if at_last_hit and not wreck.sinking and not game.copying:
        points_at = (index_of(desk.grid, last),)
        choices.insert(
            0, Button("The last hit sank it", Action("last-hit", ship), "main", points_at=points_at)
        )
    title = f"Where does the {ship_name(game.rules, ship)} lie?"
    desk.notice = Notice(title, choices=(*choices, Button("Skip", Action("dismiss"))))


def last_hit(desk: Desk[Game], event: Event) -> None:
    ship, hits = _ship(desk, event.value), desk.document.position.hits
    if not hits:
        raise InputError("There is no hit yet.")
    desk.edit(desk.document.sinking(hits[-1], ship), QUESTION)
    _ask_where(desk, ship)


def place(desk: Desk[Game], event: Event) -> None:
    """Put a wreck on a placement: the ship's number, then the placement's."""
    number, index = _numbers(event, 2, 2)
    ship, game = _ship(desk, number), desk.document
    placements = game.rules.placements(ship)
    placement = placements[whole_number(index, "A placement's number", 0, len(placements) - 1)]
    if placement.squares & ~game.hit_squares():
        raise InputError(f"{placement_name(game.rules, placement)} is not all hits.")
    game = game.without_owner(ship)
    if not any(wreck.ship == ship and placement in wreck.placements for wreck in wrecks_of(game)):
        game = game.marking_sunk(ship, len(game.shots))
    for cell in placement.cells:
        game = game.with_owner(cell, ship)
    desk.edit(game, QUESTION)


def offer_wreck(desk: Desk[Game], cell: Cell) -> None:
    """After a tap on a wreck: move it, name it or refloat it."""
    game = desk.document
    wreck = next((wreck for wreck in wrecks_of(game) if wreck.squares & desk.grid.bit(cell)), None)
    if not wreck or not wreck.placement:
        return
    desk.end_run()
    if wreck.ship is None:
        name, choices = f"{wreck.placement.length}-long ship", []
    else:
        name = ship_name(game.rules, wreck.ship)
        loose = game.without_owner(wreck.ship).marking_sunk(wreck.ship, None)
        [free] = [other for other in wrecks_of(loose) if other.ship == wreck.ship]
        elsewhere = [placement for placement in free.placements if placement != wreck.placement][
            :_MOST_CHOICES
        ]
        choices = [_placement_button(desk, wreck.ship, placement, "Move to ") for placement in elsewhere]
    desk.notice = Notice(
        f"{capitalised(name)}, sunk at {placement_name(game.rules, wreck.placement)}",
        choices=(*choices, Button("Un-sink", Action("refloat")), Button("Close", Action("dismiss"))),
        outlines={"changed": wreck.squares},
    )
    desk.scratch["wreck"] = wreck


def refloat(desk: Desk[Game], _event: Event) -> None:
    wreck = desk.scratch.pop("wreck", None)
    if wreck in wrecks_of(desk.document):
        assert isinstance(wreck, Wreck)
        desk.edit(_refloated(desk.document, wreck))


def _refloated(game: Game, wreck: Wreck) -> Game:
    """An unnamed sinking on the same placement goes too, since it would sink the ship again."""
    for cell, outcome, ship in game.shots:
        on_wreck = cell == wreck.sinking or game.rules.grid.bit(cell) & wreck.squares
        if outcome is Outcome.SUNK and ship is None and on_wreck:
            game = game.recording(Shot(cell, Outcome.HIT))
    return game if wreck.ship is None else game.refloating(wreck.ship)


def _placement_button(desk: Desk[Game], ship: int, placement: Placement, verb: str = "") -> Button:
    number = desk.document.rules.placements(ship).index(placement)
    points_at = tuple(index_of(desk.grid, cell) for cell in placement.cells)
    label = verb + placement_name(desk.document.rules, placement)
    return Button(label, Action("place", f"{ship} {number}"), points_at=points_at)


def _ship(desk: Desk[Game], value: object) -> int:
    return whole_number(value, "A ship's number", 0, len(desk.document.rules.fleet) - 1)


def _numbers(event: Event, fewest: int, most: int) -> list[int]:
    words = str(event.value).split()
    if not fewest <= len(words) <= most or not all(word.isdecimal() and len(word) < 6 for word in words):
        raise InputError(f"The browser sent a choice that makes no sense: {quoted(event.value)}.")
    return [int(word) for word in words]
