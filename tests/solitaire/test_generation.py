from gameboard import Budget
from solitaire.generation import Generated, Repeats, checked
from solitaire.kinds import solver_for
from tests.solitaire.bimaru.diagrams import TOO_LONG, TWO_SOLUTIONS


def test_only_the_true_grade_passes_the_checks():
    solution = solver_for(TOO_LONG).solve().solution
    results = [
        checked(
            solver_for(TOO_LONG).logic(), TOO_LONG, solution, grade, [solver_for(TOO_LONG).solve], Budget()
        )
        for grade in (1, 2, 3)
    ]
    assert results == [None, Generated(TOO_LONG, solution, 2), None]


def test_one_solver_that_disagrees_fails_the_checks():
    solution = solver_for(TOO_LONG).solve().solution
    assert (
        checked(
            solver_for(TOO_LONG).logic(),
            TOO_LONG,
            solution,
            2,
            [solver_for(TOO_LONG).solve, solver_for(TWO_SOLUTIONS).solve],
            Budget(),
        )
        is None
    )


def test_a_turned_or_mirrored_grid_is_a_repeat():
    seen = Repeats()
    seen.add(["##.", "..."])
    assert [".##", "..."] in seen
    assert ["..", ".#", ".#"] in seen
    assert ["#.#", "..."] not in seen
