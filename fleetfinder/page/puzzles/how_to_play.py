"""How to play a puzzle: its rules, the controls, and the way to the drills."""

from typing import Any

from fleetfinder.page.puzzles.drawing import board_view
from fleetfinder.page.puzzles.looks import LOOKS, Look
from fleetfinder.page.view import Section
from solitaire.kind import Kind
from solitaire.kinds import KINDS


def sections(name: str) -> list[Section]:
    kind = KINDS[name]
    rules = "\n".join(f"• {rule}" for rule in kind.rules)
    return [
        Section(f"How to play {kind.title}", rules, style="chapter"),
        *_solved(kind),
        Section("The controls", _controls(LOOKS[name])),
        Section("Getting better", _drills(kind)),
    ]


def _solved(kind: Kind[Any]) -> list[Section]:
    """A lesson's puzzle, since the example is the first that a visitor gets to solve."""
    puzzle = kind.lessons()[0].puzzle
    solution = kind.solve(puzzle).solution
    return [Section("A solved puzzle", picture=board_view(puzzle, solution))] if solution else []


def _controls(look: Look[Any]) -> str:
    _, first, second = look.cycle
    keys = " and ".join(f"{mark[0].upper()} marks {mark}" for mark in (first, second))
    return (
        f"Tap a square for {first}, again for {second}, and a third time to clear it. Drag to paint. "
        f"A right click goes straight to {second}. By keyboard, the arrows select, {keys}; H is a hint, "
        "N explains the next step, C checks and T tries something out.\n\n"
        "Squares are named by row and column: R2C3 is in row 2 from the top and column 3 from the left. "
        "The squares that a step decides have a solid outline, and those that it rests on a dotted one."
    )


def _drills(kind: Kind[Any]) -> str:
    families = "\n".join(f"• {family.name}: {', '.join(family.techniques)}" for family in kind.families)
    return (
        "Go back to the board and press More, then Drills. Each of these has a short lesson, and then boards "
        f"on which you find the move. A hint leads to its lesson too.\n\n{families}"
    )
