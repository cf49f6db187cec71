"""The slips that a player may have made in entering the answer to a volley."""

from collections.abc import Iterator

from gameboard import Cell
from gameboard.words import counted
from heatmap.diagnosis.case import Case
from heatmap.diagnosis.sinkings import distinct_ships
from heatmap.diagnosis.slips import FORGOTTEN_SINKING, WRONG_MARK, WRONG_SHIP, Slip
from heatmap.game import LocatedVolley, Volley
from heatmap.game.repair import Repair

_OFF_BY_TWO = 0.1


def volley_slips(case: Case) -> Iterator[list[Slip]]:
    """The latest volley first."""
    afloat = sorted(
        ships[0]
        for ships in distinct_ships(case.position, case.naming)
        if ships[0] not in case.position.named_sunk
    )
    for turn, volley in reversed(list(enumerate(case.volleys))):
        if isinstance(volley, LocatedVolley):
            slips = [*_flips(case, turn, volley), *_sinkings(case, turn, volley, afloat)]
        elif volley.ships is None:
            slips = [*_counts(turn, volley), *_sinkings(case, turn, volley, afloat)]
        else:
            slips = [*_named_hits(case, turn, volley), *_sinkings(case, turn, volley, afloat)]
        yield from ([slip] for slip in slips)


def _slip(
    chance: float, label: str, turn: int, volley: Volley | LocatedVolley, cell: Cell | None = None
) -> Slip:
    return Slip(chance, Repair("volley", label, cell, turn=turn, volley=volley))


def _flips(case: Case, turn: int, volley: LocatedVolley) -> Iterator[Slip]:
    for cell in volley.squares:
        struck = tuple(one for one in volley.squares if (one in volley.struck) != (one == cell))
        label = f"{case.naming.square(cell)} was a {'hit' if cell in struck else 'miss'}"
        if struck or not volley.sank:
            yield _slip(WRONG_MARK, label, turn, volley._replace(struck=struck), cell)


def _counts(turn: int, volley: Volley) -> Iterator[Slip]:
    for hits in range(len(volley.squares) + 1):
        if hits != volley.hits:
            chance = WRONG_MARK * _OFF_BY_TWO ** (abs(hits - volley.hits) - 1)
            yield _slip(
                chance, f"Volley {turn + 1} had {counted(hits, 'hit')}", turn, volley._replace(hits=hits)
            )


def _named_hits(case: Case, turn: int, volley: Volley) -> Iterator[Slip]:
    name, ships, fleet = f"Volley {turn + 1}", list(volley.ships or ()), range(len(case.fleet))

    def with_ships(named: list[int]) -> Volley:
        return volley._replace(hits=len(named), ships=tuple(sorted(named)))

    for ship in sorted(set(ships)):
        others = ships.copy()
        others.remove(ship)
        less = f"hit the {case.ship(ship)} once less" if ship in others else f"missed the {case.ship(ship)}"
        yield _slip(WRONG_SHIP, f"{name} {less}", turn, with_ships(others))
        for other in fleet:
            if other != ship:
                label = f"{name} hit the {case.ship(other)}, not the {case.ship(ship)}"
                yield _slip(WRONG_SHIP, label, turn, with_ships([*others, other]))
    for ship in fleet if len(ships) < len(volley.squares) else ():
        more = "once more" if ship in ships else "too"
        yield _slip(WRONG_SHIP, f"{name} hit the {case.ship(ship)} {more}", turn, with_ships([*ships, ship]))


def _sinkings(case: Case, turn: int, volley: Volley | LocatedVolley, afloat: list[int]) -> Iterator[Slip]:
    name = f"Volley {turn + 1}"
    for ship in afloat if volley.hits > len(volley.sank) else ():
        sank = tuple(sorted((*volley.sank, ship)))
        yield _slip(FORGOTTEN_SINKING, f"{name} sank the {case.ship(ship)}", turn, volley._replace(sank=sank))
    for ship in volley.sank:
        rest = tuple(one for one in volley.sank if one != ship)
        yield _slip(
            WRONG_SHIP, f"{name} did not sink the {case.ship(ship)}", turn, volley._replace(sank=rest)
        )
        for other in afloat:
            label = f"The {case.ship(ship)} was another ship: the {case.ship(other)}"
            yield _slip(WRONG_SHIP, label, turn, volley._replace(sank=tuple(sorted((*rest, other)))))
