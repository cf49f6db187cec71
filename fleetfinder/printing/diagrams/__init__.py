"""One puzzle or one answer on paper. Each kind of puzzle has a module that meets `Diagrams`."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from fleetfinder.printing.diagrams import nurikabe, ships
from fleetfinder.printing.pen import Box, Pen
from gameboard import Board
from solitaire.bimaru.puzzle import Bimaru
from solitaire.nurikabe.puzzle import Nurikabe


class Diagrams(Protocol):
    def draw_puzzle(self, pen: Pen, box: Box, puzzle: Any, /) -> Box:
        """Draw at the top of the box, centred, and return where the grid lies."""

    def draw_answer(self, pen: Pen, box: Box, puzzle: Any, solution: Board, /) -> Box:
        """Likewise, with the solution filled in."""

    def draw_key(self, pen: Pen, room: Box, puzzles: Sequence[Any], text_size: float, /) -> Box:
        """Explain the signs that these puzzles use, under the rules. Return the room that is left."""


DIAGRAMS: Mapping[str, Diagrams] = {Bimaru.kind: ships, Nurikabe.kind: nurikabe}
