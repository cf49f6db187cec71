"""The `generate` command: new puzzles on the screen, as JSON or as a PDF."""

import os
import time
from collections.abc import Iterator
from enum import Enum
from pathlib import Path
from typing import Annotated, Literal

import typer

from fleetfinder.batch import Request
from fleetfinder.cli.commands.options import AsJson, Seconds, Seed
from fleetfinder.cli.conversation import emit, refusing
from fleetfinder.cli.show.progress import working
from fleetfinder.cli.show.puzzles import show_board, show_puzzle
from fleetfinder.cli.show.screen import say
from fleetfinder.printing import Paper, check_print_count, check_print_options, write_pdf
from fleetfinder.reading import read_date, read_lengths, read_size
from fleetfinder.settings import GENERATE_SECONDS
from gameboard import InputError
from gameboard.errors import quoted
from gameboard.words import counted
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
    per_page: Annotated[int, typer.Option(metavar="N", help="With --pdf: 1, 2, 4 or 6 puzzles a page.")] = 4,
    paper: Annotated[
        Paper, typer.Option(case_sensitive=False, help="With --pdf: the size of a page.")
    ] = "a4",
    title: Annotated[str | None, typer.Option(metavar="TEXT", help="With --pdf: the heading.")] = None,
    font: Annotated[
        Path | None, typer.Option(metavar="FILE", help="With --pdf: a TrueType font for the heading.")
    ] = None,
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
        if pdf:
            _check_print_options(per_page, paper, title, font)
            check_print_count(count)
            _check_writable(pdf)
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
            if pdf and made:
                _save(pdf, write_pdf(made, per_page, paper, title, font))
                if not as_json:
                    say(f"Wrote {counted(len(made), 'puzzle')}, with answers, to {pdf}")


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


def _check_writable(file: Path) -> None:
    """Find out before the puzzles are made, and leave any file that is there alone."""
    try:
        is_new = not os.path.lexists(file)
        file.open("ab").close()
        if is_new:
            file.unlink()
    except OSError as error:
        raise _cannot_write(file, error) from None


def _save(file: Path, data: bytes) -> None:
    try:
        file.write_bytes(data)
    except OSError as error:
        raise _cannot_write(file, error) from None


def _check_print_options(per_page: int, paper: str, title: str | None, font: Path | None) -> None:
    from fleetfinder.printing.title import NoFontError

    try:
        check_print_options(per_page, paper, title, font)
    except NoFontError as error:
        raise InputError(f"{error} Or give --font a TrueType file that has it.") from None


def _cannot_write(file: Path, error: OSError) -> InputError:
    return InputError(f"Cannot write {quoted(str(file))}: {(error.strerror or str(error)).lower()}.")
