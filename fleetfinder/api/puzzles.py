"""The exported functions for puzzles."""

import datetime
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from fleetfinder import batch, printing, settings
from fleetfinder.answers import answer_json, explained
from fleetfinder.api.inputs import Given, plain, puzzle_of, seconds_of
from fleetfinder.converting import Target, converted
from fleetfinder.notebook import puzzles as boards
from fleetfinder.notebook.display import shown_as
from fleetfinder.printing.entry import Entry, entry_for
from gameboard import Board, Grid, InputError, limits
from gameboard.errors import listed, quoted, record, whole_number
from gameboard.fleet import read_fleet
from solitaire import formats
from solitaire.generation import Generated
from solitaire.kinds import solver_for


def solve(
    puzzle: Given,
    *,
    count: bool = False,
    seconds: float = settings.SOLVE_SECONDS,
    kind: str | None = None,
    pick: int | None = None,
) -> dict[str, Any]:
    """A `solution`, and a `status` of `unique`, `multiple`, `none` or `unknown` (out of time).

    `puzzle` is anything that `convert` reads. `count` adds the number of `solutions`.
    """
    seconds, count = seconds_of(seconds), bool(plain(count))
    opened = puzzle_of(puzzle, kind, pick, seconds)
    solver = solver_for(opened.progress.puzzle)
    found = solver.solve(seconds, count=count)
    answer = answer_json(found, count=count) | opened.remarks()
    return shown_as(answer, lambda: boards.draft(opened.draft) + boards.answer(solver.puzzle, found))


def explain(
    puzzle: Given,
    *,
    seconds: float = settings.EXPLAIN_SECONDS,
    kind: str | None = None,
    pick: int | None = None,
) -> dict[str, Any]:
    """The reasoned `steps`, each the easiest that applies, and whether they `finished` the puzzle."""
    seconds = seconds_of(seconds)
    opened = puzzle_of(puzzle, kind, pick, seconds)
    given, start = opened.progress.puzzle, opened.progress.board
    found = explained(opened.progress, seconds)
    answer = found.to_json() | opened.remarks()
    for step, draw in zip(answer["steps"], boards.steps(given, start, found), strict=True):
        shown_as(step, draw)
    return shown_as(answer, lambda: boards.draft(opened.draft) + boards.explanation(given, start, found))


def convert(
    puzzle: Given,
    to: Target = "json",
    *,
    kind: str | None = None,
    pick: int | None = None,
    step: int | None = None,
) -> str:
    """The puzzle as text in another format: `json`, `puzzlink`, `boats`, `text` or `svg`.

    `puzzle` is a dict, text in any format, a Nurikabe's rows, or a file or a picture, as bytes or by its
    `pathlib.Path`. `kind` is `bimaru` or `nurikabe`, for where the input leaves that open.
    `pick` is the number of one among the several puzzles of a picture.
    An `svg` can show a `step` of the explanation, counted from 1.
    """
    return converted(puzzle_of(puzzle, kind, pick).progress, to, plain(step))


def generate(
    kind: str,
    *,
    count: int = 1,
    level: str | None = None,
    grade: int | None = None,
    size: Sequence[int] | None = None,
    fleet: Sequence[int] | None = None,
    technique: str | None = None,
    daily: datetime.date | None = None,
    seed: int | None = None,
    seconds: float = settings.GENERATE_SECONDS,
) -> Iterator[dict[str, Any]]:
    """Yield new puzzles of the kind `bimaru` or `nurikabe`, each with its `solution` and its `grade`.

    `size` is (rows, columns). With a `technique`, named as `explain` names it, every puzzle needs that.
    Raises `GenerationError` when a puzzle is not found within `seconds`.
    """
    seconds, seed = seconds_of(seconds), settings.check_seed(seed)
    if daily is not None and type(daily) is not datetime.date:
        raise InputError(f"The day must be a datetime.date, not {quoted(daily)}.")
    ships = None if fleet is None else read_fleet(plain(fleet), limits.BIMARU_SHIPS)
    grid = None if size is None else _grid(plain(size))
    request = batch.Request(kind, level, plain(grade), grid, ships, seed, seconds, daily, plain(technique))
    return map(_entry, request.puzzles(plain(count)))


def sheets(
    puzzles: Iterable[Given], *, per_page: int = 4, paper: printing.Paper = "a4", title: str = ""
) -> bytes:
    """A PDF: the rules, the puzzles from the easiest up, then the answers.

    Each puzzle is one from `generate`, or anything that `convert` reads, which is then solved and graded.
    """
    per_page = plain(per_page)
    printing.check_print_options(per_page, paper, title)
    if isinstance(puzzles, Mapping | str | bytes) or not _can_iterate(puzzles):
        raise InputError(f"Give a list of puzzles, not {quoted(puzzles)}.")
    given = list(islice(puzzles, limits.SHEET_PUZZLES + 1))  # One more, to be refused, of an endless supply.
    printing.check_print_count(len(given))
    entries: list[Generated | Entry] = []
    for puzzle in given:
        if isinstance(puzzle, Mapping) and {"puzzle", "solution"} <= puzzle.keys():
            entries.append(_generated(plain(puzzle)))
        else:
            opened = puzzle_of(puzzle, None, None, settings.SOLVE_SECONDS)
            entries.append(entry_for(opened.progress.puzzle, settings.EXPLAIN_SECONDS))
    return printing.write_pdf(entries, per_page, paper, title)


def _can_iterate(value: Any) -> bool:
    try:
        iter(value)
    except TypeError:
        return False
    return True


def _entry(made: Generated) -> dict[str, Any]:
    entry = made.to_json()
    shown_as(entry["puzzle"], lambda: boards.unsolved(made.puzzle))
    return shown_as(entry, lambda: boards.unsolved(made.puzzle, made.grade))


def _grid(size: object) -> Grid:
    sides = [whole_number(side, "A side", 1, limits.NURIKABE_SIDE) for side in listed(size, "The size")]
    if len(sides) != 2:
        raise InputError(f"The size must be (rows, columns), not {quoted(size)}.")
    return Grid(*sides)


def _generated(entry: object) -> Generated:
    fields = record(entry, "A generated puzzle", ("puzzle", "solution", "grade"))
    puzzle, rows = formats.read_json(fields.get("puzzle")), listed(fields.get("solution"), "'solution'")
    solution = Board.from_rows([row if isinstance(row, str) else "" for row in rows])
    if solution.grid != puzzle.grid or not puzzle.is_solution(solution):
        raise InputError("A puzzle's 'solution' does not solve it.")
    return Generated(puzzle, solution, whole_number(fields.get("grade"), "'grade'", 1, 4))
