"""Every step, held against all the solutions of random small puzzles."""

from collections import Counter
from random import Random

from gameboard import Board, Budget
from solitaire.bimaru.techniques.by_placements import shared
from solitaire.bimaru.techniques.facts import Facts
from solitaire.bimaru.techniques.logic import BimaruLogic, SteeringLogic
from solitaire.kinds import solver_for
from solitaire.reasoning.explanation import explain
from solitaire.reasoning.logic import BASIC, Logic
from tests.solitaire.bimaru.brute import positions, random_puzzle, solutions


def all_steps(logic, board):
    """What every rung of the ladder finds, not only the easiest, and whether what-ifs use that rung."""
    facts = logic.facts(board)
    if broken := logic.contradiction(facts):
        return [(broken, True)]
    return [(step, one.in_chains) for one in logic.ladder for step in one.find(facts)]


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
        steering = SteeringLogic(logic.facts(board).constants.puzzle)
        for one, rungs in (
            (logic, logic.rungs(BASIC)),
            (logic, *logic.chain_reaches),
            (steering, *steering.chain_reaches),
        ):
            assert one.settle(board, rungs, Budget()) == Logic.settle(one, board, rungs, Budget()), board


def test_facts_that_are_kept_from_an_earlier_board_are_those_of_a_fresh_look():
    for logic, board, _ in positions(range(80)):
        facts = logic.facts(board)
        for _ in range(6):
            if logic.contradiction(facts) or not (steps := all_steps(logic, facts.board)):
                break
            facts = Facts(facts.constants, steps[-1][0].applied(facts.board), facts)
            fresh = Facts(facts.constants, facts.board)
            for name in ("counts", "pieces", "finished", "missing", "longest", "placements"):
                assert getattr(facts, name) == getattr(fresh, name), name


def test_shared_squares_are_counted_rightly():
    rng = Random(1)
    for _ in range(300):
        sets = [rng.getrandbits(12) for _ in range(rng.randint(1, 20))]
        spare = rng.randrange(len(sets))
        assert shared(sets, spare) == sum(
            1 << bit for bit in range(12) if sum(one >> bit & 1 for one in sets) > spare
        )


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
