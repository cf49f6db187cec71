"""The commands for a given puzzle: `solve`, `explain` and `convert`."""

from collections.abc import Callable
from typing import Annotated, Any

import typer

from fleetfinder.answers import answer_json, explained
from fleetfinder.cli.commands.options import AsJson, Pick, PuzzleKind, Seconds, Source
from fleetfinder.cli.conversation import Reply, converse
from fleetfinder.cli.show.progress import start_up, working
from fleetfinder.cli.show.puzzles import show_answer, show_draft, show_explanation
from fleetfinder.reading import Opened, Question, open_puzzle, with_second_readings
from fleetfinder.settings import EXPLAIN_SECONDS, SOLVE_SECONDS
from solitaire.formats import Format, write_puzzle
from solitaire.kinds import kind_of, solver_for


def solve(
    source: Source,
    count: Annotated[bool, typer.Option("--count", help="Count all the solutions.")] = False,
    seconds: Seconds = SOLVE_SECONDS,
    kind: PuzzleKind = None,
    pick: Pick = None,
    as_json: AsJson = False,
) -> None:
    """Solve a puzzle, and say whether the solution is the only one.

    For example: fleetfinder solve nurikabe/5/5/i4h1i5n4k
    """

    def respond(question: Question) -> Reply:
        opened = _open(question, kind, pick, seconds)
        puzzle = opened.progress.puzzle
        start_up(kind_of(puzzle).warm_up)
        with working("Counting" if count else "Solving"):
            answer = solver_for(puzzle).solve(seconds, count=count)
        return _reply(opened, lambda: answer_json(answer, count=count), lambda: show_answer(puzzle, answer))

    converse(source, respond, as_json=as_json)


def explain(
    source: Source,
    boards: Annotated[bool, typer.Option("--boards", help="Draw the board after every step.")] = False,
    seconds: Seconds = EXPLAIN_SECONDS,
    kind: PuzzleKind = None,
    pick: Pick = None,
    as_json: AsJson = False,
) -> None:
    """Solve a puzzle one reasoned step at a time.

    Given a pencilled photo, or a link or a file from the app, it goes on from your own marks.
    """

    def respond(question: Question) -> Reply:
        opened = _open(question, kind, pick, seconds)
        puzzle, start = opened.progress.puzzle, opened.progress.board
        start_up(kind_of(puzzle).warm_up, reasoning=True)
        with working("Deciding squares", start.undecided.bit_count()) as update:
            found = explained(
                opened.progress, seconds, lambda _, now: update((start.undecided ^ now.undecided).bit_count())
            )
        return _reply(opened, found.to_json, lambda: show_explanation(puzzle, start, found, boards=boards))

    converse(source, respond, as_json=as_json)


def convert(
    source: Source,
    to: Annotated[Format, typer.Option(help="The format to write.")] = "json",
    kind: PuzzleKind = None,
    pick: Pick = None,
    as_json: AsJson = False,
) -> None:
    """Write a puzzle in another format. Its own is detected."""

    def respond(question: Question) -> Reply:
        opened = open_puzzle(question, kind, pick)
        puzzle = opened.progress.puzzle
        text = write_puzzle(puzzle, to)
        if to == "json":  # It is input in its turn, so it has no key for the warnings.
            return Reply(lambda: {"version": 1, **puzzle.to_json()}, None, opened.warnings)
        fields = {"status": "ok", "text": text} | opened.remarks()
        return Reply(lambda: fields, lambda: print(text, flush=True), opened.warnings)

    converse(source, respond, as_json=as_json, headings=False)


def _open(question: Question, kind: str | None, pick: int | None, seconds: float) -> Opened:
    if not isinstance(question, bytes):
        return open_puzzle(question, kind, pick)
    with working("Reading the picture"):
        return with_second_readings(open_puzzle(question, kind, pick), seconds)


def _reply(opened: Opened, to_json: Callable[[], dict[str, Any]], show: Callable[[], None]) -> Reply:
    def show_all() -> None:
        if opened.draft:
            show_draft(opened.draft)
        show()

    return Reply(lambda: to_json() | opened.remarks(), show_all, opened.warnings)
