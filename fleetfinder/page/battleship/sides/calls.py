"""Their shots at my fleet, where the page knows it. The referee answers, and I am told what to say."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

from fleetfinder.page.battleship.salvo import actions as salvo
from fleetfinder.page.battleship.salvo.draft import held_draft
from fleetfinder.page.battleship.ships import ship_name
from fleetfinder.page.battleship.state import GameState, in_hand, side_of
from fleetfinder.page.view import Action, Button, Notice
from gameboard import Cell, InputError
from gameboard.words import counted, joined
from heatmap.game import LocatedVolley, Outcome, Player, Rules, Shot, Side, Volley
from heatmap.play.habits import Layout
from heatmap.play.referee import Answer, answer_turn


def is_answering(state: GameState) -> bool:
    """Whether the board in hand is my own, with my fleet on it."""
    return in_hand(state) is Player.THEM and bool(state.document.my_fleet)


def fired_at(side: Side, cells: Sequence[Cell]) -> Side:
    """One more move, answered from the side's hidden fleet."""
    answer = answer_turn(side.rules, side.hidden, side.position, cells)
    return side.recording(answer) if isinstance(answer, Shot) else side.with_volley(len(side.volleys), answer)


def answers_in(side: Side) -> list[Answer]:
    return [*side.shots, *side.volleys]


def squares_of(answer: Answer) -> tuple[Cell, ...]:
    return (answer.cell,) if isinstance(answer, Shot) else answer.squares


def call(state: GameState, cell: Cell) -> None:
    """A tap on my own board."""
    game, side = state.document, side_of(state)
    earlier = next((answer for answer in answers_in(side) if cell in squares_of(answer)), None)
    if game.rival.computer or game.is_finished:
        return
    if earlier:
        state.notice = _called_before(side.rules, cell, earlier)
    elif side.rules.salvo:
        salvo.touch(state, cell)
    else:
        _answer(state, [cell])


def _answer_volley(state: GameState) -> None:
    if is_answering(state) and (draft := held_draft(state)) and draft.squares:
        _answer(state, draft.squares)
        state.settings.draft = None


def _answer(state: GameState, cells: Sequence[Cell]) -> None:
    side = fired_at(side_of(state), cells)
    state.edit(state.document.with_side(Player.THEM, side))
    state.selected = None
    if not state.document.is_finished:
        take_back = Button("Take back", Action("undo", once=True))
        state.notice = Notice(
            what_to_say(side.rules, answers_in(side)[-1]), choices=[take_back], tone="speech"
        )


def what_to_say(rules: Rules, answer: Answer) -> str:
    about = f"{rules.naming.square(answer.cell)}: say" if isinstance(answer, Shot) else "Say"
    return f"{about} “{_spoken(rules, answer)}”"


def _spoken(rules: Rules, answer: Answer) -> str:
    if isinstance(answer, Shot):
        return _spoken_of_shot(rules, answer)
    sunk = joined((f"my {ship_name(rules, ship)}" for ship in answer.sank), most=len(rules.fleet))
    return _spoken_of_hits(rules, answer) + f". You sank {sunk}" * bool(sunk)


def _spoken_of_shot(rules: Rules, shot: Shot) -> str:
    if not shot.is_hit:
        return "Miss"
    if shot.ship is None:
        return "Hit and sunk" if shot.outcome is Outcome.SUNK else "Hit"
    name = ship_name(rules, shot.ship)
    return f"Hit. You sank my {name}" if shot.outcome is Outcome.SUNK else f"Hit on my {name}"


def _spoken_of_hits(rules: Rules, volley: Volley | LocatedVolley) -> str:
    if not volley.hits:
        return "All missed"
    if isinstance(volley, LocatedVolley):
        where = joined(map(rules.naming.square, volley.struck), most=volley.hits)
        return f"{'Hit' if volley.hits == 1 else 'Hits'} at {where}"
    times = Counter(volley.ships or ())
    by_ship = (f"{counted(hits, 'hit')} on my {ship_name(rules, ship)}" for ship, hits in times.items())
    return joined(by_ship, most=volley.hits) or counted(volley.hits, "hit")


def _called_before(rules: Rules, cell: Cell, answer: Answer) -> Notice:
    move = "shot" if isinstance(answer, Shot) else "volley"
    return Notice(
        f"They have called {rules.naming.square(cell)} before",
        f"The answer was “{_spoken(rules, answer)}”.",
        [Button(f"Remove that {move}", Action("remove-call", cell=cell, once=True))],
        outlines={"changed": rules.grid.squares(squares_of(answer))},
    )


def _remove_call(state: GameState, cell: Cell) -> None:
    """Take back a move that was never made. A later one may then no longer be the one that sank a ship."""
    game, side = state.document, state.document.side(Player.THEM)
    if game.my_fleet and not game.rival.computer:
        kept = [answer for answer in answers_in(side) if cell not in squares_of(answer)]
        state.edit(game.with_side(Player.THEM, _answered_afresh(side, side.hidden, kept)))
        state.memory.followed = state.document.order


def _answered_afresh(side: Side, fleet: Layout, moves: Sequence[Answer]) -> Side:
    seen = tuple(one for one in side.seen if any(one.cell in ship.cells for ship in fleet))
    fresh = replace(side.cleared(), hidden=fleet, volley_size=side.volley_size, seen=seen)
    for move in moves:
        fresh = fired_at(fresh, squares_of(move))
    return fresh


def use_fleet(state: GameState, layouts: Sequence[Layout]) -> None:
    """Take as my fleet whichever of these best agrees with the answers so far, and say where it does not."""
    game, side = state.document, state.document.side(Player.THEM)
    if game.rival.computer and side.moves:
        raise InputError("Your fleet cannot move once the computer has fired.")
    given = answers_in(side)

    def changes(fresh: Side) -> list[Answer]:
        return [new for old, new in zip(given, answers_in(fresh), strict=True) if _gist(old) != _gist(new)]

    best = min(
        (_answered_afresh(side, layout, given) for layout in layouts), key=lambda one: len(changes(one))
    )
    state.edit(game.with_side(Player.THEM, best))
    if changed := changes(best):
        names = joined(game.rules.naming.square(squares_of(answer)[0]) for answer in changed)
        where = f"the volleys with {names}" if game.rules.salvo else names
        title = f"This fleet changes {counted(len(changed), 'answer')} that you gave"
        state.notice = Notice(title, f"See {where}.", [Button("Undo", Action("undo", once=True))], "bad")


def _gist(answer: Answer) -> object:
    """What must agree. A sinking may have been entered in several ways, and a name left out."""
    return answer.is_hit if isinstance(answer, Shot) else answer._replace(sank=())


ACTIONS: dict[str, Callable[..., None]] = {"answer-volley": _answer_volley, "remove-call": _remove_call}
