"""The review of a game: each shot against the best on offer, and skill apart from luck."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from fleetfinder.page.battleship.analysis import quick_odds, wrecks_of
from fleetfinder.page.battleship.looking import paged, shown
from fleetfinder.page.battleship.squares import chances, marks, with_hulls
from fleetfinder.page.battleship.state import GameState, side_of
from fleetfinder.page.view import Action, Button, Cursor, Progress, Row, Section, Square, Table, View, look_at
from fleetfinder.stored.games import Game
from gameboard import Cell, InputError
from gameboard.errors import whole_number
from gameboard.words import counted, percent
from heatmap.adviser.review import Aim, Move, Review, review
from heatmap.game import Side

_SECONDS = 20
_GLANCE_SECONDS = 0.1


def review_of(side: Side) -> Review:
    """Shots that were copied in have no order, so the review starts after them."""
    if side.copying or not (turns := _turns(side)):
        raise InputError("There is nothing to review yet. A review needs shots that were entered in order.")
    return review([(before.position, aim, hits) for before, aim, hits in turns], side.position, _SECONDS)


def _turns(side: Side) -> list[tuple[Side, Aim, int]]:
    """For each shot and then each volley: the game before it, where it was aimed, and its hits."""
    shots = list(enumerate(side.shots))[side.copied :]
    return [
        *((side.after_moves(n), shot.cell, int(shot.is_hit)) for n, shot in shots),
        *(
            (side.after_moves(len(side.shots) + n), volley.squares, volley.hits)
            for n, volley in enumerate(side.volleys)
        ),
    ]


def sections(state: GameState) -> list[Section]:
    side = side_of(state)
    found = state.jobs.when_ready("review", side, partial(review_of, side), _GLANCE_SECONDS)
    if not found:
        return [Section(progress=Progress("Going over every shot…"))]
    skill = "–" if found.skill is None else f"{found.skill:.0%}"
    return [
        Section(f"Skill {skill}, luck {found.luck:+.1f} hits", _explanation(side, found)),
        Section(text="Press a row to see the board as it stood.", table=_table(state, found)),
        Section(chart=_layouts_left(side, found)),
    ]


def _explanation(side: Side, found: Review) -> str:
    sentences = [
        "Skill is the odds that you took, as a share of the best on offer.",
        "Luck is the hits that you made, less the hits that your odds promised.",
        f"Within {found.luck_spread:.1f} either way is an ordinary game.",
    ]
    if unjudged := sum(move.probability is None for move in found.moves):
        turns = counted(unjudged, _turn_word(side).lower())
        sentences.append(f"Left out: {turns} at which no fleet fitted, or time ran out.")
    elif not all(move.exact for move in found.moves):
        sentences.append("Some of these figures are estimates. The table marks them with ≈.")
    if side.opponent:
        sentences.append("The odds are those of the model of your opponent, as it stood at each shot.")
    return " ".join(sentences)


def _turn_word(side: Side) -> str:
    return "Turn" if side.volleys else "Shot"


def _layouts_left(side: Side, found: Review) -> dict[str, object]:
    counts = [*(move.layouts for move in found.moves), found.layouts_left]
    trace = {
        "x": list(range(side.copied, side.copied + len(counts))),
        "y": [float(count) if count else None for count in counts],
        "mode": "lines+markers",
        "hovertemplate": "After %{x}: %{y:,.0f}<extra></extra>",
    }
    layout = {
        "xaxis": {"title": {"text": f"{_turn_word(side)}s taken"}},
        "yaxis": {"type": "log", "title": {"text": "Layouts left"}},
    }
    return {"data": [trace], "layout": layout}


def _table(state: GameState, found: Review) -> Table:
    side, rows = side_of(state), []
    for turn, move in enumerate(found.moves):
        if side.volleys:
            verdict = [str(move.hit), *_hits_in_words(move)]
        else:
            verdict = ["hit" if move.hit else "miss", *_odds_in_words(side, move)]
        cells = [str(side.copied + turn + 1), _names(side, move.volley or move.shot), *verdict]
        rows.append(Row(cells, look_at("turn", turn=turn), state.cursor == Cursor("turn", {"turn": turn})))
    if side.volleys:
        return Table(["Turn", "Squares", "Hits", "Expected", "Most on offer"], rows)
    return Table(["Shot", "Square", "Result", "Its odds", "Best on offer"], rows)


def _cells(aim: Aim) -> tuple[Cell, ...]:
    return (aim,) if isinstance(aim, Cell) else aim


def _names(side: Side, aim: Aim) -> str:
    return " ".join(map(side.rules.naming.square, _cells(aim)))


def _hits_in_words(move: Move) -> tuple[str, str]:
    if move.probability is None or move.best_probability is None:
        return "", ""
    about = "" if move.exact else "≈"
    return f"{about}{move.probability:.2f}", f"{about}{move.best_probability:.2f}"


def _odds_in_words(side: Side, move: Move) -> tuple[str, str]:
    if move.probability is None or move.best_probability is None:
        return "", ""
    taken, best = (
        f"{'' if move.exact else '≈'}{percent(chance, move.exact and chance in (0, 1))}%"
        for chance in (move.probability, move.best_probability)
    )
    if move.shot in move.best or not move.best:
        return taken, "this one"
    return taken, f"{best} at {side.rules.naming.square(move.best[0])}"


def _turn(side: Side, turn: int) -> tuple[Side, Aim, int]:
    turns = _turns(side)
    return turns[whole_number(turn, "The turn's number", 0, len(turns) - 1)]


def _turn_view(state: GameState, turn: int) -> View:
    """The board and its map as they stood before this turn, with the squares that were then fired at."""
    side = side_of(state)
    before, aim, hits = _turn(side, turn)
    odds = quick_odds(before.position)
    squares = (chances(before, odds) if odds.status == "ok" else {}) | marks(before, odds)
    squares = with_hulls(before, squares, [one.placement for one in wrecks_of(before, odds) if one.placement])
    for cell in _cells(aim):
        under = squares.get(cell, Square())
        squares[cell] = replace(under, say=f"{under.say}, your shot", style=f"{under.style} changed")
    outcome = counted(hits, "hit") if side.volleys else "hit" if hits else "miss"
    viewing = f"Before {_turn_word(side).lower()} {side.copied + turn + 1}"
    view = shown(state, viewing, squares, f"You fired at {_names(side, aim)}", outcome)
    earlier = look_at("turn", turn=turn - 1) if turn else None
    later = look_at("turn", turn=turn + 1) if turn + 1 < len(_turns(side)) else None
    return paged(
        view, earlier, later, [Button("Play on", Action("play-on", {"turn": turn}), note="in a copy")]
    )


def _play_on(state: GameState, turn: int) -> None:
    """The copy has the same fleet, so it teaches nothing about the opponent."""
    before, _, _ = _turn(side_of(state), turn)
    state.start(Game(before, rival=state.document.rival._replace(left_out=True)))


ACTIONS: dict[str, Callable[..., None]] = {"play-on": _play_on}
VIEWS: dict[str, Callable[..., View]] = {"turn": _turn_view}
