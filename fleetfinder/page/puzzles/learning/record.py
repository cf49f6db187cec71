"""What the record of practice says of each family, and which one to drill next."""

from collections import Counter
from typing import NamedTuple

from fleetfinder.page.puzzles.state import PuzzleState
from fleetfinder.page.view import Action, Button, Section
from gameboard.words import counted
from solitaire.kinds import KINDS
from solitaire.reasoning.lesson import Family

DRAWER = "Drills"
_LATEST = 10
"""How many of a family's attempts count, so that old trouble is forgotten."""


class Standing(NamedTuple):
    family: Family
    hints: int
    right: int
    missed: int
    last_drilled: float
    """0 if it never was."""

    @property
    def need(self) -> int:
        """Above 0 it is weak. Two right answers make up for a hint or a miss."""
        return 2 * (self.hints + self.missed) - self.right

    def __str__(self) -> str:
        drilled = [f"{self.right} of {self.right + self.missed} right"] if self.right or self.missed else []
        return ", ".join([*drilled, *([counted(self.hints, "hint")] if self.hints else [])])


def standing(state: PuzzleState, family: Family) -> Standing:
    attempts = [attempt for attempt in state.practice.attempts() if attempt.technique in family.techniques]
    counts = Counter(attempt.outcome for attempt in attempts[-_LATEST:])
    last_drilled = max((attempt.time for attempt in attempts if attempt.outcome != "hint"), default=0)
    return Standing(family, counts["hint"], counts["right"], counts["missed"], last_drilled)


def next_to_drill(state: PuzzleState, other_than: Family | None = None) -> Standing:
    """The weakest. If none is weak, the easiest that is new, or else the one that has waited longest."""
    families = [family for family in KINDS[state.spec.name].families if family != other_than]
    standings = [standing(state, family) for family in families]
    return min(standings, key=lambda each: (-max(each.need, 0), each.last_drilled))


def starting(family: Family) -> Action:
    return Action("drill", {"technique": family.techniques[0]})


def drawer(state: PuzzleState) -> list[Section]:
    first = next_to_drill(state)
    why = "Your weakest" if first.need > 0 else "Time for another look" if first.last_drilled else "Up next"
    rows = [
        Button(family.name, starting(family), "row", note=str(standing(state, family)))
        for family in KINDS[state.spec.name].families
    ]
    return [
        Section(buttons=[Button(f"{why}: {first.family.name}", starting(first.family), "main")]),
        Section("Easiest first", buttons=rows),
    ]
