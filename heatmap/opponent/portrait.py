"""What has been learned of a player, in plain words and with the evidence for it.

A habit is named only if the map leans on it, and the count beside it is of ships whose place is known.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from gameboard import Gap
from gameboard.arrays import Floats
from gameboard.words import counted
from heatmap.game import Position
from heatmap.game.position_json import MOST_GAMES
from heatmap.opponent import contact
from heatmap.opponent.features import Features
from heatmap.opponent.learning import (
    Belief,
    GameEvidence,
    belief_after,
    has_same_placements,
    lesson_of,
)
from heatmap.opponent.memory import ECHOES, REPEATS, found_placements
from heatmap.opponent.person import PERSON
from heatmap.opponent.styles import Trait, styles_for
from heatmap.opponent.table import PlacementColumns, table_for

_LEANS_ON = 0.7
"""The belief from which a habit is named."""


class Portrait(NamedTuple):
    habits: list[str]
    """A sentence for each. Empty if none stands out."""
    games: int
    """How many earlier games it rests on."""
    impossible: list[int]
    """The indices of the earlier games that no fleet fits, which teach nothing."""
    heat: Floats
    """[row, column]: in how many of the games on this board a ship was found there."""
    on_this_board: int


class _Ship(NamedTuple):
    features: Features
    is_smallest: bool


def _on_edge(ship: Features) -> bool:
    return bool(ship.along_border or ship.end_on_border)


_WORDS: dict[Trait, tuple[str, Callable[[Features], bool]]] = {
    Trait.EDGE: ("Likes the edge", _on_edge),
    Trait.CORNERS: ("Likes the corners", lambda ship: bool(ship.on_corner) or ship.near_corner >= 0.5),
    Trait.SECOND_RING: ("Hides one square in from the edge", lambda ship: bool(ship.along_second_ring)),
    Trait.SMALLEST_ON_EDGE: ("Puts the smallest ship on the edge", _on_edge),
    Trait.INLAND: ("Keeps off the edge", lambda ship: not _on_edge(ship)),
    Trait.CENTRE: ("Likes the middle", lambda ship: ship.central >= 0.4),
    Trait.LEFT: ("Likes the left half", lambda ship: ship.right < 0),
    Trait.RIGHT: ("Likes the right half", lambda ship: ship.right > 0),
    Trait.TOP: ("Likes the top half", lambda ship: ship.low < 0),
    Trait.BOTTOM: ("Likes the bottom half", lambda ship: ship.low > 0),
    Trait.BOTH_SIDES: ("Likes the left and right sides", lambda ship: ship.sideward > 0),
    Trait.TOP_AND_BOTTOM: ("Likes the top and the bottom", lambda ship: ship.sideward < 0),
    Trait.FALLING_DIAGONAL: ("Likes the top left and bottom right", lambda ship: ship.diagonal > 0),
    Trait.RISING_DIAGONAL: ("Likes the top right and bottom left", lambda ship: ship.diagonal < 0),
    Trait.ACROSS: ("Lays ships across", lambda ship: ship.across > 0),
    Trait.DOWN: ("Lays ships up and down", lambda ship: ship.across < 0),
}
_ALIKE = {Trait.INLAND: Trait.CENTRE, Trait.EDGE: Trait.CORNERS}
"""The first trait holds wherever the second does, and is named only if the second is not."""


def portrait_of(position: Position) -> Portrait:
    """Of the position's opponent. Raises `CancelledError` in a job that is cancelled."""
    games = position.opponent.games if position.opponent else ()
    table, skipped = table_for(position, PERSON), max(0, len(games) - MOST_GAMES)
    lessons = {index: lesson_of(game, PERSON) for index, game in enumerate(games) if index >= skipped}
    read = [(games[index], lesson) for index, lesson in lessons.items() if lesson]
    belief = belief_after(games, table.rules, PERSON)
    same_fleet = [lesson for game, lesson in read if has_same_placements(game, position)]
    habits = [*_styles(belief, read), *_echoes(belief, same_fleet, table)]
    if position.opponent and position.opponent.learns_touch and position.gap is not Gap.CORNERS:
        habits += _contact(belief, [lesson for _, lesson in read])
    heats = [_found(game, lesson) for game, lesson in read if game.grid == position.grid]
    heat = sum(heats, np.zeros((position.grid.rows, position.grid.columns)))
    impossible = [index for index, lesson in lessons.items() if not lesson]
    return Portrait(habits, len(read), impossible, heat, len(heats))


def _styles(belief: Belief, read: Sequence[tuple[Position, GameEvidence]]) -> Iterator[str]:
    traits = styles_for(PERSON).traits

    def chance(*any_of: Trait) -> float:
        return float(belief.styles @ [not own.isdisjoint(any_of) for own in traits])

    ships = [
        _Ship(Features(*table_for(game, PERSON).features[column]), game.fleet[ship] == min(game.fleet))
        for game, lesson in read
        for ship, column in lesson.clues.located.items()
    ]
    for trait, (words, shows) in _WORDS.items():
        narrower = _ALIKE.get(trait)
        if chance(trait, narrower or trait) < _LEANS_ON or (narrower and chance(narrower) >= _LEANS_ON):
            continue
        judged = [ship.features for ship in ships if ship.is_smallest or trait is not Trait.SMALLEST_ON_EDGE]
        evidence = f"{sum(map(shows, judged))} of {counted(len(judged), 'ship')}"
        yield f"{words}: {evidence}." if judged else f"{words}, to judge by the shots."


def _echoes(belief: Belief, lessons: Sequence[GameEvidence], table: PlacementColumns) -> Iterator[str]:
    fleets = [set(lesson.clues.located.values()) for lesson in lessons]
    later, chances = counted(sum(map(len, fleets[1:])), "ship"), belief.echoes[1:]
    if chances @ (REPEATS > 0) >= _LEANS_ON:
        again = sum(len(fleet & set().union(*fleets[:game])) for game, fleet in enumerate(fleets))
        yield f"Goes back to the same places: {again} of {later} lay just where one had before."
    if chances @ [echo.squares > 0 for echo in ECHOES] >= _LEANS_ON:
        yield f"Has favourite squares, over {counted(len(fleets), 'game')}."
    if chances @ [echo.shuns_last > 0 for echo in ECHOES] >= _LEANS_ON:
        taken = [table.body[sorted(fleet)].any(axis=0) for fleet in fleets]
        clear = sum(
            not (table.body[ship] & last).any()
            for last, fleet in zip(taken, fleets[1:], strict=False)
            for ship in fleet
        )
        yield f"Keeps off the last game's squares: {clear} of {later}."


def _contact(belief: Belief, lessons: Sequence[GameEvidence]) -> Iterator[str]:
    settled = [lesson.apart for lesson in lessons if lesson.apart in (0, 1)]
    touched, games = settled.count(0), counted(len(settled), "game")
    if settled and belief.manners @ (contact.PARTS_THEM > 0) >= _LEANS_ON:
        yield (
            f"Ships touched in only {touched} of {games}." if touched else f"Ships never touched in {games}."
        )
    if settled and belief.manners @ (contact.HUDDLE > 1) >= _LEANS_ON:
        yield f"Puts ships together: they touched in {touched} of {games}."


def _found(game: Position, lesson: GameEvidence) -> Floats:
    table, grid = table_for(game, PERSON), game.grid
    heat = np.minimum(1.0, table.heat(found_placements(lesson.clues, table)))
    by_square = heat.reshape(grid.rows, grid.stride)[:, :-1]
    for cell in (*game.hits, *game.seen):
        by_square[cell] = 1
    return by_square
