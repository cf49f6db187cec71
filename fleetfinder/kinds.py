"""What the command line, the app and the printed sheets call the two puzzles and their grades."""

from importlib import import_module

PUZZLE_NAMES = {"bimaru": "Battleship solitaire", "nurikabe": "Nurikabe"}
GRADE_NAMES = {1: "basic techniques", 2: "direct techniques", 3: "what-ifs", 4: "nested what-ifs"}


def rules_of(kind: str) -> tuple[str, ...]:
    """The rules, a sentence each."""
    return tuple(import_module(f"solitaire.{kind}.lessons").RULES)
