"""What the sentences say, and that the arguments about whole islands hold on boards with room for them."""

from collections import Counter
from random import Random

import pytest

from gameboard import Budget, Grid, singles
from solitaire.nurikabe.generator.candidate import Candidate
from solitaire.nurikabe.lessons import LESSONS, position
from solitaire.nurikabe.logic import NurikabeLogic
from solitaire.nurikabe.solver.bounded import BoundedSearch
from solitaire.nurikabe.solver.sat import SatProblem
from solitaire.nurikabe.techniques.ladder import LADDER, UP_TO_BASIC
from solitaire.reasoning.ladder import next_step

FAR_REACHING = ("diagonal land", "wall's passage", "way into a block")
TECHNIQUES = {technique.name: technique for technique in LADDER}


def steps_of(technique, puzzle, board):
    return list(TECHNIQUES[technique].find(NurikabeLogic(puzzle).facts(board)))


@pytest.mark.parametrize(
    ("diagram", "link", "fault"),
    [
        ("#4# ___ ___", "already touches the edge at R1C2", "run from edge to edge"),
        ("_#___ #1#__ _#5__ _____", "already meets the 1 at R2C2 at a corner", "close a loop"),
        (
            "1#___ #5___ _____ _____",
            "linked to the edge through the 1 at R1C1",
            "edge to edge",
        ),
        ("2.##9 ##___ _____", "and the 2 at R1C1 both touch the edge", "edge to edge"),
    ],
)
def test_diagonal_land_names_the_link_that_is_there_already(diagram, link, fault):
    reasons = [step.reason for step in steps_of("diagonal land", *position(diagram))]
    assert any(link in reason and fault in reason for reason in reasons), reasons


def test_on_larger_boards_no_solution_with_its_evidence_breaks_a_step():
    """SAT knows no technique, and brute force stops at sixteen squares."""
    random, seen = Random(8), Counter()
    while min(seen[technique] for technique in FAR_REACHING) < 25:
        candidate = Candidate.drawn(Grid(random.randint(5, 7), random.randint(5, 7)), random)
        puzzle, solution = candidate.puzzle, candidate.solution
        shown = sum(square for square in singles(puzzle.grid.everything) if random.random() < 0.15)
        board = puzzle.start.adding(solution.filled & shown, solution.empty & shown)
        board = NurikabeLogic(puzzle).settle(board, UP_TO_BASIC, Budget())
        for technique in FAR_REACHING:
            for step in steps_of(technique, puzzle, board)[: seen[technique] < 25]:
                rubbed = puzzle.start.adding(*board.clearing(~step.rests_on(0))[1:])
                for square in singles(step.decided):
                    search = BoundedSearch(
                        SatProblem(puzzle, rubbed.adding(square & step.empty, square & step.filled), {})
                    )
                    assert not list(search.solutions(Budget(), 1)), f"{puzzle}\n{board}\n{step.reason}"
                seen[technique] += 1


@pytest.mark.parametrize("lesson", LESSONS[: len(LADDER)], ids=lambda lesson: lesson.technique)
def test_a_step_ends_in_its_conclusion_and_names_its_squares(lesson):
    for step in steps_of(lesson.technique, lesson.puzzle, lesson.board):
        assert step.reason.endswith((" wall.", " land.", " wall too."))
        assert not step.decided & ~step.named(lesson.puzzle.grid)
        assert step.focus


def test_all_the_unreachable_squares_are_one_step():
    puzzle, board = position("__#__ _#1#_ __#__")
    step = next_step(NurikabeLogic(puzzle), board, Budget())
    assert (step.technique, step.filled) == ("out of reach", board.undecided)


def test_each_shape_has_its_own_line_and_one_that_cuts_the_wall_shows_the_land_that_cuts():
    puzzle, board = position("___5_ 3_#__ ##1#_ 2_#__ _#_3_")
    step, *_ = steps_of("harmless shapes", puzzle, board)
    cutting, *others = step.telling.ways
    assert "One would cut the wall in two." in step.reason
    assert cutting.text == "This shape would cut the wall in two."
    assert cutting.fault & cutting.squares
    assert not cutting.fault & ~(cutting.squares | board.empty)
    assert [way.fault for way in others] == [0, 0]
    assert {way.squares for way in step.telling.ways} == set(step.shapes)


def test_a_cut_wall_shows_the_land_that_cuts_and_no_other():
    puzzle, board = position("#1#___ 1#____ #___#1")
    logic = NurikabeLogic(puzzle)
    shown = logic.contradiction(logic.facts(board)).telling.shows
    assert list(map(str, board.grid.cells(shown))) == ["R1C2", "R2C1"]


def test_many_routine_moves_state_their_rule_once():
    puzzle, board = position("1___1___1 _________ _________ 1___1___1")
    facts = NurikabeLogic(puzzle).facts(board)
    step = TECHNIQUES["complete island"].joined(facts, steps_of("complete island", puzzle, board))
    assert step.reason == "Six islands have all their squares, so wall surrounds them."
    assert step.spoken_of(board.grid) == puzzle.start.empty


@pytest.mark.parametrize(
    ("technique", "diagram", "reason"),
    [
        (
            "island's exit",
            "3#__3 ____#",
            "The 3 at R1C1 and the 3 at R1C5 must each grow and have just one way out, "
            "so R1C4 and R2C1 are land.",
        ),
        (
            "wall's exit",
            "#3_3# _____ _____",
            "The pieces of wall at R1C1 and R1C5 each have just one way to join the rest, "
            "so R2C1 and R2C5 are wall.",
        ),
    ],
)
def test_the_exits_of_one_moment_are_one_step(technique, diagram, reason):
    puzzle, board = position(diagram)
    facts = NurikabeLogic(puzzle).facts(board)
    assert TECHNIQUES[technique].joined(facts, steps_of(technique, puzzle, board)).reason == reason
