"""What the solver says, beyond the verdict that brute force checks."""

import subprocess
import sys
from threading import Event

import pytest

from gameboard import Board, Budget, Cell, Grid
from solitaire.kinds import solver_for
from solitaire.nurikabe.facts.board import NurikabeFacts
from solitaire.nurikabe.lessons import EXAMPLE, position
from solitaire.nurikabe.puzzle import ANY_SIZE, Nurikabe
from solitaire.nurikabe.solver import clauses, solve_by_sat, solve_within
from solitaire.nurikabe.solver.sat import solve_briefly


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
        ("2_2_", "The 2 at R1C1 has room for only 1 square, which is too few.", ["R1C1", "R1C3"]),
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


def test_a_solver_that_overruns_its_limit_is_not_waited_for():
    release = Event()

    class Stuck:
        def prop_budget(self, _propagations):
            pass

        def solve_limited(self, **_options):
            return release.wait()

    assert solve_briefly(Stuck(), 1, Budget(0.01)) is None
    release.set()
    assert solve_briefly(Stuck(), 1, Budget()) is True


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
