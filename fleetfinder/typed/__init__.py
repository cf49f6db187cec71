"""A game as people type it: shots in words, a pasted board, or both, perhaps with a line about the rules.

Such a text leaves things open, so every reading comes with what was assumed.
"""

from dataclasses import replace
from typing import NamedTuple

from fleetfinder.typed.board import find_board
from fleetfinder.typed.rules import stated_rules
from fleetfinder.typed.shots import with_board, with_statements
from fleetfinder.typed.statements import is_about_shots, statements_in
from fleetfinder.typed.words import is_in_cyrillic, plain_lines
from gameboard import InputError
from gameboard.errors import quoted
from gameboard.words import joined
from heatmap.game import PRESETS, Outcome, Rules, Side
from solitaire.formats.text.lines import TextLine


class Typed(NamedTuple):
    side: Side
    """With `copying` set if the text gives no order of shots, as a board does not."""
    assumptions: tuple[str, ...]
    """In sentences. Whoever gave the text must be shown them."""


def read_typed(text: str, assumed: Rules = PRESETS["Classic"]) -> Typed:
    """The game is under the `assumed` rules, save where the text says otherwise. Raises `InputError`."""
    stated, lines = stated_rules(plain_lines(text), assumed)
    board, lines = find_board(lines)
    about_shots = [line for line in lines if is_about_shots(line)]
    remarks = [line for line in lines if line.words and line not in about_shots]
    _refuse_remarks_among(about_shots, remarks)
    statements = statements_in(about_shots, stated.rules)
    if not (board or any(one.squares for one in statements) or (stated.is_given and not remarks)):
        raise InputError(
            f"No game was found in {quoted(text.strip())}. Type the shots, as in 'B2 hit, E5 miss', "
            "paste the board with X for a hit, O for a miss and - for the rest, or give JSON or a link."
        )
    rules = replace(stated.rules, cyrillic=True) if is_in_cyrillic(about_shots) else stated.rules
    side = with_board(board, rules, size_is_stated=stated.has_size) if board else Side(rules)
    side, about_names = with_statements(side, statements)
    assumptions = [
        *([f"The board was read as {side.rules.grid}, with {board.key}."] if board else []),
        *([] if stated.has_fleet else [_about_the_fleet(side.rules, with_size=not board)]),
        _about_the_letters(side.rules),
        *about_names,
        *_about_the_sinkings(side),
        *_about_remarks(remarks),
    ]
    return Typed(side, tuple(assumptions))


def _refuse_remarks_among(shots: list[TextLine], remarks: list[TextLine]) -> None:
    """One in the middle may be a mistyped shot, or the heading of the other player's."""
    for line in remarks:
        is_a_comment = line.text.lstrip().startswith(("#", "//")) or not any(map(str.isalnum, line.text))
        if shots and shots[0].number < line.number < shots[-1].number and not is_a_comment:
            raise line.error(f"{quoted(line.text.strip())} is not a shot. Give only your own shots.")


def _about_the_fleet(rules: Rules, *, with_size: bool) -> str:
    lengths = " ".join(map(str, rules.fleet))
    board = f" on {rules.grid}" if with_size else ""
    contact = {"none": "may touch", "sides": "touch only at corners", "corners": "never touch"}[rules.gap]
    return (
        f"The fleet was taken to be {lengths}{board}, with ships that {contact}. "
        "For another, add a line such as 'fleet: 4 3 3 2'."
    )


def _about_the_letters(rules: Rules) -> str:
    turned = rules.letters_on_columns or rules.cyrillic
    return (
        f"Letters are {'columns' if turned else 'rows'}, and numbers are {'rows' if turned else 'columns'}."
    )


def _about_the_sinkings(side: Side) -> list[str]:
    naming = side.rules.naming
    sunk = [f"the {naming.ship(side.rules, ship)}" for ship in sorted(side.position.named_sunk)]
    unnamed = [shot.cell for shot in side.shots if shot.outcome is Outcome.SUNK and shot.ship is None]
    sunk += [f"the ship at {naming.square(cell)}" for cell in unnamed]
    if sunk:
        return [f"Taken as sunk: {joined(sunk, most=len(sunk))}."]
    return ["No ship was taken to be sunk."] if side.hit_squares() else []


def _about_remarks(remarks: list[TextLine]) -> list[str]:
    passed_over = [quoted(line.text.strip()) for line in remarks]
    return [f"Passed over: {joined(passed_over, most=3)}."] if passed_over else []
