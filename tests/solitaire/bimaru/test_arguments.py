"""What-ifs and arguments by cases: held against brute force, and read as a reader would."""

import datetime
import re
from collections import Counter
from functools import cache
from random import Random

from gameboard import Board, Budget, singles
from solitaire.bimaru.generator import daily
from solitaire.bimaru.kind import BIMARU
from solitaire.bimaru.lessons import LESSONS
from solitaire.bimaru.techniques.splits import LineSplit, PieceSplit, ShipSplit
from solitaire.formats import read_text
from solitaire.reasoning import coach
from solitaire.reasoning.explanation import explain
from solitaire.reasoning.split import Case
from solitaire.reasoning.whatif import WhatIfSearch
from solitaire.reasoning.whatif.argument import argued
from solitaire.reasoning.whatif.replay import Replayer
from solitaire.reasoning.whatif.retell import retold
from solitaire.reasoning.whatif.squares import OneSquare
from tests.solitaire.bimaru.brute import positions, random_puzzle, solutions
from tests.solitaire.reasoning.reader import assert_can_be_followed, links_of


def fitting(answers, board):
    return [answer for answer in answers if not answer.disagreement(board)]


def test_every_solution_takes_enough_of_the_cases_of_a_split():
    kinds = Counter()
    for logic, board, answers in positions(range(120)):
        facts = logic.facts(board)
        for split in [] if logic.contradiction(facts) else logic.splits(facts):
            kinds[type(split)] += 1
            for answer in fitting(answers, board.clearing(~split.basis().rests_on(0))):
                true = [case for case in split.cases if not answer.disagreement(Board(board.grid, *case))]
                assert len(true) >= split.needed, board
    assert min(kinds[kind] for kind in (ShipSplit, PieceSplit, LineSplit)) >= 20


def assert_true(step, board, answers):
    """The step, and each link under its assumptions, holds in every solution that fits the marks."""
    left = fitting(answers, board)
    assert fitting(left, step.applied(board)) == (left if step.decided else []), step.reason
    for assumption, *links in step.by_case:
        assert not fitting(left, assumption.applied(board)), assumption.reason
        assert not links[-1].decided


def test_arguments_hold_in_every_solution_with_none_to_steer_them():
    used = Counter()
    for seed in range(300):
        puzzle = random_puzzle(seed)
        logic, answers = BIMARU.logic(puzzle), solutions(puzzle)
        board = puzzle.start if Random(seed).random() < 0.5 else logic.settle(puzzle.start, 1, Budget())
        if step := WhatIfSearch(logic, Budget()).plain(board):
            used[step.technique] += 1
            assert_true(step, board, answers)
            assert_can_be_followed(logic, board, step)
    assert min(used["cases"], used["what-if"]) >= 20


@cache
def shared_chains():
    """The what-ifs of two puzzles in which squares share a chain, each with its solver and its board."""
    found = []
    for link in ("41601510201325310401zzzzz", "25201401230042310235zzzzz"):
        solver = BIMARU.solver(read_text(f"battleship/10/10/{link}//d").puzzle)
        board = solver.puzzle.start
        for step in explain(solver, 600).steps:
            found += [(solver, board, step)] * (step.technique == "what-if")
            board = step.applied(board)
    return found


def test_one_chain_decides_every_square_that_it_does_for():
    wide = [each for each in shared_chains() if each[-1].cases]
    assert {len(step.cases) > 1 for *_, step in wide} == {False, True}
    for solver, board, step in wide:
        assert step.decided.bit_count() > 1
        assert_true(step, board, [solver.solve().solution])
        assert_can_be_followed(solver.logic(), board, step)
        assert all("follow here too" in case[-1].reason for case in step.by_case[1:])


def test_a_borrowed_chain_never_refutes_a_true_mark():
    for solver, board, step in shared_chains():
        logic, chain = solver.logic(), next(iter(step.chains.values()))
        replayer = Replayer(logic, Budget(), *logic.chain_reaches, borrowed=True)
        for ship in singles(solver.solve().solution.filled & board.undecided):
            planned = argued(board, OneSquare(logic, board.grid, ship), {Case(filled=ship): chain})
            assert not retold(replayer, board, planned)


@cache
def hard_steps():
    """Each argument of some hard puzzles, with its logic and the board before it."""
    found = []
    for puzzle in [LESSONS[-1].puzzle, *(daily(datetime.date(2027, 1, day)).puzzle for day in (2, 3, 9))]:
        board = puzzle.start
        for step in explain(BIMARU.solver(puzzle), 600).steps:
            found += [(BIMARU.logic(puzzle), board, step)] * bool(step.chain)
            board = step.applied(board)
    return found


def test_a_reader_can_follow_every_chain():
    for logic, board, step in hard_steps():
        assert_can_be_followed(logic, board, step)
    assert {step.technique for *_, step in hard_steps()} == {"cases", "what-if", "nested what-if"}


def test_a_what_if_is_told_again_on_a_board_with_more_marks():
    """An inner argument is planned on one board and read on another, where a link may no longer apply."""
    rng, told = Random(2), 0
    for logic, board, step in hard_steps():
        if step.technique == "what-if" and not step.cases:
            replayer = Replayer(logic, Budget(), *logic.chain_reaches)
            others = list(singles(board.undecided & ~step.decided))
            for _ in range(40):
                more = board.adding(empty=sum(rng.sample(others, 2)))
                if not logic.contradiction(logic.facts(more)):
                    assert_can_be_followed(logic, more, retold(replayer, more, step))
                    told += 1
    assert told > 200


def test_a_link_that_decides_a_few_squares_names_them():
    for _, board, step in hard_steps():
        for link in links_of(step):
            if link.technique != "assumption" and link.decided.bit_count() <= 4:
                assert not link.decided & ~link.named(board.grid), link.reason


def test_no_chain_fills_one_line_in_two_links():
    for *_, step in hard_steps():
        for case in step.by_case:
            lines = [line for link in case if link.technique == "full line" for line in link.lines]
            assert len(set(lines)) == len(lines)


def test_an_assumption_names_the_water_that_its_case_uses():
    for _, board, step in hard_steps():
        for assumption, *links in step.by_case:
            for link in [] if re.search("all round|the rest as water", assumption.reason) else links:
                assert not link.evidence & assumption.decided & ~assumption.named(board.grid), link.reason


def test_cases_in_json():
    [lesson] = [one for one in LESSONS if one.technique == "cases"]
    step = lesson.step(BIMARU).to_json(lesson.board.grid)
    assert (step["depth"], step["cases"]) == (1, [2, 2])
    assert [link["technique"] for link in step["chain"]] == ["assumption", "contradiction"] * 2
    assert step["reason"] == (
        "Column 5 needs 1 ship square from 3 open ones, which gives three ways. "
        "Taking R2C5 or R7C5 would leave no room for the two missing ships of three. "
        "So R4C5 is a ship square, and R2C5 and R7C5 are water."
    )


def test_the_cases_can_be_the_places_of_a_ship():
    pattern = r"The missing ship of \w+ has \w+ places left\. .* would .*\. So it lies at .*"
    assert any(re.fullmatch(pattern, step.reason) for *_, step in hard_steps())


def test_a_hint_gives_a_shorter_nested_argument_than_a_whole_explanation_does():
    brief, full = [], []
    for day in (2, 9, 16, 23):
        solver = BIMARU.solver(daily(datetime.date(2027, 1, day)).puzzle)
        board, solution = solver.puzzle.start, solver.solve().solution
        for step in explain(solver, 600).steps:
            if step.depth == 2:
                hinted = coach.hint(solver, board, 600).step
                assert_true(hinted, board, [solution])
                assert_can_be_followed(solver.logic(), board, hinted)
                brief.append(hinted.length)
                full.append(step.length)
            board = step.applied(board)
    assert 0 < sum(brief) < sum(full)
