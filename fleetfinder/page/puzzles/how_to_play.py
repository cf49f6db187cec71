"""How to play a puzzle: its rules, and each technique on a small board, told by the real explainer."""

from dataclasses import replace
from typing import Any

from fleetfinder.page.puzzles.drawing import board_view
from fleetfinder.page.puzzles.looks import LOOKS, Look
from fleetfinder.page.view import Notice, Section
from gameboard.words import capitalised
from solitaire.kind import Kind
from solitaire.kinds import KINDS
from solitaire.reasoning.explanation import GRADE_NAMES
from solitaire.reasoning.ladder import grade_of
from solitaire.reasoning.lesson import Lesson
from solitaire.reasoning.step import Step


def sections(name: str) -> list[Section]:
    kind = KINDS[name]
    rules = "\n".join(f"• {rule}" for rule in kind.rules)
    parts = [
        Section(f"How to play {kind.title}", rules, style="chapter"),
        *_solved(kind),
        Section("The controls", _controls(LOOKS[name])),
    ]
    grade = 0
    for lesson in kind.lessons():
        step = lesson.step(kind)
        if (next_grade := grade_of(kind.logic(lesson.puzzle), step)) != grade:
            grade = next_grade
            parts.append(Section(f"Grade {grade}: {GRADE_NAMES[grade]}", style="chapter"))
        parts += _lesson(lesson, step)
    return parts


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
        "In the pictures, the squares that a step decides have a solid outline, "
        "and those that it rests on a dotted one."
    )


def _lesson(lesson: Lesson, step: Step) -> list[Section]:
    """The board is drawn after the step, and the fleet as it stood before."""
    puzzle = lesson.puzzle
    notice = Notice("", outlines={"evidence": step.evidence, "changed": step.decided}, lines=step.lines)
    after = board_view(puzzle, step.applied(lesson.board), notice)
    picture = replace(after, notice=None, fleet=board_view(puzzle, lesson.board).fleet)
    parts = [Section(capitalised(lesson.technique), lesson.summary, picture), Section(text=step.reason)]
    if step.chain:
        parts.append(Section("The whole chain", _chain(step), style="folded"))
    return parts


def _chain(step: Step, indent: str = "") -> str:
    lines = []
    for number, (assumption, *links) in enumerate(step.by_case, 1):
        lines.append(f"{indent}{f'Case {number}. ' if step.cases else ''}{assumption.reason}\n")
        lines += [f"{indent}  - {link.reason}\n{_chain(link, indent + '    ')}" for link in links]
    return "".join(lines)
