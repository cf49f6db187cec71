"""The list of a game's volleys, and the drawer in which one is corrected."""

from fleetfinder.page.battleship.ships import numbered_labels, ship_name
from fleetfinder.page.battleship.state import GameState, side_of
from fleetfinder.page.view import Action, Button, Section
from gameboard.words import counted, joined
from heatmap.game import LocatedVolley, Side, Volley

_SIZES_IN_A_ROW = 8


def sinkings_are_entered(side: Side) -> bool:
    """Where every hit is named, the sinkings follow from that."""
    implied = side.volleys and all(isinstance(one, Volley) and one.ships is not None for one in side.volleys)
    return side.rules.sinkings_announced and not side.hidden and not (implied and not side.hit_squares())


def size_can_be_set(state: GameState) -> bool:
    return not (side_of(state).is_finished or state.document.rival.computer)


def volley_list(state: GameState) -> list[Section]:
    side = side_of(state)
    chosen = side.volley_size or len(side.rules.fleet)
    rows = max(chosen, len(side.rules.fleet)) // _SIZES_IN_A_ROW + 1
    sizes = [
        Button(
            str(size),
            Action("volley-size", {"shots": size}),
            say=counted(size, "shot"),
            pressed=size == chosen,
        )
        for size in range(1, rows * _SIZES_IN_A_ROW + 1)
    ]
    sections = (
        [Section("Shots this turn", buttons=sizes, columns=_SIZES_IN_A_ROW)] if size_can_be_set(state) else []
    )
    for turn, volley in reversed(list(enumerate(side.volleys))):
        correct = Button(
            f"Correct volley {turn + 1}", Action("show-volley", {"turn": turn}), points_at=volley.squares
        )
        sections.append(
            Section(f"Volley {turn + 1}", _in_words(side, volley), buttons=[] if side.hidden else [correct])
        )
    return sections


def one_volley(state: GameState) -> list[Section]:
    side, turn = side_of(state), state.memory.volley
    if turn >= len(side.volleys):
        return [Section(text="There is no such volley.")]
    volley, which = side.volleys[turn], {"turn": turn}
    buttons = [
        Button("Change squares or answer", Action("correct-volley", which), points_at=volley.squares),
        Button("Remove it", Action("remove-volley", which)),
    ]
    sections = [Section(f"Volley {turn + 1}", _in_words(side, volley), buttons=buttons)]
    if volley.hits and sinkings_are_entered(side):
        ships = [
            Button(label, Action("volley-sank", {"ship": ship, **which}), pressed=ship in volley.sank)
            for ship, label in enumerate(numbered_labels(side.rules))
        ]
        sections.append(Section("It sank", buttons=ships, stays=True))
    return sections


def _in_words(side: Side, volley: Volley | LocatedVolley) -> str:
    return f"{', '.join(map(side.rules.naming.square, volley.squares))}: {answer_in_words(side, volley)}"


def answer_in_words(side: Side, volley: Volley | LocatedVolley) -> str:
    square, most = side.rules.naming.square, len(volley.squares)
    answer = counted(volley.hits, "hit") if volley.hits else "no hit"
    if isinstance(volley, LocatedVolley) and volley.struck:
        answer += f", at {joined(map(square, volley.struck), most=most)}"
    elif isinstance(volley, Volley) and volley.ships:
        answer += f", on {_ships(side, volley.ships)}"
    sank = f" It sank {_ships(side, volley.sank)}." if volley.sank else ""
    return f"{answer}.{sank}"


def _ships(side: Side, ships: tuple[int, ...]) -> str:
    times = {ship: f" ×{ships.count(ship)}" * (ships.count(ship) > 1) for ship in ships}
    return joined((f"the {ship_name(side.rules, ship)}{times[ship]}" for ship in times), most=len(ships))
