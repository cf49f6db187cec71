"""The commands for a given puzzle: `solve`, `explain`, `convert` and `print`."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from fleetfinder.answers import answer_json, explained
from fleetfinder.cli.commands.options import AsJson, Pick, PuzzleKind, Seconds, Source
from fleetfinder.cli.commands.pdf import Font, PaperSize, PdfFile, PerPage, Title
from fleetfinder.cli.conversation import Reply, converse, refusing
from fleetfinder.cli.show.progress import start_up, working
from fleetfinder.cli.show.puzzles import show_answer, show_draft, show_explanation
from fleetfinder.cli.show.screen import say
from fleetfinder.converting import Target, converted
from fleetfinder.printing import check_print_count
from fleetfinder.printing.entry import Entry, entry_for
from fleetfinder.reading import Opened, Question, open_puzzle, with_second_readings
from fleetfinder.settings import EXPLAIN_SECONDS, SOLVE_SECONDS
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
    to: Annotated[Target, typer.Option(help="The format to write.")] = "json",
    step: Annotated[
        int | None, typer.Option(metavar="N", help="With --to svg: draw this step of the explanation.")
    ] = None,
    kind: PuzzleKind = None,
    pick: Pick = None,
    as_json: AsJson = False,
) -> None:
    """Write a puzzle in another format. Its own is detected."""

    def respond(question: Question) -> Reply:
        opened = open_puzzle(question, kind, pick)
        puzzle = opened.progress.puzzle
        if step is not None:
            start_up(kind_of(puzzle).warm_up, reasoning=True)
        text = converted(opened.progress, to, step)
        if to == "json":  # It is input in its turn, so it has no key for the warnings.
            return Reply(lambda: {"version": 1, **puzzle.to_json()}, None, opened.warnings)
        fields = {"status": "ok", "text": text} | opened.remarks()
        return Reply(lambda: fields, lambda: print(text, flush=True), opened.warnings)

    converse(source, respond, as_json=as_json, headings=False)


def print_puzzles(
    source: Source,
    *,
    pdf: Annotated[Path, typer.Option(metavar="FILE", help="The file to write.")],
    per_page: PerPage = 1,
    paper: PaperSize = "a4",
    title: Title = None,
    font: Font = None,
    seconds: Seconds = EXPLAIN_SECONDS,
    kind: PuzzleKind = None,
    pick: Pick = None,
    as_json: AsJson = False,
) -> None:
    """Put your own puzzles on paper, graded and with their answers.

    For example: fleetfinder print nurikabe/5/5/i4h1i5n4k --pdf mine.pdf
    """
    file = PdfFile(pdf, per_page, paper, title, font)
    entries: list[Entry] = []

    def respond(question: Question) -> Reply:
        check_print_count(len(entries) + 1)
        opened = _open(question, kind, pick, seconds)
        puzzle = opened.progress.puzzle
        start_up(kind_of(puzzle).warm_up, reasoning=True)
        with working("Solving and grading"):
            entry = entry_for(puzzle, seconds)
        entries.append(entry)
        standing = f"grade {entry.grade}" if entry.grade else "not graded"
        caveat = entry.caveat and f". Its answer is {entry.caveat}."
        line = f"{kind_of(puzzle).title}, {puzzle.grid}, {standing}{caveat}"
        fields = {"status": "ok", "grade": entry.grade, "unique": not entry.caveat}
        return _reply(opened, lambda: fields, lambda: say(line))

    with refusing(as_json=as_json):
        file.check()
        try:
            converse(source, respond, as_json=as_json, headings=False)
        finally:  # A bad line loses none of the others.
            if entries:
                file.write(entries, quietly=as_json)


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
