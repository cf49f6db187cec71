"""Each technique where it fires, and where it must not. Rows are divided by `/`; column totals come last."""

import pytest

from solitaire.bimaru.techniques.logic import BimaruLogic
from solitaire.kinds import solver_for
from solitaire.reasoning.explanation import explain
from tests.solitaire.bimaru.diagrams import ONE_GIVEN, TOO_LONG, position, squares

TECHNIQUES = {technique.name: technique.find for technique in BimaruLogic.ladder}

# The technique, the fleet, the position, and the board after its first step.
FIRES = [
    ("zero line", [1], "?? 0 / ?? 1 / --", ".. ??"),
    ("given piece", [2], "??? - / ?<? - / ??? - / ---", "... .## ..."),
    ("given piece", [1, 1], "o?? - / ??? - / ---", "#.? ..?"),
    ("full line", [2], "#?? 1 / ??? - / ---", "#.. ???"),
    ("finished ship", [3, 2], "##.?? - / ????? - / ????? - / -----", "##.?? ...?? ?????"),
    ("finished ship", [3, 2, 1], "###.##?? - / --------", "###.##.?"),
    ("flanks", [3], "?##?? - / ????? - / -----", "?##?? ....?"),
    ("corners", [2], "??? - / ?#? - / ??? - / ---", ".?. ?#? .?."),
    ("middle piece", [3], "?+? - / ??? - / ---", "### ???"),
    ("middle piece", [3], "??? - / .+? - / ??? - / ---", "?#? .#? ?#?"),
    ("forced line", [1, 1], "?.? 2 / ??? - / ---", "#.# ???"),
    ("fleet complete", [1], "#.? - / ..? - / ---", "#.. ..."),
    ("hidden total", [2], "??? 2 / ??? - / ---", "??? ..."),
    ("must grow", [3, 1], "#.#???? - / -------", "#.##???"),
    ("cannot grow", [2, 1, 1], "#?#???? - / -------", "#.#????"),
    ("run too long", [3, 1], "????.? 4 / ------", "????.#"),
    ("only berth", [3, 1], "??? 3 / ??? 0 / ??? 1 / 211", "### ... ???"),
    ("starved line", [1, 1], "??? 2 / ??? - / ---", "??? ?.?"),
    ("ways to finish", [4], "?#???? - / ------", "?###??"),
    ("no ship fits", [2], "?.??? - / -----", "..???"),
    ("common squares", [3], "???? 3 / ???? 0 / ----", "?##? ...."),
    ("too few berths", [2, 2], "???.?? - / ------", "?#?.??"),
    ("one in each", [3, 3], "????.???? - / ---------", "?##?.????"),
    ("line fillings", [2, 1], "?.? 1 / ??? - / ..? - / ??? - / ---", "?.? ?.? ..? ???"),
    ("ships together", [3, 2], "?????? - / ------", "##??##"),
    ("claimed line", [3, 1], "????.? 3 / ...... - / ?.?.?. - / ------", "????.. ...... ?.?.?."),
    # The three takes R1C1-R1C3 and so touches R2C4, or takes R2C6-R4C6 and so completes row 2.
    (
        "claimed line",
        [3, 1],
        "???... - / ...?.? 1 / .....? - / ?....? - / ------",
        "???... .....? .....? ?....?",
    ),
    (
        "no room beside",
        [3, 1, 1],
        "???.??? - / ?.?.... 1 / ....... - / ?...... - / -------",
        "???.### ?.?.... ....... ?......",
    ),
    ("two lines", [2, 1], "?.... - / ..... - / ?..?? 2 / .?... 1 / -----", "?.... ..... ?..## .?..."),
    ("spoken for", [2, 1], "?.?.. 1 / ..... - / ?.??? - / -----", "?.?.. ..... ..???"),
]

# The technique, the fleet, and a position that comes close.
HOLDS_BACK = [
    ("zero line", [1], "?? - / ?? 1 / --"),
    ("given piece", [3], "??? - / ?+? - / ??? - / ---"),
    ("full line", [2], "#?? 2 / ??? - / ---"),
    ("finished ship", [3, 2], "##???? - / ?????? - / ------"),  # It may yet be the ship of three.
    ("flanks", [3], "?#??? - / ????? - / -----"),
    ("corners", [2], "?#? - / .?. - / ---"),
    ("middle piece", [3], "??? - / ?+? - / ??? - / ---"),
    ("forced line", [1, 1], "??? 2 / ??? - / ---"),
    ("fleet complete", [1, 1], "#.? - / ..? - / ---"),
    ("hidden total", [2], "??? 1 / ??? - / ---"),
    ("must grow", [3, 1, 1], "#.#?????? - / ---------"),
    ("must grow", [3, 1], "#.??#?? - / -------"),  # It could grow either way.
    ("cannot grow", [4, 3], "###.#?#? - / --------"),  # The three is placed, but this may become the four.
    ("run too long", [4, 1], "????.? 4 / ...... - / ?????? - / ------"),
    ("only berth", [3], "???? - / ----"),
    ("starved line", [1, 1], "???? 2 / ???? - / ----"),
    ("ways to finish", [3, 1], "??#???? - / -------"),
    ("no ship fits", [2, 1], "?.??? - / -----"),
    ("common squares", [3], "???? - / ???? - / ???? - / ???? - / ----"),
    ("too few berths", [2, 2], "???.??? - / -------"),
    ("one in each", [3, 3], "????.??????? - / ------------"),  # Both ships could go on the right.
    ("line fillings", [2, 1], "?..? 1 / ???? - / ???? - / ----"),
    ("ships together", [2, 1], "?????? - / ------"),
    ("claimed line", [3, 1], "????.? 4 / ...... - / ?.?.?. - / ------"),
    ("no room beside", [3, 1], "???.??? - / ?.?.?.? 1 / ....... - / -------"),
    ("two lines", [1, 1, 1], "?.... - / ..... - / ?..?? 1 / .?... 1 / -----"),
    ("spoken for", [2, 1, 1], "?.?.. 1 / ..... - / ?.??? - / -----"),  # The second single may go below.
]

BROKEN = [
    ([1, 1], "#?? - / ?#? - / ---", "Ships touch corner to corner at R1C1 and R2C2."),
    ([2], "## 1 / ?? - / --", "Row 1 holds 2 ship squares, but its total is 1."),
    ([2], ".? 2 / ?? - / --", "Row 1 needs 2 ship squares, but has room for only 1."),
    ([2], "?< - / ?? - / --", "The left end at R1C2 points off the board."),
    ([2], "<. - / ?? - / --", "The left end at R1C1 must go on into R1C2, which is water."),
    ([2, 1], "o#?? - / ----", "The single at R1C1 has a ship square against it at R1C2."),
    ([3], "+?? - / ??? - / ---", "The middle piece at R1C1 is blocked both across and down."),
    ([2], "#.?? - / ----", "R1C1 is a single, and this fleet has none."),
    ([2, 1], "#.#.?? - / ------", "There are two singles (R1C1 and R1C3), and this fleet has only one."),
    ([2], "###? - / ----", "R1C1–R1C3 makes a ship of three, which is longer than any in this fleet."),
    ([3], "??.. - / ----", "The fleet has 3 ship squares, but only 2 are left."),
]


def steps(technique, fleet, diagram):
    puzzle, board = position(fleet, diagram.replace("/", "\n"))
    assert solver_for(puzzle).solve(marks=board).solution, "The position itself is impossible."
    return list(TECHNIQUES[technique](solver_for(puzzle).logic().facts(board))), board


@pytest.mark.parametrize(("technique", "fleet", "diagram", "after"), FIRES)
def test_a_technique_fires(technique, fleet, diagram, after):
    [first, *_], board = steps(technique, fleet, diagram)
    assert first.technique == technique
    assert first.applied(board).to_rows() == after.split()


@pytest.mark.parametrize(("technique", "fleet", "diagram"), HOLDS_BACK)
def test_a_technique_holds_back(technique, fleet, diagram):
    assert [step.reason for step in steps(technique, fleet, diagram)[0]] == []


def test_every_technique_has_both_kinds_of_case():
    assert {case[0] for case in FIRES} == {case[0] for case in HOLDS_BACK} == set(TECHNIQUES)


@pytest.mark.parametrize(("fleet", "diagram", "reason"), BROKEN)
def test_a_broken_rule_is_named(fleet, diagram, reason):
    puzzle, board = position(fleet, diagram.replace("/", "\n"))
    logic = solver_for(puzzle).logic()
    assert logic.contradiction(logic.facts(board)).reason == reason


def test_a_claimed_square_is_touched_or_has_its_line_completed():
    [step], _ = steps("claimed line", [3, 1], "???... - / ...?.? 1 / .....? - / ?....? - / ------")
    assert step.reason == (
        "The missing ship of three has two places left, R1C1–R1C3 and R2C6–R4C6. Each would touch R2C4 "
        "or complete row 2. So R2C4 is water."
    )
    assert [way.text for way in step.telling.ways] == [
        "R1C1–R1C3 touches R2C4.",
        "R2C6–R4C6 completes row 2.",
    ]


def test_a_starved_line_shows_the_two_squares_that_it_cannot_spare():
    [step], board = steps("starved line", [1, 1], "??? 2 / ??? - / ---")
    assert step.spoken_of(board.grid) == squares(board.grid, "R1C1 R1C3")


@pytest.mark.parametrize(
    ("technique", "fleet", "diagram", "words"),
    [
        (
            "spoken for",
            [2, 1],
            "?.?.. 1 / ..... - / ?.??? - / -----",
            "Without the singles, it can get none of them",
        ),
        ("run too long", [4, 2], "??????? 6 / -------", "make a ship of five or more, which is longer"),
        (
            "line fillings",
            [2, 1, 1],
            ".?.?. 1 / ???.? 2 / ..... - / ????? - / -1---",
            "R2C1–R2C3 water. Every ship that fits there touches R2C2.",
        ),
    ],
)
def test_a_sentence_leaves_nothing_for_the_reader_to_guess(technique, fleet, diagram, words):
    assert words in steps(technique, fleet, diagram)[0][0].reason


@pytest.mark.parametrize(
    ("diagram", "why", "stretches"),
    [
        (
            "??.?? - / ..... - / ????? 2 / -----",
            "No line with a total of 3 or more has three squares in a row left",
            [],
        ),
        (
            "????.# 3 / ...... - / ???... - / ...#.. - / ------",
            "Wherever the water leaves room, a ship of three would take its line over the total or "
            "touch another ship square",
            [
                "A ship of three within R1C1–R1C4 would take its line over the total.",
                "A ship of three at R3C1–R3C3 would touch another ship square.",
            ],
        ),
    ],
)
def test_a_ship_with_no_place_is_told_why_each_stretch_fails(diagram, why, stretches):
    puzzle, board = position([3, 1, 1], diagram.replace("/", "\n"))
    step = next(TECHNIQUES["only berth"](solver_for(puzzle).logic().facts(board)))
    assert step.reason == f"{why}. So there is no place for the missing ship of three."
    assert [way.text for way in step.telling.ways] == stretches


def test_a_run_that_would_be_too_long_is_a_direct_step_with_its_numbers():
    explanation = explain(solver_for(TOO_LONG))
    step = next(step for step in explanation.steps if step.technique == "run too long")
    assert step.reason == (
        "Row 3 can spare only one of its 4 open squares. If that were R3C6, R3C1–R3C4 would make "
        "a ship of four, which is longer than any in this fleet. So R3C6 is a ship square."
    )
    assert [str(line) for line in step.lines] == ["row 3"]
    assert (explanation.finished, explanation.grade) == (True, 2)


def test_an_easy_puzzle_takes_only_basic_steps():
    explanation = explain(solver_for(ONE_GIVEN))
    assert (explanation.finished, explanation.grade) == (True, 1)
