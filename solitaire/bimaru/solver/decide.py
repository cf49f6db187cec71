"""Has a puzzle no solution, one or several? Each solver can say alone, and they can take turns."""

from random import Random

from gameboard import Board, Budget
from solitaire.answer import Answer, verdict
from solitaire.bimaru.puzzle import Bimaru
from solitaire.bimaru.solver.backtrack import Backtracker
from solitaire.bimaru.solver.sat import Prover

NODES_A_TURN = 40_000
_PROPAGATIONS_A_TURN = 150_000
"""A turn is some hundredths of a second. It is measured in work, so the same solution is found anywhere."""
_HEAD_START = 6_000
"""The nodes that the search gets before the clauses are built. Most published puzzles need far fewer."""
_SHIPS_LIFTED = 12
_LIFTS_A_TURN = 6


def by_search(puzzle: Bimaru, marks: Board, budget: Budget) -> Answer:
    search = Backtracker(puzzle, marks)
    while not (search.done or search.found >= 2 or budget.exhausted):
        search.run(NODES_A_TURN, enough=2)
        budget.spend()
    return checked_verdict(puzzle, marks, search.solutions(), search.done)


def by_sat(puzzle: Bimaru, marks: Board, budget: Budget) -> Answer:
    with Prover(puzzle, marks) as prover:
        while not (prover.done or len(prover.solutions) >= 2 or budget.exhausted):
            prover.run(_propagations(puzzle))
            budget.spend()
        return checked_verdict(puzzle, marks, prover.solutions, prover.done)


def by_both(puzzle: Bimaru, marks: Board, budget: Budget, enough: int = 2) -> Answer:
    """The search is quickest on small or loose puzzles and SAT on large tight ones, so neither waits long."""
    search = Backtracker(puzzle, marks)
    search.run(_HEAD_START, enough)
    if search.done or search.found >= enough or budget.exhausted:
        return checked_verdict(puzzle, marks, search.solutions(), search.done)
    rng = Random(0)
    with Prover(puzzle, marks) as prover:
        while True:
            prover.run(_propagations(puzzle))
            if not prover.done and len(prover.solutions) < enough:
                search.run(NODES_A_TURN, enough)
            budget.spend()
            solutions = list(dict.fromkeys(prover.solutions + search.solutions()))
            done = prover.done or search.done
            if not done and len(solutions) == 1 < enough:
                solutions = _with_neighbour(puzzle, marks, solutions[0], rng)
            if done or len(solutions) >= enough or budget.exhausted:
                return checked_verdict(puzzle, marks, solutions, done)


def _with_neighbour(puzzle: Bimaru, marks: Board, solution: Board, rng: Random) -> list[Board]:
    """The solution and, with luck, a second. Most have one nearby, so only a few ships are laid afresh."""
    ships = list(puzzle.grid.groups(solution.filled))
    for _ in range(_LIFTS_A_TURN):
        kept = sum(rng.sample(ships, max(0, len(ships) - _SHIPS_LIFTED)))
        search = Backtracker(puzzle, marks.adding(kept, puzzle.grid.ring(kept)))
        search.run(_HEAD_START, enough=2)
        if search.found >= 2:
            return search.solutions()
    return [solution]


def _propagations(puzzle: Bimaru) -> int:
    """Beyond 15x15 each one costs more, so a turn has fewer."""
    return _PROPAGATIONS_A_TURN * 225 // max(225, puzzle.grid.everything.bit_count())


def checked_verdict(puzzle: Bimaru, marks: Board, solutions: list[Board], done: bool) -> Answer:
    """The answer that these solutions make, once each has been checked against the rules."""
    for solution in solutions:
        if not puzzle.is_solution(solution) or solution.disagreement(marks):
            raise AssertionError(f"A solver's grid breaks the rules of {puzzle.to_json()}:\n{solution}")
    return verdict(solutions, finished=done)
