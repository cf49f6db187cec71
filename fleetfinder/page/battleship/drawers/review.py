"""The review of a game: each shot against the best on offer, and skill apart from luck."""

from collections.abc import Callable
from dataclasses import replace

from fleetfinder.page.battleship.analysis import quick_odds, wrecks_of
from fleetfinder.page.battleship.looking import paged, shown
from fleetfinder.page.battleship.squares import chances, marks, with_hulls
from fleetfinder.page.battleship.state import GameState
from fleetfinder.page.view import Action, Button, Cursor, Progress, Row, Section, Square, Table, View, look_at
from gameboard import Cell, InputError
from gameboard.errors import whole_number
from gameboard.words import counted, percent
from heatmap.adviser.review import Aim, Move, Review, review
from heatmap.game import Game

_SECONDS = 20
_GLANCE_SECONDS = 0.1


def review_of(game: Game) -> Review:
    """Shots that were copied in have no order, so the review starts after them."""
    if game.copying or not (turns := _turns(game)):
        raise InputError("There is nothing to review yet. A review needs shots that were entered in order.")
    return review([(before.position, aim, hits) for before, aim, hits in turns], game.position, _SECONDS)


def _turns(game: Game) -> list[tuple[Game, Aim, int]]:
    """For each shot and then each volley: the game before it, where it was aimed, and its hits."""
    shots = list(enumerate(game.shots))[game.copied :]
    return [
        *((game.after(n), shot.cell, int(shot.is_hit)) for n, shot in shots),
        *((game.after_volleys(n), volley.squares, volley.hits) for n, volley in enumerate(game.volleys)),
    ]


def sections(state: GameState) -> list[Section]:
    game = state.document
    found = state.jobs.when_ready("review", game, lambda: review_of(game), _GLANCE_SECONDS)
    if not found:
        return [Section(progress=Progress("Going over every shot…"))]
    skill = "–" if found.skill is None else f"{found.skill:.0%}"
    return [
        Section(f"Skill {skill}, luck {found.luck:+.1f} hits", _explanation(game, found)),
        Section(text="Press a row to see the board as it stood.", table=_table(state, found)),
        Section(chart=_layouts_left(game, found)),
    ]


def _explanation(game: Game, found: Review) -> str:
    sentences = [
        "Skill is the odds that you took, as a share of the best on offer.",
        "Luck is the hits that you made, less the hits that your odds promised.",
        f"Within {found.luck_spread:.1f} either way is an ordinary game.",
    ]
    if unjudged := sum(move.probability is None for move in found.moves):
        turns = counted(unjudged, _turn_word(game).lower())
        sentences.append(f"Left out: {turns} at which no fleet fitted, or time ran out.")
    elif not all(move.exact for move in found.moves):
        sentences.append("Some of these figures are estimates. The table marks them with ≈.")
    if game.opponent:
        sentences.append("The odds are those of the model of your opponent, as it stood at each shot.")
    return " ".join(sentences)


def _turn_word(game: Game) -> str:
    return "Turn" if game.volleys else "Shot"


def _layouts_left(game: Game, found: Review) -> dict[str, object]:
    counts = [*(move.layouts for move in found.moves), found.layouts_left]
    trace = {
        "x": list(range(game.copied, game.copied + len(counts))),
        "y": [float(count) if count else None for count in counts],
        "mode": "lines+markers",
        "hovertemplate": "After %{x}: %{y:,.0f}<extra></extra>",
    }
    layout = {
        "xaxis": {"title": {"text": f"{_turn_word(game)}s taken"}},
        "yaxis": {"type": "log", "title": {"text": "Layouts left"}},
    }
    return {"data": [trace], "layout": layout}


def _table(state: GameState, found: Review) -> Table:
    game, rows = state.document, []
    for turn, move in enumerate(found.moves):
        if game.volleys:
            verdict = [str(move.hit), *_hits_in_words(move)]
        else:
            verdict = ["hit" if move.hit else "miss", *_odds_in_words(game, move)]
        cells = [str(game.copied + turn + 1), _names(game, move.volley or move.shot), *verdict]
        rows.append(Row(cells, look_at("turn", turn=turn), state.cursor == Cursor("turn", {"turn": turn})))
    if game.volleys:
        return Table(["Turn", "Squares", "Hits", "Expected", "Most on offer"], rows)
    return Table(["Shot", "Square", "Result", "Its odds", "Best on offer"], rows)


def _cells(aim: Aim) -> tuple[Cell, ...]:
    return (aim,) if isinstance(aim, Cell) else aim


def _names(game: Game, aim: Aim) -> str:
    return " ".join(map(game.rules.naming.square, _cells(aim)))


def _hits_in_words(move: Move) -> tuple[str, str]:
    if move.probability is None or move.best_probability is None:
        return "", ""
    about = "" if move.exact else "≈"
    return f"{about}{move.probability:.2f}", f"{about}{move.best_probability:.2f}"


def _odds_in_words(game: Game, move: Move) -> tuple[str, str]:
    if move.probability is None or move.best_probability is None:
        return "", ""
    taken, best = (
        f"{'' if move.exact else '≈'}{percent(chance, move.exact and chance in (0, 1))}%"
        for chance in (move.probability, move.best_probability)
    )
    if move.shot in move.best or not move.best:
        return taken, "this one"
    return taken, f"{best} at {game.rules.naming.square(move.best[0])}"


def _turn(game: Game, turn: int) -> tuple[Game, Aim, int]:
    turns = _turns(game)
    return turns[whole_number(turn, "The turn's number", 0, len(turns) - 1)]


def _turn_view(state: GameState, turn: int) -> View:
    """The board and its map as they stood before this turn, with the squares that were then fired at."""
    game = state.document
    before, aim, hits = _turn(game, turn)
    odds = quick_odds(before.position)
    squares = (chances(before, odds) if odds.status == "ok" else {}) | marks(before, odds)
    squares = with_hulls(before, squares, [one.placement for one in wrecks_of(before, odds) if one.placement])
    for cell in _cells(aim):
        under = squares.get(cell, Square())
        squares[cell] = replace(under, say=f"{under.say}, your shot", style=f"{under.style} changed")
    outcome = counted(hits, "hit") if game.volleys else "hit" if hits else "miss"
    viewing = f"Before {_turn_word(game).lower()} {game.copied + turn + 1}"
    view = shown(state, viewing, squares, f"You fired at {_names(game, aim)}", outcome)
    earlier = look_at("turn", turn=turn - 1) if turn else None
    later = look_at("turn", turn=turn + 1) if turn + 1 < len(_turns(game)) else None
    return paged(
        view, earlier, later, [Button("Play on", Action("play-on", {"turn": turn}), note="in a copy")]
    )


def _play_on(state: GameState, turn: int) -> None:
    """The copy has the same fleet, so it teaches nothing about the opponent."""
    before, _, _ = _turn(state.document, turn)
    state.start(replace(before, left_out=True, revealed=()))


ACTIONS: dict[str, Callable[..., None]] = {"play-on": _play_on}
VIEWS: dict[str, Callable[..., View]] = {"turn": _turn_view}
