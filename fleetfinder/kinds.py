"""What the command line, the app and the printed sheets call the two puzzles and their grades."""

from collections.abc import Sequence

PUZZLE_NAMES = {"bimaru": "Battleship solitaire", "nurikabe": "Nurikabe"}
GRADE_NAMES = {1: "basic techniques", 2: "direct techniques", 3: "what-ifs", 4: "nested what-ifs"}


def rules_of(kind: str) -> Sequence[str]:
    """The rules, a sentence each."""
    if kind == "bimaru":
        from solitaire.bimaru.lessons import RULES
    else:
        from solitaire.nurikabe.lessons import RULES
    return RULES
