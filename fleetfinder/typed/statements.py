"""Which answer goes with which squares. It may follow them (`B2 hit`) or lead them (`hits: B2, B3`)."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby

from fleetfinder.typed.words import ANSWER, OUTCOMES, SQUARE, Kind, Word, words_in
from heatmap.game import Outcome, Rules
from solitaire.formats.text.lines import TextLine

_COLUMN_TITLES = re.compile(
    r"(?:\W*(?:turn|move|shot|square|cell|coordinates?|result|outcome|ship|hit)\b){2,}\W*"
)
_FIRING = r"\b{}\s+(?:fired?|shot|shoot|guess(?:ed)?|tried|called|miss(?:ed)?|hit\b(?! my))"


@dataclass
class Statement:
    """Squares and the answer to them. Either may be missing until the neighbours have been looked at."""

    line: TextLine
    squares: list[str] = field(default_factory=list)
    """As typed. A run of squares is one item, `B2..B4`."""
    outcome: Outcome | None = None
    ships: list[str] = field(default_factory=list)
    answer_leads: bool = False
    is_heading: bool = False
    """The answer ends in a colon."""

    @property
    def has_answer(self) -> bool:
        return bool(self.outcome or self.ships)


def is_about_shots(line: TextLine) -> bool:
    """Whether the line names a square or an answer, unlike a title."""
    is_a_question = line.text.rstrip().endswith("?") and not SQUARE.search(line.text)
    if is_a_question or _COLUMN_TITLES.fullmatch(line.text.lower()):
        return False
    return bool(SQUARE.search(line.text) or ANSWER.search(line.text))


def statements_in(lines: list[TextLine], rules: Rules) -> list[Statement]:
    """Each has an answer. One with no squares tells more of the shot before it, or of a ship."""
    _refuse_two_players(lines)
    parts = [
        part
        for line in lines
        for is_pause, clause in groupby(words_in(line, rules.names), lambda word: word.kind is Kind.PAUSE)
        if not is_pause
        for part in _parts(list(clause), line)
    ]
    statements: list[Statement] = []
    for index, part in enumerate(parts):
        if not (statements and _joins(statements[-1], part, parts[index + 1 : index + 2])):
            statements.append(part)
    for statement in statements:
        if not statement.has_answer:
            square = statement.squares[-1]
            raise statement.line.error(f"{square} has no answer. Write '{square} hit' or '{square} miss'.")
    return statements


def _refuse_two_players(lines: list[TextLine]) -> None:
    mine, yours = (
        [line for line in lines if re.search(_FIRING.format(who), line.text.lower())] for who in ("i", "you")
    )
    if mine and yours:
        raise yours[0].error("these seem to be the shots of both players. Give only your own.")


def _parts(clause: list[Word], line: TextLine) -> list[Statement]:
    """Within a clause the answers all follow their squares, or all lead them, as the first one does."""
    parts = [Statement(line)]
    for word in _with_runs(clause):
        part = parts[-1]
        if word.kind is Kind.NONE:
            parts[-1] = Statement(line)
        elif word.kind is Kind.COLON:
            part.is_heading = part.has_answer and not part.squares
        elif word.kind is Kind.SQUARE:
            if part.squares and part.has_answer and not part.answer_leads:
                parts.append(part := Statement(line))
            part.answer_leads = part.has_answer
            part.squares.append(word.text)
        elif word.kind is Kind.SHIP:
            part.ships.append(word.text)
        else:
            outcome = OUTCOMES[word.text]
            only_named_so_far = part.answer_leads and not part.outcome
            sinks = {part.outcome, outcome} == {Outcome.HIT, Outcome.SUNK} and not part.answer_leads
            if part.outcome and not sinks and not only_named_so_far:
                parts.append(part := Statement(line))
            part.outcome = Outcome.SUNK if sinks else outcome
    return [part for part in parts if part.squares or part.has_answer]


def _with_runs(clause: list[Word]) -> Iterator[Word]:
    """`B2-B4` and `B2-4` become one word. Any other dash is dropped."""
    rest = clause[::-1]
    while rest:
        word = rest.pop()
        if word.kind is Kind.SQUARE and len(rest) > 1 and rest[-1].kind is Kind.THROUGH:
            end = rest[-2]
            if end.kind is Kind.SQUARE or end.text.isdigit():
                letter = "" if end.kind is Kind.SQUARE else word.text[0]
                word = Word(Kind.SQUARE, f"{word.text}..{letter}{end.text}")
                del rest[-2:]
        if word.kind is not Kind.THROUGH:
            yield word


def _joins(last: Statement, part: Statement, following: list[Statement]) -> bool:
    """Add a part to the statement before it, if it completes or continues that."""
    if not last.has_answer:
        if part.answer_leads or part.is_heading:
            return False
        last.squares += part.squares
        last.outcome, last.ships = part.outcome, part.ships
        return True
    if not part.has_answer:
        opens_a_list = not last.squares and (last.is_heading or last.line is part.line or _stands_alone(last))
        if not (last.answer_leads or opens_a_list):
            return False
        if last.squares and any(_follows_its_squares(one) and one.line is part.line for one in following):
            raise part.line.error(f"which answer is that of {part.squares[0]}? Put one after each square.")
        last.squares += part.squares
        last.answer_leads = True
        return True
    if not part.outcome and not part.squares and part.line is last.line:
        last.ships += part.ships
        return True
    return False


def _stands_alone(statement: Statement) -> bool:
    return not SQUARE.search(statement.line.text) and not statement.ships


def _follows_its_squares(statement: Statement) -> bool:
    return bool(statement.squares and statement.has_answer and not statement.answer_leads)
