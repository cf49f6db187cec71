"""The simple reasons for which the answer to a volley cannot be true."""

from collections import Counter
from collections.abc import Iterator

from gameboard.words import counted
from heatmap.diagnosis.case import Case, Reason


def named_too_often(case: Case) -> Iterator[Reason]:
    hits = Counter({ship: case.owned_by(ship).bit_count() for ship in range(len(case.fleet))})
    for number, volley in case.numbered_volleys:
        hits.update(volley.ships)
        for ship in volley.ships or ():
            if hits[ship] > case.fleet[ship]:
                text = (
                    f"The {case.ship(ship)} has {counted(case.fleet[ship], 'square')}, but by volley {number}"
                )
                yield Reason(f"{text} it was hit {hits[ship]} times.", case.grid.squares(volley.squares))


def sinking_without_hits(case: Case) -> Iterator[Reason]:
    hits, sunk = len(case.position.hits), set[int]()
    for number, volley in case.numbered_volleys:
        hits, squares = hits + volley.hits, case.grid.squares(volley.squares)
        for ship in volley.sank:
            cannot = f"Volley {number} cannot have sunk the {case.ship(ship)}"
            if ship in sunk:
                yield Reason(f"{cannot}: an earlier volley did.", squares)
            sunk.add(ship)
            if not volley.hits or (volley.ships is not None and ship not in volley.ships):
                yield Reason(f"{cannot}: it did not hit it.", squares)
            elif hits < (needed := sum(case.fleet[one] for one in sunk)):
                there = "there was 1" if hits == 1 else f"there were {hits}"
                yield Reason(f"{cannot}: that takes {needed} hits in all, and {there}.", squares)


def hits_without_room(case: Case) -> Iterator[Reason]:
    """It holds only if every ship has somewhere to lie, or the true cause is that one has not."""
    if not all(case.placements.values()):
        return
    for number, volley in case.numbered_volleys:
        squares = case.grid.squares(volley.squares)
        room, sure = (squares & case.reachable).bit_count(), squares & case.position.seen_squares
        had = f"Volley {number} had {counted(volley.hits, 'hit')}"
        if room < volley.hits:
            yield Reason(
                f"{had}, but a ship can lie on {f'only {room}' if room else 'none'} of its squares.", squares
            )
        elif sure.bit_count() > volley.hits:
            yield Reason(f"{had}, but a ship was seen at {case.named(sure)}.", squares)
