"""What the page asks while marks are on their way. None of these says that the player is wrong."""

from fleetfinder.page.battleship.analysis import position_of, wrecks_of
from fleetfinder.page.battleship.ships import ship_label, ships_in_words
from fleetfinder.page.battleship.state import GameState, side_of
from fleetfinder.page.view import Action, Button, Notice, open_drawer
from gameboard.words import joined
from heatmap.diagnosis.sinkings import Ships, distinct_ships, fits, reading_of
from heatmap.game import Outcome, Side
from heatmap.game.wrecks import sunk_ships

_MOST_CHOICES = 6


def open_question(state: GameState) -> Notice | None:
    side = side_of(state)
    reading = reading_of(side)
    if reading.waiting:
        return _last_hit_question(side, reading.waiting[-1])
    return _which_sank(side, reading.one_of) if reading.one_of else None


def _which_sank(side: Side, options: tuple[Ships, ...]) -> Notice:
    """With many ways to choose several ships, they are asked for one at a time."""
    if len(options) > _MOST_CHOICES:
        options = tuple((ship,) for ship in sorted({ship for ships in options for ship in ships}))
    labelled = {
        joined((ship_label(side.rules, ship) for ship in ships), most=len(ships)): ships for ships in options
    }
    choices = [
        Button(label, Action("they-sank", {"ships": ships}, once=True)) for label, ships in labelled.items()
    ]
    title = "Which ships sank?" if all(len(ships) > 1 for ships in options) else "Which ship sank?"
    return Notice(title, choices=[*choices, Button("None", open_drawer("Repairs"), say="None of these")])


def _last_hit_question(side: Side, ship: int) -> Notice:
    afloat = side.refloating(ship).as_told()
    wrecks = sunk_ships(position_of(side), [one for one in wrecks_of(side) if one.ship not in side.inferred])
    others = [
        ships[0]
        for ships in distinct_ships(afloat.position, side.rules.naming)
        if ship not in ships and ships[0] not in wrecks and afloat.placements_on_hits(ships[0])
    ]
    choices = [
        Button(
            f"It was {ships_in_words(side.rules, [other])}",
            Action("they-sank", {"ships": [other], "not_ship": ship}),
        )
        for other in others
        if fits(afloat.marking_sunk(other, None))
    ]
    wanted = "answer the volley that sank" if side.rules.salvo else "mark the hits that sank"
    title = f"Now {wanted} {ships_in_words(side.rules, [ship])}"
    return Notice(title, choices=[*choices[:2], Button("It is afloat", Action("sink", {"ship": ship}))])


def half_made_hit(state: GameState) -> Notice | None:
    """A hit takes two taps, and the first makes a miss. If only the hit fits, it is likely on its way."""
    side, cell = side_of(state), state.memory.tapped
    shot = side.shot_at(cell) if cell and state.in_group(cell) else None
    if not shot or shot.is_hit or fits(side) or not fits(side.marking(shot.cell, Outcome.HIT)):
        return None
    choices = [
        Button("A hit", Action("tap", {"mark": "hit"}, shot.cell, "hit"), "main"),
        Button("A miss", Action("select", cell=shot.cell)),
    ]
    return Notice(f"Was {side.rules.naming.square(shot.cell)} a hit? Tap it again", choices=choices)
