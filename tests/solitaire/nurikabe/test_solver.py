"""What the solver says, beyond the verdict that brute force checks."""

import pickle
import subprocess
import sys

import pytest

from gameboard import Board, Budget, Cell, Grid
from gameboard.budget import timed_by
from solitaire.kinds import solver_for
from solitaire.nurikabe.facts.board import NurikabeFacts
from solitaire.nurikabe.lessons import EXAMPLE, position
from solitaire.nurikabe.puzzle import ANY_SIZE, Nurikabe
from solitaire.nurikabe.solver import apart, bounded, clauses, solve_by_sat, solve_within
from solitaire.nurikabe.solver.sat import SatProblem
from tests.solitaire.nurikabe.brute import solutions

HOPELESS = Nurikabe.from_sizes(Grid(20, 20), {1 << 42 * n + n: 70 for n in (1, 4, 7, 9)})
"""No search gets through it in a test's time."""


def one_clue(size):
    grid = Grid(64, 64)
    return Nurikabe.from_sizes(grid, {grid.bit(Cell(31, 31)): size})


@pytest.mark.parametrize(
    ("diagram", "reason", "clash"),
    [
        ("9_ __", "The board has only 4 squares, too few for the 9 at R1C1.", ["R1C1"]),
        (
            "___ _12",
            "Two clues may not share an island, but the 1 at R2C2 is right beside the 2 at R2C3.",
            ["R2C2", "R2C3"],
        ),
        ("3_ _3", "The clues ask for 6 squares of land, but the board has only 4.", ["R1C1", "R2C2"]),
        ("2_2_", "The 2 at R1C1 is shut in with only 1 square, which is too few.", ["R1C1", "R1C3"]),
    ],
)
def test_no_solution_comes_with_a_plain_reason_and_the_clues_to_blame(diagram, reason, clash):
    puzzle, _ = position(diagram)
    answer = solver_for(puzzle).solve()
    assert (answer.status, answer.reason) == ("none", reason)
    assert [str(cell) for cell in puzzle.grid.cells(answer.clash)] == clash


def test_a_board_with_no_clue_is_all_wall_if_that_makes_no_pool():
    assert solver_for(position("___")[0]).solve().solution.to_rows() == ["###"]
    assert solver_for(position("__ __")[0]).solve().status == "none"


def test_wall_on_a_clue_fits_no_solution():
    answer = solver_for(position("1_")[0]).solve(marks=Board.from_rows(["#?"]))
    assert (answer.status, answer.reason) == ("none", "R1C1 cannot be both land and wall.")


def test_counting_gives_each_square_its_share_of_wall():
    answer = solver_for(position("2_ __")[0]).solve(count=True)
    assert (answer.status, answer.count, answer.shares) == ("multiple", 2, ((0, 0.5), (0.5, 1)))


def test_a_count_that_is_cut_short_is_only_a_lower_bound():
    answer = solve_within(position("?___ ____ ____ ____")[0], Budget(work=40), count=True)
    assert (answer.status, answer.count, answer.shares) == ("multiple", None, None)
    assert 2 <= answer.at_least < 40


def test_whenever_the_budget_ends_the_answer_is_right_or_not_proved():
    puzzle, _ = position("_7___6 ______ ______ ______ 3___8_ ______")
    answers = [solve_within(puzzle, Budget(work=work)) for work in range(40)]
    assert {(answer.status, bool(answer.solution)) for answer in answers} == {
        ("unknown", False),
        ("unknown", True),
        ("unique", True),
    }
    assert all("ruled out" in answer.reason for answer in answers if answer.status == "unknown")


@pytest.mark.parametrize(
    ("size", "status"), [(1, "none"), (4095, "multiple"), (4096, "unique"), (ANY_SIZE, "multiple")]
)
def test_the_largest_board_with_one_clue(size, status):
    assert solver_for(one_clue(size)).solve(float("inf")).status == status


def test_a_huge_island_stops_with_its_budget():
    assert solve_within(one_clue(2000), Budget(work=4)).status == "unknown"
    assert solver_for(one_clue(2000)).solve(0).status == "unknown"


@pytest.mark.parametrize("limit", ["MOST_STEPS", "_MOST_VARIABLES"])
def test_cuts_make_up_for_the_variables_that_a_huge_model_leaves_out(monkeypatch, limit):
    puzzle, _ = position("_3___ __1_3 _____ _____ 2__3_")
    expected = solver_for(puzzle).solve()
    monkeypatch.setattr(clauses, limit, 0)
    answer = solve_by_sat(puzzle, Budget())
    assert (answer.status, answer.solution) == ("unique", expected.solution)


@pytest.fixture
def processes(monkeypatch):
    """Every SAT search moves to a process of its own after three rounds. Lists those processes."""
    started, start = [], apart._started
    monkeypatch.setattr(bounded, "_MOST_ROUNDS_HERE", 3)
    monkeypatch.setattr(apart, "_started", lambda: started.append(start()) or started[-1])
    return started


def test_a_count_that_moves_to_another_process_neither_loses_nor_repeats_a_solution(processes):
    puzzle, _ = position("?__ ___ ___")
    assert solver_for(puzzle).solve(float("inf"), count=True).count == len(solutions(puzzle)) > 10
    assert len(processes) == 1


def test_a_search_is_ended_with_its_budget_and_nothing_runs_on(processes):
    with timed_by(lambda: float("inf") if processes else 0):
        answer = solver_for(HOPELESS).solve(60)
    assert (answer.status, answer.reason) == (
        "unknown",
        "Time ran out before a solution was found or ruled out.",
    )
    assert [process.poll() is not None for process in processes] == [True]


def test_a_clock_that_raises_ends_the_search_too(processes):
    def clock():
        if processes:
            raise KeyboardInterrupt
        return 0

    with timed_by(clock), pytest.raises(KeyboardInterrupt):
        solver_for(HOPELESS).solve(60)
    assert processes[0].poll() is not None


def test_a_search_that_outgrows_its_memory_ends_and_says_so(processes, monkeypatch):
    monkeypatch.setattr(apart, "MOST_BYTES", 1)
    answer = solver_for(HOPELESS).solve(float("inf"))
    assert (answer.status, "ran out of memory" in answer.reason) == ("unknown", True)
    assert processes[0].poll() is not None


def test_a_search_that_is_killed_says_so_and_does_not_blame_memory(processes):
    def clock():
        for process in processes:
            process.kill()
        return 0

    with timed_by(clock):
        answer = solver_for(HOPELESS).solve(60)
    assert answer.status == "unknown"
    assert answer.reason.startswith("The search's process was killed")


def test_a_search_ends_by_itself_when_whoever_asked_has_gone():
    with apart._started() as process:
        process.stdin.write(pickle.dumps((SatProblem(HOPELESS, HOPELESS.start, {}), [], apart.MOST_BYTES)))
        process.stdin.close()
        assert b"done" not in process.stdout.read()
    assert process.returncode == 0


def test_solving_loads_no_compiler():
    script = (
        "import sys; from solitaire.nurikabe.puzzle import Nurikabe; "
        "from solitaire.kinds import solver_for; "
        f"solver_for(Nurikabe({EXAMPLE.clues})).solve(); sys.exit('numba' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_a_corridor_across_the_largest_board_is_not_flooded_once_for_each_of_its_squares(monkeypatch):
    rows = ["?" * 64 if row % 2 == 0 else ("?" + "#" * 63)[:: 1 if row % 4 == 3 else -1] for row in range(64)]
    marks = Board.from_rows(rows)
    floods = []
    monkeypatch.setattr("solitaire.nurikabe.facts.island.holds", lambda *arguments: floods.append(arguments))
    [island] = NurikabeFacts(Nurikabe.from_sizes(marks.grid, {1: 2000}), marks.adding(empty=1)).islands
    assert (island.reach.bit_count(), island.bottlenecks, floods) == (2000, 0, [])


def test_counting_proves_that_there_is_too_little_land():
    clues = [[0] * 18 for _ in range(12)]
    clues[0][3], clues[2][1], clues[5][13] = 6, 3, 26
    answer = solver_for(Nurikabe(tuple(map(tuple, clues)))).solve(0)
    assert answer.status == "none"
    assert (
        "Each of the 187 blocks of 2x2 squares needs some, and the islands can reach only 74" in answer.reason
    )
