"""Every step, held against all the solutions of random small puzzles."""

import datetime
from collections import Counter
from random import Random

import pytest

from gameboard import Board, Budget, singles
from solitaire.bimaru.generator import daily
from solitaire.bimaru.techniques.logic import BimaruLogic
from solitaire.kinds import solver_for
from solitaire.reasoning.explanation import explain
from solitaire.reasoning.logic import BASIC, Logic
from tests.solitaire.bimaru.brute import random_puzzle, solutions


def random_marks(puzzle, solution, rng):
    """Some of a solution's marks, and now and then a wrong one."""
    share = rng.choice((0, 0.2, 0.5, 0.8))
    shown = sum(square for square in singles(puzzle.start.undecided) if rng.random() < share)
    board = puzzle.start.adding(solution.filled & shown, solution.empty & shown)
    if board.undecided and rng.random() < 0.4:
        slip = rng.choice(list(singles(board.undecided)))
        board = board.adding(solution.empty & slip, solution.filled & slip)
    return board


def positions(seeds):
    """Random marks on random puzzles, and the same marks once the basic techniques have stalled."""
    for seed in seeds:
        puzzle, rng = random_puzzle(seed), Random(seed)
        logic, answers = solver_for(puzzle).logic(), solutions(puzzle)
        for _ in range(4):
            board = random_marks(puzzle, rng.choice(answers), rng)
            yield logic, board, answers
            if settled := logic.settle(board, logic.rungs(BASIC), Budget()):
                yield logic, settled, answers


def all_steps(logic, board):
    """What every rung of the ladder finds, not only the easiest, and whether what-ifs use that rung."""
    facts = logic.facts(board)
    if broken := logic.contradiction(facts):
        return [(broken, True)]
    ladder = enumerate(logic.ladder)
    return [(step, rung < logic.chain_reaches[-1]) for rung, one in ladder for step in one.find(facts)]


def holds(step, marks, answers):
    fitting = [answer for answer in answers if not answer.disagreement(marks)]
    claim = Board(marks.grid, step.filled, step.empty)
    return not any(answer.disagreement(claim) for answer in fitting) if step.decided else not fitting


def test_every_step_is_true_of_every_solution_and_rests_on_enough():
    used = Counter()
    for logic, board, answers in positions(range(250)):
        for step, in_chains in all_steps(logic, board):
            used[step.technique] += 1
            assert step.reason.endswith(".")
            assert not step.decided & ~board.undecided
            assert not step.evidence & board.undecided
            # A chain keeps only what a step says that it rests on, so that alone must prove it.
            marks = board.clearing(~step.rests_on(0)) if in_chains else board
            assert holds(step, marks, answers), f"{step.reason}\n{board}"
    assert set(used) == {technique.name for technique in BimaruLogic.ladder} | {"contradiction"}


def test_the_compiled_techniques_stall_where_the_worded_ones_do():
    for logic, board, _ in positions(range(250, 450)):
        for rungs in (logic.rungs(BASIC), logic.chain_reaches[-1]):
            assert logic.settle(board, rungs, Budget()) == Logic.settle(logic, board, rungs, Budget()), board


def test_an_explanation_decides_only_what_all_solutions_share():
    outcomes = Counter()
    for seed in range(450, 650):
        puzzle = random_puzzle(seed, spoilt=seed % 5 == 0)
        answers, explanation = solutions(puzzle), explain(solver_for(puzzle), 600)
        outcomes[min(len(answers), 2)] += 1
        assert not any(answer.disagreement(explanation.end) for answer in answers)
        assert explanation.finished == (len(answers) == 1)
        assert explanation.finished or explanation.reason
    assert min(outcomes[0], outcomes[1], outcomes[2]) >= 20


def check_chain(step, board):
    """A reader who has only the board and the steps shown so far has all that the next one rests on."""
    assumption, *between, contradiction = step.chain
    assert (assumption.filled, assumption.empty) == (step.empty, step.filled)
    assert step.decided.bit_count() == 1
    assert not contradiction.decided
    board = assumption.applied(board)
    for inner in [*between, contradiction]:
        assert not inner.rests_on(board.filled | board.empty) & board.undecided, inner.reason
        assert not inner.decided & ~board.undecided
        if inner.chain:
            check_chain(inner, board)
        board = inner.applied(board)


@pytest.mark.parametrize("day", [2, 3, 9])
def test_trimmed_chains_leave_out_nothing_that_they_need(day):
    puzzle = daily(datetime.date(2027, 1, day)).puzzle
    board, depths = puzzle.start, set()
    for step in explain(solver_for(puzzle), 600).steps:
        if step.chain:
            check_chain(step, board)
        board = step.applied(board)
        depths.add(step.depth)
    assert max(depths) == 2
