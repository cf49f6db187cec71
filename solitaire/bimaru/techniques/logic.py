"""The ladder of techniques for Battleship solitaire."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from gameboard import Board, Budget, Squares
from solitaire.bimaru import words
from solitaire.bimaru.compiled import BASICS, CHAINS, STEERING, CompiledTechniques
from solitaire.bimaru.puzzle import Bimaru
from solitaire.bimaru.techniques import (
    basic,
    by_cases,
    by_counting,
    by_effects,
    by_pieces,
    by_placements,
    by_totals,
    fillings,
    together,
)
from solitaire.bimaru.techniques.broken import broken_rules
from solitaire.bimaru.techniques.facts import Facts, constants_of
from solitaire.bimaru.techniques.splits import splits
from solitaire.reasoning.logic import BASIC, DIRECT, Logic, Probe, Technique, Thoroughness
from solitaire.reasoning.split import Split
from solitaire.reasoning.step import Step

_BASIC = (
    Technique("zero line", BASIC, basic.zero_line, together.zero_lines),
    Technique("given piece", BASIC, basic.given_piece, together.given_pieces),
    Technique("full line", BASIC, basic.full_line, together.full_lines),
    Technique("finished ship", BASIC, basic.finished_ship, together.finished_ships),
    Technique("flanks", BASIC, basic.flanks, together.flanks),
    Technique("corners", BASIC, basic.corners, together.corners),
    Technique("middle piece", BASIC, basic.middle_piece, together.middle_pieces),
    Technique("forced line", BASIC, basic.forced_line, together.forced_lines),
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
    Technique("no ship fits", DIRECT, by_pieces.no_ship_fits, together.no_ship_fits),
    Technique("common squares", DIRECT, by_placements.common_squares),
    Technique("too few berths", DIRECT, by_placements.too_few_placements),
)
_ONE_IN_EACH = Technique("one in each", DIRECT, by_cases.one_in_each, in_chains=False)
_FILLINGS = Technique("line fillings", DIRECT, fillings.line_fillings, in_chains=False)
_SHIPS_TOGETHER = Technique("ships together", DIRECT, by_cases.ships_together, in_chains=False)
"""These weigh several cases at once, which is too much to hold in mind inside a what-if."""
_SHORTCUTS = (
    Technique("claimed line", DIRECT, by_effects.claimed_line),
    Technique("no room beside", DIRECT, by_effects.no_room_beside),
    Technique("two lines", DIRECT, by_counting.two_lines),
    Technique("spoken for", DIRECT, by_counting.spoken_for),
)
"""The commonest what-ifs, each told as one direct step."""

_FIRST_EFFECTS = {
    "full line": "complete {lines}",
    "forced line": "leave {lines} nothing to spare",
    "starved line": "leave {lines} only one square to spare",
    "run too long": "leave {lines} only one square to spare",
    "two lines": "leave {lines} just enough room",
    "finished ship": "finish a ship",
    "flanks": "fix a ship's direction",
    "middle piece": "fix a middle piece's direction",
    "must grow": "leave a piece only one way to grow",
    "ways to finish": "limit how a piece can be finished",
}

_KEPT = 24
"""How many boards' facts are remembered."""


class BimaruLogic(Logic[Facts]):
    """What explanations use. It remembers its latest facts, so give each thread its own."""

    ladder: Sequence[Technique[Facts]] = (
        *_BASIC,
        *_PLAIN,
        _ONE_IN_EACH,
        _FILLINGS,
        _SHIPS_TOGETHER,
        *_SHORTCUTS,
    )
    filled_word = "a ship square"
    empty_word = "water"
    chain_reaches = (len(ladder),)
    thoroughness = Thoroughness(rivals=300, inner_rivals=60, finalists=1)

    def __init__(self, puzzle: Bimaru) -> None:
        self._constants = constants_of(puzzle)
        self._recent: deque[Facts] = deque(maxlen=_KEPT)

    @cached_property
    def _compiled(self) -> CompiledTechniques:
        """Most hints are direct steps, which never need it."""
        return CompiledTechniques(self._constants.puzzle)

    def facts(self, board: Board) -> Facts:
        earlier = next((facts for facts in reversed(self._recent) if facts.precedes(board)), None)
        if earlier and earlier.board == board:
            return earlier
        self._recent.append(Facts(self._constants, board, earlier))
        return self._recent[-1]

    def contradiction(self, facts: Facts) -> Step | None:
        return next(broken_rules(facts), None)

    def contradictions(self, facts: Facts) -> Iterator[Step]:
        return broken_rules(facts)

    def first_effect(self, step: Step, supposed: Squares) -> str:
        crossing = [line for line in step.lines if line.squares & supposed]
        lines = crossing if crossing and step.technique in ("full line", "forced line") else step.lines
        return _FIRST_EFFECTS.get(step.technique, "").format(lines=words.lines(lines))

    def splits(self, facts: Facts) -> Iterator[Split]:
        return splits(facts)

    def settle(self, board: Board, rungs: int, budget: Budget) -> Board | None:
        return self.probe(board, rungs, budget).board

    def probe(self, board: Board, rungs: int, budget: Budget) -> Probe:
        budget.spend()
        return Probe(*self._compiled.probe(board, BASICS if rungs <= len(_BASIC) else CHAINS))


class SteeringLogic(BimaruLogic):
    """What the generator steers by. Any change to it changes the puzzles of seeds and dates."""

    ladder = (*_BASIC, *_PLAIN, _ONE_IN_EACH, replace(_FILLINGS, find=fillings.any_fillings), _SHIPS_TOGETHER)
    chain_reaches = (len(_BASIC) + len(_PLAIN),)

    def settle(self, board: Board, rungs: int, budget: Budget) -> Board | None:
        """The compiled techniques do all that they can, and the worded ones only what is beyond them."""
        techniques = self.ladder[self.chain_reaches[0] : rungs]
        while True:
            budget.spend()
            settled, _ = self._compiled.probe(board, BASICS if rungs <= len(_BASIC) else STEERING)
            if not settled or not techniques or not settled.undecided or budget.exhausted:
                return settled
            facts = self.facts(settled)
            step = next((step for technique in techniques for step in technique.find(facts)), None)
            if not step:
                return settled
            board = step.applied(settled)
