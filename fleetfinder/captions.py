"""What the terminal and a notebook both say under a board, and the colours of their heat maps."""

from typing import TYPE_CHECKING

from gameboard.words import counted, joined
from heatmap.game import Position
from solitaire.answer import Answer
from solitaire.reasoning.explanation import GRADE_NAMES, Explanation

if TYPE_CHECKING:
    from heatmap.odds import Odds

_GREENS = ((244, 251, 241), (122, 200, 126), (13, 104, 50))


def heat_colours(share: float) -> tuple[str, str]:
    """The ink and its ground, which runs from nearly white at 0 to dark green at 1."""
    start, end = _GREENS[:2] if share < 0.5 else _GREENS[1:]
    part = 2 * share - (share >= 0.5)
    ground = "".join(f"{round(low + part * (high - low)):02x}" for low, high in zip(start, end, strict=True))
    return "#ffffff" if share > 0.82 else "#101010", f"#{ground}"


def basis(odds: "Odds", plus_minus: str) -> str:
    """Whether the odds were counted or sampled, and from how much."""
    if odds.method != "exact":
        error = f"{plus_minus}{max(100 * float(odds.std_error.max()), 0.1):.1f}"
        return f"Estimated from {counted(odds.draws, 'draw')}, {error} points."
    if isinstance(odds.layouts, float):
        return f"Exact, over about {odds.layouts:.3g} layouts."
    return f"Exact, over {counted(odds.layouts, 'layout')}."


def model(position: Position) -> str:
    """What the odds assume of the opponent, if anything."""
    if not position.opponent:
        return ""
    from heatmap.opponent.portrait import portrait_of

    lead = "These odds rest on a model of how the opponent hides, not on the rules alone."
    return " ".join((lead, *portrait_of(position).habits))


def verdict(answer: Answer, marked: str) -> tuple[str, str]:
    """A headline and the rest. `marked` says how the board shows where two solutions differ."""
    if answer.status == "none":
        return "No solution.", answer.reason
    if answer.status == "unique":
        return "Solved.", "This is the only solution."
    if answer.status == "multiple" and answer.solution and answer.other:
        where = joined(answer.solution.grid.cells(answer.solution.disagreement(answer.other)))
        rest = f"This is one. Another differs at {where}, {marked}. {answer.reason}"
        return f"{answer.how_many} solutions.", rest.rstrip()
    headline = "This is a solution, not proved to be the only one." if answer.solution else "Not solved."
    return headline, answer.reason


def key_moves(explanation: Explanation) -> str:
    """What a long explanation opens with. It is empty for a short or an easy one."""
    moves = []
    for place in explanation.key_moves:
        step = explanation.steps[place]
        moves.append(
            f"step {place + 1} ({step.technique}, at {explanation.end.grid.cell(step.filled or step.empty)})"
        )
    return f"The key {'moves are' if moves[1:] else 'move is'} {joined(moves)}." if moves else ""


def explanation_verdict(explanation: Explanation) -> tuple[str, str]:
    if not explanation.finished:
        return "Not finished.", explanation.reason
    takes = f"Grade {explanation.grade}: it takes {GRADE_NAMES[explanation.grade]}."
    grade = takes if explanation.steps else ""
    return f"Solved in {counted(len(explanation.steps), 'step')}.", grade
