"""What the sentences say, and that the arguments about whole islands hold on boards with room for them."""

import re
from collections import Counter
from itertools import combinations
from random import Random

import pytest

from gameboard import Board, Budget, Cell, Grid, singles
from solitaire.nurikabe.generator.candidate import Candidate
from solitaire.nurikabe.lessons import LESSONS, position
from solitaire.nurikabe.logic import NurikabeLogic
from solitaire.nurikabe.solver.bounded import BoundedSearch
from solitaire.nurikabe.solver.sat import SatProblem
from solitaire.nurikabe.techniques.ladder import LADDER, UP_TO_BASIC
from solitaire.nurikabe.techniques.phrases import squares_named
from solitaire.nurikabe.techniques.telling_apart import descriptions, in_words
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
            "linked to the edge, corner to corner, through the 1 at R1C1",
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
def test_a_step_is_one_sentence_that_ends_in_its_conclusion_and_names_its_squares(lesson):
    for step in steps_of(lesson.technique, lesson.puzzle, lesson.board):
        assert ". " not in step.reason
        assert step.reason.endswith((" wall.", " land.", " wall too."))
        assert all(str(cell) in step.reason for cell in lesson.puzzle.grid.cells(step.decided))
        assert step.focus


def test_all_the_unreachable_squares_are_one_step():
    puzzle, board = position("__#__ _#1#_ __#__")
    step = next_step(NurikabeLogic(puzzle), board, Budget())
    assert (step.technique, step.filled) == ("out of reach", board.undecided)


def test_a_long_list_of_squares_is_told_in_runs():
    board = Board.from_rows(["#####", "#?##?", "?###?"])
    assert squares_named(board.grid, board.filled) == "R1C1 to R1C5, R2C1, R2C3, R2C4 and R3C2 to R3C4"
    assert squares_named(board.grid, board.grid.bit(Cell(0, 0)) * 7, "or") == "R1C1, R1C2 or R1C3"


def test_shapes_that_are_crossed_out_are_told_by_a_square():
    step, *_ = steps_of("harmless shapes", *position("___5_ 3_#__ ##1#_ 2_#__ _#_3_"))
    assert step.reason.count("would") == 1
    assert re.search(r"shapes, but the one with(out)? R\dC\d would ", step.reason)


def test_descriptions_fit_just_the_shapes_that_they_are_for():
    random, grid = Random(3), Grid(3, 3)
    every = [sum(chosen) for chosen in combinations(singles(grid.everything), 4)]
    for _ in range(300):
        shapes = random.sample(every, random.randint(2, 12))
        some = shapes[: random.randrange(1, len(shapes))]
        text = in_words(grid, descriptions(some, shapes[len(some) :]))
        assert [shape for shape in shapes if is_described(text, grid, shape)] == some, text


def is_described(text, grid, shape):
    """Reads `with R1C1 but not R1C2, or without R3C1` as a person would."""
    taken = set(map(str, grid.cells(shape)))

    def fits(phrase):
        has = [name in taken for name in re.findall(r"R\d+C\d+", phrase)]
        if "but not" in phrase:
            return has == [True, False]
        if phrase.startswith(("without", "with neither")):
            return not any(has)
        return any(has) if " or " in phrase else all(has)

    return any(map(fits, text.split(", or ")))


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
            "The pieces of wall at R1C1 and R1C5 must each join the rest and have just one way out, "
            "so R2C1 and R2C5 are wall.",
        ),
    ],
)
def test_the_exits_of_one_moment_are_one_step(technique, diagram, reason):
    puzzle, board = position(diagram)
    facts = NurikabeLogic(puzzle).facts(board)
    assert TECHNIQUES[technique].joined(facts, steps_of(technique, puzzle, board)).reason == reason
