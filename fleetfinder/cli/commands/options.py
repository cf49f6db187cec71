"""The arguments and flags that several commands share."""

from collections.abc import Callable
from typing import Annotated, Literal, TypeVar

import typer

from fleetfinder.settings import check_seconds, check_seed
from gameboard import InputError

_Value = TypeVar("_Value")


def _checked_by(check: Callable[[_Value], _Value]) -> Callable[[_Value], _Value]:
    def callback(value: _Value) -> _Value:
        try:
            return check(value)
        except InputError as error:
            raise typer.BadParameter(str(error)) from None

    return callback


Source = Annotated[
    str,
    typer.Argument(
        metavar="SOURCE", help="A file or a picture, - for standard input, or a link, an ID or JSON itself."
    ),
]
PuzzleKind = Annotated[
    Literal["bimaru", "nurikabe"] | None,
    typer.Option(case_sensitive=False, help="The kind of puzzle, where a picture or a text leaves it open."),
]
Pick = Annotated[
    int | None,
    typer.Option(metavar="N", help="Which of a picture's several puzzles to read, from 1 in reading order."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Write one JSON object a line, for programs.")]
Seconds = Annotated[
    float,
    typer.Option(
        metavar="S",
        callback=_checked_by(check_seconds),
        help="The time limit for each answer, start-up aside.",
    ),
]
Seed = Annotated[
    int | None, typer.Option(metavar="N", callback=_checked_by(check_seed), help="Repeat a run exactly.")
]
