import json

import pytest

from fleetfinder.cli.show.puzzles import show_answer
from fleetfinder.stored.links import pack
from gameboard import Board
from solitaire.answer import Answer
from solitaire.bimaru.lessons import LESSONS as SHIP_LESSONS
from solitaire.bimaru.puzzle import Bimaru
from solitaire.nurikabe.lessons import LESSONS as ISLAND_LESSONS
from tests.fleetfinder.cli.running import ISLANDS, ISLANDS_SOLVED, SHIPS, TWO_WAYS, answers, refusal, run


def link_with(marks):
    return "http://127.0.0.1:8501/solitaire?s=" + pack({"kind": "progress", "puzzle": SHIPS, "marks": marks})


def test_a_solved_ship_puzzle():
    assert answers("solve", "--count", SHIPS) == [
        {"status": "unique", "solution": ["##.", "...", "#.."], "solutions": 1}
    ]
    assert run("solve", SHIPS).stdout.splitlines() == [
        "    C1 C2 C3",
        "   +---------+",
        "R1 | <  >  ~ | 2",
        "R2 | ~  ~  ~ | 0",
        "R3 | o  ~  ~ | 1",
        "   +---------+",
        "     2  1  0",
        "Fleet  <>   o",
        "Solved. This is the only solution.",
    ]


def test_on_a_terminal_ships_take_their_shapes():
    assert "◀█" in run("solve", SHIPS, FORCE_COLOR="1", TERM="xterm").stdout


def test_several_solutions_are_counted_and_mapped():
    [answer] = answers("solve", "--count", TWO_WAYS)
    assert (answer["status"], answer["solutions"]) == ("multiple", 2)
    assert sorted([answer["solution"], answer["other"]]) == [["#..", "...", "..#"], ["..#", "...", "#.."]]
    assert answer["shares"] == [[0.5, 0, 0.5], [0, 0, 0], [0.5, 0, 0.5]]
    shown = run("solve", "--count", TWO_WAYS).stdout
    assert "2 solutions. This is one. Another differs at R1C1, R1C3, R3C1 and R3C3" in shown
    assert "R1 | 50   0  50 | 1" in shown
    assert "At least 2 solutions." in run("solve", TWO_WAYS).stdout


def test_a_count_that_runs_out_of_time_is_null_beside_a_floor():
    open_sea = {"fleet": [2] * 20, "rows": [None] * 30, "columns": [None] * 30}
    [answer] = answers("solve", "--count", "--seconds=0.2", open_sea)
    assert answer["solutions"] is None
    assert answer["at_least"] >= 2 * (answer["status"] == "multiple")
    assert "shares" not in answer


def test_totals_that_disagree_are_an_answer_and_not_an_error():
    wrong = {**SHIPS, "rows": [2, 0, 2]}
    [answer] = answers("solve", "--count", wrong)
    assert (answer["status"], answer["solution"], answer["solutions"]) == ("none", None, 0)
    assert f"No solution. {answer['reason']}" in run("solve", wrong).stdout


def test_a_solution_found_without_proof_is_not_called_solved(capsys):
    found = Board.from_rows(["##.", "...", "#.."])
    show_answer(Bimaru.from_json(SHIPS), Answer("unknown", found, reason="Time ran out."))
    assert capsys.readouterr().out.endswith(
        "This is a solution, not proved to be the only one. Time ran out.\n"
    )


def test_wide_clues_keep_the_columns_straight():
    lines = run("solve", {"clues": [[1000, 5], [0, -1]]}).stdout.splitlines()
    assert len({len(line) for line in lines[1:5]}) == 1


def test_an_explanation_shows_every_step_and_every_square_that_it_decides():
    [explanation] = answers("explain", ISLANDS)
    shown = run("explain", ISLANDS).stdout
    assert explanation["finished"]
    for step in explanation["steps"]:
        assert step["reason"] in shown
        assert all(square in shown for square in step["filled"] + step["empty"])
    assert f"Solved in {len(explanation['steps'])} steps. Grade {explanation['grade']}" in shown
    assert run("explain", "--boards", ISLANDS).stdout.count("R1 |") == len(explanation["steps"]) + 1


def explained_lesson(technique):
    """The first step from a lesson's board, in JSON, and all that the terminal shows, on one line."""
    [lesson] = [lesson for lesson in SHIP_LESSONS if lesson.technique == technique]
    saved = {"kind": "progress", "puzzle": lesson.puzzle.to_json(), "marks": lesson.board.to_rows()}
    return answers("explain", saved)[0]["steps"][0], " ".join(run("explain", saved).stdout.split())


def test_a_what_if_shows_each_link_of_its_chain_once():
    step, shown = explained_lesson("what-if")
    assert len(step["chain"]) > 3
    assert [shown.split(" 2. ")[0].count(link["reason"]) for link in step["chain"]] == [1] * len(
        step["chain"]
    )


def test_each_case_is_shown_under_its_assumption():
    step, shown = explained_lesson("cases")
    reasons = [link["reason"] for link in step["chain"]]
    assert step["cases"] == [2, 2]
    assert f"1. Cases. {step['reason']} Case 1. {reasons[0]} - Contradiction. {reasons[1]}" in shown
    assert f"{reasons[1]} Case 2. {reasons[2]} - Contradiction. {reasons[3]}" in shown


def test_the_shapes_that_a_step_compares_are_drawn():
    [lesson] = [lesson for lesson in ISLAND_LESSONS if lesson.technique == "island shapes"]
    saved = {"kind": "progress", "puzzle": lesson.puzzle.to_json(), "marks": lesson.board.to_rows()}
    lines = run("explain", saved).stdout.splitlines()
    start = next(number for number, line in enumerate(lines) if "Island shapes." in line)
    assert [line.strip() for line in lines[start + 1 : start + 5]] == [
        "(1)     (2)     (3)",
        "C   1 2 3   1 2 3   1 2 3",
        "R4   o o o   o o -   - o o",
        "R5   o - -   o o -   o o -",
    ]


def test_explain_goes_on_from_the_marks_in_a_link():
    [explanation] = answers("explain", link_with(["##.", "...", "?.."]))
    assert [(step["filled"], step["empty"]) for step in explanation["steps"]] == [(["R3C1"], [])]


def test_explain_names_a_wrong_mark_and_solve_ignores_it():
    link = link_with(["???", "?#?", "???"])
    [explanation] = answers("explain", link)
    assert not explanation["finished"]
    assert "Take back R2C2" in explanation["reason"]
    assert answers("solve", link)[0]["status"] == "unique"


def test_several_solutions_are_never_explained_to_the_end():
    assert "Not finished. The puzzle has more than one solution" in run("explain", TWO_WAYS).stdout


@pytest.mark.parametrize("to", ["json", "puzzlink", "boats", "text"])
def test_what_convert_writes_is_a_source(to):
    written = run("convert", f"--to={to}", SHIPS).stdout
    assert answers("convert", written) == [{"version": 1, "kind": "bimaru", **SHIPS, "grid": ["???"] * 3}]


def test_convert_keeps_the_id_and_wraps_other_formats_for_programs():
    assert json.loads(run("convert", {"id": 7, **SHIPS}).stdout)["id"] == 7
    assert answers("convert", "--to=puzzlink", ISLANDS) == [
        {"status": "ok", "text": f"https://puzz.link/p?{ISLANDS}"}
    ]
    assert "this is a Nurikabe" in refusal("convert", "--to=boats", ISLANDS)


def test_a_generated_line_is_a_source():
    line = {"puzzle": answers("convert", ISLANDS)[0], "solution": ISLANDS_SOLVED, "grade": 2}
    assert answers("solve", line)[0]["solution"] == ISLANDS_SOLVED


def test_the_grade_is_that_of_the_hardest_step():
    assert "Grade 2: it takes direct techniques." in explained_lesson("two lines")[1]
    assert "Grade 3: it takes what-ifs." in explained_lesson("what-if")[1]
