"""Seeded properties: the solver and every step agree with trying every wall."""

from collections import Counter
from random import Random

from gameboard import Board, Budget, Grid
from solitaire.kinds import solver_for
from solitaire.nurikabe.facts.board import NurikabeFacts
from solitaire.nurikabe.generator.candidate import Candidate
from solitaire.nurikabe.solver import solve_by_sat
from solitaire.nurikabe.techniques.broken import contradiction
from solitaire.nurikabe.techniques.ladder import LADDER
from solitaire.reasoning.explanation import explain
from solitaire.reasoning.logic import DIRECT
from tests.solitaire.nurikabe.brute import agreeing, random_marks, random_puzzle, solutions

CASES = 500


def assert_follows_from_its_evidence(puzzle, board, step):
    """With every other mark rubbed out, the solutions still obey the step. A contradiction leaves none."""
    marks = step.rests_on(0)
    assert not marks & board.undecided, step.reason
    for solution in agreeing(puzzle, board.clearing(~marks)):
        assert step.decided, f"{puzzle}\n{board}\n{step.reason}"
        assert not solution.disagreement(Board(board.grid, step.filled, step.empty)), (
            f"{puzzle}\n{board}\n{step.reason}"
        )


def assert_chain_holds(puzzle, start, what_if):
    for assumption, *links in what_if.by_case:
        assert what_if.cases or (assumption.filled, assumption.empty) == (what_if.empty, what_if.filled)
        assert not links[-1].decided
        board = assumption.applied(start)
        for step in links:
            assert not step.decided & ~board.undecided
            (assert_chain_holds if step.chain else assert_follows_from_its_evidence)(puzzle, board, step)
            board = step.applied(board)


def test_the_solver_finds_counts_and_proves_what_brute_force_does():
    random, seen = Random(1), Counter()
    for _ in range(CASES):
        puzzle = random_puzzle(random)
        marks = random_marks(puzzle, random)
        truth = agreeing(puzzle, marks)
        status = {0: "none", 1: "unique"}.get(len(truth), "multiple")
        seen[status, -1 in puzzle.sizes.values()] += 1
        count = len(truth) < 30
        answer = solver_for(puzzle).solve(float("inf"), count=count, marks=marks)
        known = len(truth) if count or len(truth) < 2 else None
        assert (answer.status, answer.count) == (status, known), f"{puzzle}\n{marks}"
        assert len({answer.solution, answer.other} & set(truth)) == min(2, len(truth))
        assert bool(answer.reason) == (status == "none")
    assert len(seen) == 6
    assert min(seen.values()) >= 10


def test_sat_alone_agrees_with_brute_force():
    random = Random(2)
    for _ in range(CASES):
        puzzle = random_puzzle(random)
        truth, answer = solutions(puzzle), solve_by_sat(puzzle, Budget())
        assert answer.status == {0: "none", 1: "unique"}.get(len(truth), "multiple"), puzzle
        assert len({answer.solution, answer.other} & set(truth)) == min(2, len(truth))


def test_every_technique_is_sound_and_names_enough_evidence():
    random, fired = Random(3), set()
    for _ in range(CASES * 3):
        puzzle = random_puzzle(random)
        board = random_marks(puzzle, random)
        facts = NurikabeFacts(puzzle, board)
        broken = contradiction(facts)
        for step in [broken] if broken else [step for one in LADDER for step in one.find(facts)]:
            assert not step.decided & ~board.undecided
            assert step.reason.endswith(".")
            assert_follows_from_its_evidence(puzzle, board, step)
            fired.add(step.technique)
    assert fired >= {technique.name for technique in LADDER}


def test_explanations_hold_for_every_solution_and_finish_only_unique_puzzles():
    random, what_ifs = Random(4), 0
    for _ in range(CASES):
        puzzle = random_puzzle(random)
        explanation, board = explain(solver_for(puzzle), float("inf")), puzzle.start
        assert agreeing(puzzle, explanation.end) == solutions(puzzle)
        assert explanation.finished == (len(solutions(puzzle)) == 1), puzzle
        for step in explanation.steps:
            if step.chain:
                assert_chain_holds(puzzle, board, step)
                what_ifs += 1
            board = step.applied(board)
    assert what_ifs >= 10


def test_on_larger_boards_the_silent_search_keeps_the_solution_and_misses_no_worded_step():
    """The silent search updates its facts from the last. Fresh facts must find nothing to add."""
    random = Random(5)
    for _ in range(12):
        candidate = Candidate.drawn(Grid(random.randint(5, 9), random.randint(5, 9)), random)
        puzzle, solution = candidate.puzzle, candidate.solution
        logic, board = solver_for(puzzle).logic(), puzzle.start
        while (board := logic.settle(board, logic.rungs(DIRECT), Budget())).undecided:
            assert not board.disagreement(solution)
            assert not list(solver_for(puzzle).logic().steps(board, len(LADDER)))
            square = puzzle.grid.bit(random.choice(puzzle.grid.cells(board.undecided)))
            board = board.adding(solution.filled & square, solution.empty & square)
        assert board == solution
