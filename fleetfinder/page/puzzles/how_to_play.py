"""How to play a puzzle: its rules, and each technique on a small board, told by the real explainer."""

from dataclasses import replace
from typing import Any

import streamlit as st

from fleetfinder.hosts.streamlit.frame import link_to_game
from fleetfinder.hosts.streamlit.panel import show_picture
from fleetfinder.page.puzzles.drawing import board_view
from fleetfinder.page.puzzles.looks import LOOKS, Look
from fleetfinder.page.view import Notice
from gameboard.words import capitalised
from solitaire.grades import GRADE_NAMES
from solitaire.kind import Kind
from solitaire.kinds import KINDS
from solitaire.reasoning.ladder import grade_of
from solitaire.reasoning.lesson import Lesson
from solitaire.reasoning.step import Step


def show(name: str) -> None:
    kind = KINDS[name]
    with st.container(key="reading"):
        link_to_game()
        st.markdown(f"## How to play {kind.title}\n\n" + "\n".join(f"- {rule}" for rule in kind.rules))
        _show_solved(kind)
        st.markdown(_controls(LOOKS[name]))
        grade = 0
        for lesson in kind.lessons():
            step = lesson.step(kind)
            if (next_grade := grade_of(kind.logic(lesson.puzzle), step)) != grade:
                grade = next_grade
                st.markdown(f"### Grade {grade}: {GRADE_NAMES[grade]}")
            _show_lesson(lesson, step)


def _show_solved(kind: Kind[Any]) -> None:
    """A lesson's puzzle, since the example is the first that a visitor gets to solve."""
    puzzle = kind.lessons()[0].puzzle
    if solution := kind.solve(puzzle).solution:
        with st.container(width=270):
            show_picture(board_view(puzzle, solution, Notice("")), "lesson-solved")
            st.caption("A solved puzzle.")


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


def _show_lesson(lesson: Lesson, step: Step) -> None:
    """The board is drawn after the step, and the fleet as it stood before."""
    puzzle = lesson.puzzle
    notice = Notice("", outlines={"evidence": step.evidence, "changed": step.decided}, lines=step.lines)
    view = board_view(puzzle, step.applied(lesson.board), notice)
    st.markdown(f"#### {capitalised(lesson.technique)}\n{lesson.summary}")
    with st.container(horizontal=True, vertical_alignment="center"):
        with st.container(width=270):
            show_picture(
                replace(view, fleet=board_view(puzzle, lesson.board).fleet), f"lesson-{lesson.technique}"
            )
        with st.container(key=f"words-{lesson.technique}"):
            st.text(step.reason)
            if step.chain and not step.tells_its_chain:
                st.expander("The whole chain").text(_chain(step))


def _chain(step: Step, indent: str = "") -> str:
    lines = []
    for number, (assumption, *links) in enumerate([] if step.tells_its_chain else step.by_case, 1):
        lines.append(f"{indent}{f'Case {number}. ' if step.cases else ''}{assumption.reason}\n")
        lines += [f"{indent}  - {link.reason}\n{_chain(link, indent + '    ')}" for link in links]
    return "".join(lines)
