"""What explanations say, in both puzzles: short sentences, headlines that inform, and nothing told twice."""

import datetime
import pickle
import re
from functools import cache
from itertools import pairwise

import pytest

from gameboard import Board, Grid, union
from solitaire.bimaru.generator import daily
from solitaire.kinds import KINDS, solver_for
from solitaire.reasoning.explanation import explain
from solitaire.reasoning.telling import lines_in, named, squares_in
from tests.solitaire.reasoning.reader import links_of


@cache
def explained():
    puzzles = [lesson.puzzle for kind in KINDS.values() for lesson in kind.lessons()]
    puzzles += [daily(datetime.date(2027, 1, day)).puzzle for day in (2, 3, 9, 16, 23)]
    return {puzzle: explain(solver_for(puzzle), 600) for puzzle in puzzles}


@cache
def steps():
    """Each with its puzzle and the board before it."""
    found = []
    for puzzle, explanation in explained().items():
        board = puzzle.start
        for step in explanation.steps:
            found.append((puzzle, board, step))
            board = step.applied(board)
    return found


def steps_and_links():
    return [(board.grid, each) for _, board, step in steps() for each in (step, *links_of(step))]


def test_sentences_and_steps_are_short():
    for _, step in steps_and_links():
        for text in (step.reason, *(way.text for way in step.telling.ways)):
            assert len(text.split()) <= 70, text
            assert ";" not in text
            for sentence in text.split(". "):
                assert len(sentence.split()) <= 32, sentence
                assert sentence[0].isupper() or sentence[0].isdigit(), text


def test_a_what_if_says_why_it_is_tried_and_which_rule_breaks():
    what_ifs = [step for _, step in steps_and_links() if step.chain and not step.cases]
    assert len(what_ifs) > 20
    for step in what_ifs:
        breaks = step.chain[-1].telling.breaks
        assert breaks not in ("", "break a rule")
        assert f"would {breaks}" in step.reason
        assert ("is worth trying, as" in step.reason) == (len(step.chain) > 2)


def test_a_long_chain_is_summed_up_by_marks_that_it_makes():
    long = [(grid, step) for grid, step in steps_and_links() if not step.cases and step.length > 12]
    summed_up = [(*each, moves) for each in long for moves in re.findall("The key [^.]*", each[1].reason)]
    assert len(summed_up) > len(long) / 2  # A chain of basic moves has no key ones.
    for grid, step, moves in summed_up:
        assert not squares_in(grid, moves) & ~union(link.decided for link in step.chain[1:])


def test_a_long_explanation_points_to_its_hardest_steps():
    hard = [found for found in explained().values() if found.grade > 2 and len(found.steps) >= 15]
    assert hard
    for found in hard:
        assert 0 < len(found.key_moves) <= 3
        assert max(found.steps[at].length for at in found.key_moves) == max(s.length for s in found.steps)
    assert not any(found.key_moves for found in explained().values() if found.grade == 1)


def test_no_case_ends_in_the_three_steps_of_the_one_before():
    for _, step in steps_and_links():
        for one, other in pairwise(step.by_case):
            assert [link.reason for link in one[-3:]] != [link.reason for link in other[-3:]]
    assert any("follow here too" in step.reason for _, step in steps_and_links())


def test_a_contradiction_points_at_something():
    for grid, step in steps_and_links():
        if not step.decided and "missing" not in step.reason:
            assert step.spoken_of(grid) or lines_in(grid, step.reason), step.reason


def test_a_step_keeps_what_it_says_and_shows_on_its_way_from_another_process():
    step = next(step for *_, step in steps() if step.telling.ways)
    assert pickle.loads(pickle.dumps(step)).telling == step.telling


@pytest.mark.parametrize(
    ("rows", "last", "text"),
    [
        ("##??? ????? ?????", "and", "R1C1 and R1C2"),
        ("###?? ????? ?????", "or", "R1C1, R1C2 or R1C3"),
        ("##### ????# ?#??#", "and", "R1C1–R1C5, R2C5–R3C5 and R3C2"),
        ("#?#?# ????? #?#??", "and", "five squares"),
        ("#?#?# ????? #?#??", "or", "any of five squares"),
    ],
)
def test_a_few_squares_are_named_and_many_are_counted(rows, last, text):
    board = Board.from_rows(rows.split())
    assert named(board.grid, board.filled, last) == text
    assert squares_in(board.grid, text) == (board.filled if "R" in text else 0)


def test_the_lines_of_a_sentence_are_found_and_other_numbers_are_not():
    text = "Columns 1, 2 and 10 need 4 squares, and would take row 3 over its total, 12 steps on."
    assert list(map(str, lines_in(Grid(12, 12), text))) == ["row 3", "column 1", "column 2", "column 10"]
