"""The review's drawer: the game in shots, the way to its worst ones, and a chart that leads to any other."""

import math
from collections.abc import Sequence
from itertools import accumulate

from fleetfinder.page.battleship.review import words
from fleetfinder.page.battleship.review.work import review_of, winning_chances
from fleetfinder.page.battleship.state import GameState
from fleetfinder.page.view import Button, Progress, Section, look_at
from heatmap.game import Side
from heatmap.review import Review

_CHART_PX = 130
_LINE, _MISTAKE, _ON_SHOW = "#2f9e57", "#e5483c", "#3f8cff"


def sections(state: GameState) -> list[Section]:
    side, found = state.document.mine, review_of(state)
    if not found:
        return [Section(progress=Progress("Going over the game…"))]
    return [
        Section(words.result(side, found), words.account(side, found)),
        _ways_in(side, found),
        _course(state, found),
    ]


def _ways_in(side: Side, found: Review) -> Section:
    word = words.move_word(side)
    step_through = Button("Step through", look_at("turn", turn=0), "" if found.worst else "main")
    if not found.worst:
        is_judged = found.unjudged < len(found.moves)
        return Section(f"No {word} stands out as a mistake" if is_judged else "", buttons=[step_through])
    count = len(found.worst)
    label = f"Retry your {count} worst" if count > 1 else "Retry your worst"
    retry = Button(label, look_at("retry", turn=found.worst[0]), "main")
    return Section(buttons=[retry, step_through])


def _course(state: GameState, found: Review) -> Section:
    """How the game went: with both sides the chance of winning, and otherwise what the choices cost."""
    if (races := winning_chances(state)) is None:
        return Section(progress=Progress("Working out who was winning…"))
    word = words.move_word(state.document.mine)
    hint = f"Tap to see a {word}. Your worst are red." if found.worst else f"Tap to see a {word}."
    if errors := [race.std_error for race in races if race]:
        title = f"Your chance of winning, estimated to ±{max(1, math.ceil(100 * max(errors)))}"
        axis = {"range": [-6, 106], "tickvals": [0, 50, 100], "ticksuffix": "%"}
        return Section(
            title, hint, chart=_chart(state, found, [race and 100 * race.win for race in races], axis)
        )
    if found.unjudged == len(found.moves):
        return Section()
    lost = list(accumulate(found.costs))
    top = max(2, lost[-1])
    title = "Hits passed up, so far" if found.is_salvo else "Shots lost by your choices, so far"
    shots_axis = {"range": [-0.06 * top, 1.1 * top], "nticks": 4}
    return Section(title, hint, chart=_chart(state, found, lost, shots_axis))


def _chart(
    state: GameState, found: Review, values: Sequence[float | None], axis: object
) -> dict[str, object]:
    """A line with a value for each move. The worst are marked, and so is the one on the board."""
    side, worst = state.document.mine, found.worst
    word, turns = words.move_word(side).capitalize(), range(len(found.moves))
    line = {
        "x": [move.number + 1 for move in found.moves],
        "y": [value and round(value, 2) for value in values],
        "mode": "lines+markers",
        "connectgaps": True,
        "line": {"color": _LINE},
        "marker": {"size": [11 if turn in worst else 0 for turn in turns], "color": _MISTAKE, "opacity": 1},
        "text": [f"{word} {move.number + 1}: {words.names(side, move.cells)}" for move in found.moves],
        "hoverinfo": "text",
        "customdata": [look_at("turn", turn=turn) for turn in turns],
    }
    on_show = state.cursor.args.get("turn") if state.cursor else None
    upright = {"type": "line", "y0": 0, "y1": 1, "yref": "paper", "line": {"color": _ON_SHOW}}
    numbers = [found.moves[turn].number + 1 for turn in turns if turn == on_show]
    layout = {
        "height": _CHART_PX,
        "hovermode": "x",
        "hoverdistance": -1,
        "xaxis": {"showgrid": False, "tickformat": "d", "nticks": min(len(turns), 7)},
        "yaxis": axis,
        "shapes": [upright | {"x0": number, "x1": number} for number in numbers],
    }
    return {"data": [line], "layout": layout}
