"""The `generate` command: new puzzles on the screen, as JSON or as a PDF."""

import time
from collections.abc import Iterator
from enum import Enum
from pathlib import Path
from typing import Annotated, Literal

import typer

from fleetfinder.batch import Request
from fleetfinder.cli.commands.options import AsJson, Seconds, Seed
from fleetfinder.cli.commands.pdf import Font, PaperSize, PdfFile, PerPage, Title
from fleetfinder.cli.conversation import emit, refusing
from fleetfinder.cli.show.progress import working
from fleetfinder.cli.show.puzzles import show_board, show_puzzle
from fleetfinder.cli.show.screen import say
from fleetfinder.printing import check_print_count
from fleetfinder.reading import read_date, read_lengths, read_size
from fleetfinder.settings import GENERATE_SECONDS
from gameboard import InputError
from solitaire.formats import write_puzzle
from solitaire.generation import Generated, GenerationError
from solitaire.kinds import KINDS, kind_of
from solitaire.reasoning.explanation import GRADE_NAMES

_KindName = Enum("_KindName", {name: name for name in KINDS})  # type: ignore[misc]


def generate(
    kind: Annotated[_KindName, typer.Argument(case_sensitive=False, help="bimaru is the ship puzzle.")],
    level: Annotated[
        Literal["easy", "medium", "hard", "expert", "mixed"] | None,
        typer.Option(
            case_sensitive=False, help="Sets the size, the fleet and a grade. mixed takes each in turn."
        ),
    ] = None,
    grade: Annotated[
        int | None,
        typer.Option(
            metavar="G", help=", ".join(f"{grade} {name}" for grade, name in GRADE_NAMES.items()) + "."
        ),
    ] = None,
    size: Annotated[str | None, typer.Option(metavar="RxC", help="Rows by columns, such as 8x10.")] = None,
    fleet: Annotated[str | None, typer.Option(metavar="LENGTHS", help="The ships, such as 3,2,2,1.")] = None,
    technique: Annotated[
        str | None, typer.Option(metavar="NAME", help="Only puzzles that need it. explain gives the names.")
    ] = None,
    count: Annotated[int, typer.Option(metavar="N", help="How many puzzles.")] = 1,
    daily: Annotated[
        str | None, typer.Option(metavar="DATE", help="The puzzle of a day: YYYY-MM-DD, or today.")
    ] = None,
    seed: Seed = None,
    seconds: Seconds = GENERATE_SECONDS,
    answers: Annotated[bool, typer.Option("--answers", help="Show each solution on the screen too.")] = False,
    as_json: AsJson = False,
    pdf: Annotated[Path | None, typer.Option(metavar="FILE", help="Write sheets to print.")] = None,
    per_page: PerPage = 4,
    paper: PaperSize = "a4",
    title: Title = None,
    font: Font = None,
) -> None:
    """New puzzles, each graded and proved to have one solution.

    For example: fleetfinder generate bimaru --level mixed --count 12 --pdf sheets.pdf
    """
    with refusing(as_json=as_json):
        request = Request(
            kind.value,
            level,
            grade,
            None if size is None else read_size(size),
            None if fleet is None else read_lengths(fleet),
            seed,
            seconds,
            None if daily is None else read_date(daily),
            technique and technique.strip().lower(),
        )
        file = PdfFile(pdf, per_page, paper, title, font) if pdf else None
        if file:
            check_print_count(count)
            file.check()
        made: list[Generated] = []
        try:
            for number, entry in enumerate(_with_progress(request.puzzles(count), count), 1):
                if pdf:
                    made.append(entry)
                if as_json:
                    emit(entry.to_json())
                elif not pdf:
                    _show(entry, f"{number}. " if count > 1 else "", answers=answers)
        finally:  # A shortfall loses none of the puzzles before it.
            if file and made:
                file.write(made, request.remark, quietly=as_json)


def _with_progress(puzzles: Iterator[Generated], count: int) -> Iterator[Generated]:
    started = time.monotonic()
    for done in range(count):
        try:
            with working("Making puzzles", count, done=done, since=started):
                entry = next(puzzles)
        except GenerationError as error:
            raise InputError(f"{error} Made {done} of {count}." if done else str(error)) from None
        yield entry


def _show(entry: Generated, number: str, *, answers: bool) -> None:
    puzzle = entry.puzzle
    heading = f"{number}{kind_of(puzzle).title}, {puzzle.grid}"
    say((heading, "bold"), f", grade {entry.grade} ({GRADE_NAMES[entry.grade]})")
    show_puzzle(puzzle)
    if answers:
        show_board(puzzle, entry.solution)
    print(write_puzzle(puzzle, "puzzlink"), end="\n\n" if number else "\n", flush=True)
