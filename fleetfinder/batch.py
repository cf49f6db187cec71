"""A set of new puzzles, as the command line, the Python API and the app's print form ask for one."""

import datetime
import random
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle, islice

from fleetfinder.settings import GENERATE_SECONDS, one_of
from gameboard import Fleet, Grid, InputError
from gameboard.errors import whole_number
from solitaire.generation import Generated, Repeats
from solitaire.kinds import KINDS
from solitaire.practice.puzzles import Wanted

LEVELS = ("easy", "medium", "hard", "expert")
MIXED = "mixed"
"""The four levels in turn."""
_MOST_PUZZLES = 10**9


@dataclass(frozen=True)
class Request:
    """Whatever is left out follows from the level. Raises `InputError`."""

    kind: str
    level: str | None = None
    grade: int | None = None
    size: Grid | None = None
    fleet: Fleet | None = None
    seed: int | None = None
    seconds: float = GENERATE_SECONDS
    """The time limit for each puzzle."""
    daily: datetime.date | None = None
    """Ask for the daily puzzles from this day on."""
    technique: str | None = None
    """Ask for puzzles whose explanation uses it. The grade is then the technique's, not the level's."""

    def __post_init__(self) -> None:
        one_of(self.kind, "The kind of puzzle", KINDS)
        if self.level is not None:
            one_of(self.level, "The level", (*LEVELS, MIXED))
        if self.grade is not None:
            whole_number(self.grade, "The grade", 1, 4)
        if self.fleet and not KINDS[self.kind].has_fleet:
            raise InputError(f"A {KINDS[self.kind].title} has no fleet.")
        settings = (self.level, self.grade, self.size, self.fleet, self.seed, self.technique)
        if self.daily and any(setting is not None for setting in settings):
            raise InputError(
                "A daily puzzle follows from its date: "
                "it takes no level, grade, size, fleet, technique or seed."
            )

    @property
    def remark(self) -> str:
        """What a sheet on one technique says under the rules."""
        if self.technique is None:
            return ""
        lesson = KINDS[self.kind].lesson_on(self.technique)
        return f"Each puzzle needs the technique “{self.technique}”. {lesson.summary}"

    def puzzles(self, count: int) -> Iterator[Generated]:
        """Make them one at a time. Raises `GenerationError` when one is not found in time."""
        whole_number(count, "The number of puzzles", 1, _MOST_PUZZLES)
        if self.daily:
            if count - 1 > (datetime.date.max - self.daily).days:
                raise InputError(f"The calendar ends on {datetime.date.max}.")
            return map(
                KINDS[self.kind].daily, (self.daily + datetime.timedelta(days) for days in range(count))
            )
        return islice(self._mixed() if self.level == MIXED else self._endless(self.level, self.seed), count)

    def _endless(self, level: str | None, seed: int | None) -> Iterator[Generated]:
        if self.technique is not None:
            wanted = Wanted(KINDS[self.kind], self.technique, level, self.grade, self.size, self.fleet)
            return wanted.puzzles(seed, self.seconds)
        return KINDS[self.kind].generate(
            level=level, grade=self.grade, size=self.size, fleet=self.fleet, seed=seed, seconds=self.seconds
        )

    def _mixed(self) -> Iterator[Generated]:
        """At a fixed size two levels could hit on one solution, which neither generator would notice."""
        seeds, seen = random.Random(self.seed), Repeats()
        for source in cycle([self._endless(level, seeds.getrandbits(62)) for level in LEVELS]):
            made = next(made for made in source if made.solution.to_rows() not in seen)
            seen.add(made.solution.to_rows())
            yield made
