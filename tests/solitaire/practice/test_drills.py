import pytest

from fitting.bank import EACH, RARE
from gameboard import Budget, Grid, InputError, singles
from solitaire.generation import GenerationError, Repeats
from solitaire.kinds import KINDS
from solitaire.practice.bank import banked
from solitaire.practice.drill import drilled, new_drill, reason_for
from solitaire.practice.puzzles import Wanted
from solitaire.reasoning.explanation import explain

DRILLED = [(kind, name) for kind in KINDS.values() for family in kind.families for name in drilled(family)]
SHIPS, NURIKABE = KINDS["bimaru"], KINDS["nurikabe"]


def named(value):
    return getattr(value, "name", value)


@pytest.mark.parametrize("kind", KINDS.values(), ids=named)
def test_every_technique_is_in_one_family_and_has_a_lesson(kind):
    assert sorted(kind.techniques) == sorted(lesson.technique for lesson in kind.lessons())
    assert {rung.name for rung in kind.logic(kind.smallest).ladder} < set(kind.techniques)


@pytest.mark.parametrize("kind", KINDS.values(), ids=named)
def test_a_puzzle_held_another_way_has_its_solution_held_that_way(kind):
    solutions, first = set(), Repeats()
    first.add(kind.solve(kind.example()).solution.to_rows())
    for puzzle in kind.turns(kind.example()):
        answer = kind.solve(puzzle)
        assert answer.status == "unique"
        assert answer.solution.to_rows() in first
        solutions.add(answer.solution)
    assert len(solutions) == 8


@pytest.mark.parametrize(("name", "technique"), [(name, each) for name in RARE for each in RARE[name]])
def test_the_bank_is_full_of_puzzles_that_need_their_technique(name, technique):
    """If not, run `python -m fitting.bank`."""
    wanted, puzzles = Wanted(KINDS[name], technique), banked(name, technique)
    assert len(puzzles) == EACH
    assert all(wanted.met_by(puzzle, Budget(60)) for puzzle in puzzles)


@pytest.mark.parametrize(("kind", "technique"), DRILLED, ids=named)
def test_a_drill_has_its_technique_as_a_true_next_move(kind, technique):
    drill = new_drill(kind, technique, 1)
    answer = kind.solve(drill.puzzle)
    assert (answer.status, answer.solution) == ("unique", drill.solution)
    assert drill.step.technique == technique
    assert not drill.step.applied(drill.board).disagreement(answer.solution)
    assert drill.step.decided & drill.board.undecided
    assert drill.step.decided & ~drill.sought == 0


@pytest.mark.parametrize("kind", KINDS.values(), ids=named)
@pytest.mark.parametrize("family", [0, -1])
def test_a_reason_for_any_square_decides_that_square_truly(kind, family):
    drill = new_drill(kind, kind.families[family].techniques[0], 2)
    steps = {square: reason_for(drill, square) for square in singles(drill.board.undecided)}
    assert all(steps[square] for square in singles(drill.sought & drill.board.undecided))
    for square, step in steps.items():
        assert not step or (step.decided & square and not step.clashes_with(drill.solution))


def test_a_seed_gives_its_own_drill_every_time():
    first, again, other = (new_drill(SHIPS, "corners", seed) for seed in (1, 1, 2))
    assert (first.puzzle, first.board) == (again.puzzle, again.board) != (other.puzzle, other.board)


def test_a_size_and_a_higher_grade_are_kept_to():
    made = next(Wanted(NURIKABE, "cut off", grade=3, size=Grid(7, 7)).puzzles(1, 120))
    told = explain(NURIKABE.solver(made.puzzle))
    assert (made.puzzle.grid, made.grade, told.grade, "cut off" in told.tally) == (Grid(7, 7), 3, 3, True)


def test_what_cannot_be_had_is_refused():
    with pytest.raises(InputError, match=r"no technique 'corners'.*corner,"):
        Wanted(NURIKABE, "corners")
    with pytest.raises(InputError, match="which is of grade 2"):
        Wanted(SHIPS, "only berth", grade=1)
    with pytest.raises(GenerationError, match="'two lines'"):
        next(Wanted(SHIPS, "two lines", size=Grid(9, 9)).puzzles(1, 1e-6))
