"""The ladder of techniques for Battleship solitaire."""

from gameboard import Board, Budget
from solitaire.bimaru.puzzle import Bimaru
from solitaire.bimaru.techniques import basic, by_cases, by_pieces, by_placements, by_totals, fillings
from solitaire.bimaru.techniques.broken import broken_rules
from solitaire.bimaru.techniques.compiled import CompiledTechniques
from solitaire.bimaru.techniques.facts import Constants, Facts
from solitaire.reasoning.logic import BASIC, DIRECT, Logic, Technique, Thoroughness
from solitaire.reasoning.step import Step

_BASIC = (
    Technique("zero line", BASIC, basic.zero_line),
    Technique("given piece", BASIC, basic.given_piece),
    Technique("full line", BASIC, basic.full_line),
    Technique("finished ship", BASIC, basic.finished_ship),
    Technique("flanks", BASIC, basic.flanks),
    Technique("corners", BASIC, basic.corners),
    Technique("middle piece", BASIC, basic.middle_piece),
    Technique("forced line", BASIC, basic.forced_line),
    Technique("fleet complete", BASIC, basic.fleet_complete),
)
_PLAIN = (
    Technique("hidden total", DIRECT, by_totals.hidden_total),
    Technique("must grow", DIRECT, by_pieces.must_grow),
    Technique("cannot grow", DIRECT, by_pieces.cannot_grow),
    Technique("run too long", DIRECT, by_totals.run_too_long),
    Technique("only berth", DIRECT, by_placements.only_placements),
    Technique("starved line", DIRECT, by_totals.starved_line),
    Technique("ways to finish", DIRECT, by_pieces.ways_to_finish),
    Technique("no ship fits", DIRECT, by_pieces.no_ship_fits),
    Technique("common squares", DIRECT, by_placements.common_squares),
    Technique("too few berths", DIRECT, by_placements.too_few_placements),
)
_CASE_BY_CASE = (
    Technique("one in each", DIRECT, by_cases.one_in_each),
    Technique("line fillings", DIRECT, fillings.line_fillings),
    Technique("ships together", DIRECT, by_cases.ships_together),
)
"""These weigh several cases at once, which is too much to hold in mind inside a what-if."""
_COMPILED_RUNGS = len(_BASIC) + len(_PLAIN)


class BimaruLogic(Logic[Facts]):
    ladder = (*_BASIC, *_PLAIN, *_CASE_BY_CASE)
    filled_word = "a ship square"
    empty_word = "water"
    chain_reaches = (_COMPILED_RUNGS,)
    thoroughness = Thoroughness(
        rivals=300,
        nested_rivals=5_000,
        finalists=1,
        inner_rivals=None,
        side_by_side=2_400,
        every_technique=False,
    )

    def __init__(self, puzzle: Bimaru) -> None:
        self._constants = Constants(puzzle)
        self._compiled = CompiledTechniques(puzzle)

    def facts(self, board: Board) -> Facts:
        return Facts(self._constants, board)

    def contradiction(self, facts: Facts) -> Step | None:
        return next(broken_rules(facts), None)

    def settle(self, board: Board, rungs: int, budget: Budget) -> Board | None:
        """The compiled techniques do all that they can, and the worded ones only what is beyond them."""
        if rungs != len(_BASIC) and rungs < _COMPILED_RUNGS:
            return super().settle(board, rungs, budget)
        while True:
            budget.spend()
            settled = self._compiled.settle(board, beyond_basic=rungs > len(_BASIC))
            if not settled or rungs <= _COMPILED_RUNGS or not settled.undecided or budget.exhausted:
                return settled
            facts, techniques = self.facts(settled), self.ladder[_COMPILED_RUNGS:rungs]
            step = next((step for technique in techniques for step in technique.find(facts)), None)
            if not step:
                return settled
            board = step.applied(settled)
