"""The arguments and flags that several commands share."""

import math
from typing import Annotated

import typer


def _positive(seconds: float | None) -> float | None:
    if seconds is not None and not 0 < seconds < math.inf:
        raise typer.BadParameter("give a number of seconds above 0.")
    return seconds


Source = Annotated[
    str,
    typer.Argument(metavar="SOURCE", help="A file, - for standard input, or a link, an ID or JSON itself."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Write one JSON object a line, for programs.")]
Seconds = Annotated[
    float, typer.Option(metavar="S", callback=_positive, help="The time limit for each answer, start-up aside.")
]
Seed = Annotated[int | None, typer.Option(metavar="N", min=0, max=2**63 - 1, help="Repeat a run exactly.")]
