"""The functions that `fleetfinder` exports. They take and return plain data, as the commands do with JSON."""

import datetime
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from fleetfinder import batch, printing, reading, settings
from fleetfinder.answers import answer_json, explained, map_of, with_warnings
from fleetfinder.reading import Question
from fleetfinder.salvo_forms import SalvoForm, salvo_of
from fleetfinder.settings import Method
from gameboard import Board, Grid, InputError, limits
from gameboard.errors import listed, quoted, record, whole_number
from gameboard.fleet import read_fleet
from heatmap.game.naming import Naming
from heatmap.game.position import Position
from solitaire import formats
from solitaire.generation import Generated
from solitaire.kinds import solver_for


def heatmap(
    position: Question,
    *,
    method: Method = "auto",
    samples: int | None = None,
    seed: int | None = None,
    seconds: float = settings.GAME_SECONDS,
) -> dict[str, Any]:
    """The chance of a ship on every square. `status` is `ok`, `impossible` or `unknown` (out of time).

    `position` is a dict such as `{"hits": ["B2"], "misses": ["E5"]}`, its JSON, or a link from the app.
    """
    settings.one_of(method, "The method", ("auto", "exact", "sample"))
    if samples is not None:
        whole_number(samples, "The number of samples", 1, settings.MOST_SAMPLES)
    game = _game(position, seed, seconds)
    from heatmap.odds import warm_up

    warm_up()
    return map_of(*game, method, samples, seed, seconds).to_json()


def advise(
    position: Question,
    *,
    strategy: str = "expert",
    shots: int | None = None,
    salvo: SalvoForm | None = None,
    seed: int | None = None,
    seconds: float = settings.GAME_SECONDS,
) -> dict[str, Any]:
    """The next `shot`, its `probability` and the `reason`. `shot` is None once the game is over.

    With `shots`, the answer's `shots` are so many squares to fire together. `salvo` is how they are answered.
    """
    known, naming = _game(position, seed, seconds)
    from heatmap import adviser

    settings.one_of(strategy, "The strategy", adviser.STRATEGIES)
    adviser.warm_up(strategy)
    told = salvo_of(salvo)
    return adviser.advise(
        known, strategy, shots=shots, told=told, seconds=seconds, seed=seed, naming=naming
    ).to_json()


def solve(
    puzzle: Question, *, count: bool = False, seconds: float = settings.SOLVE_SECONDS
) -> dict[str, Any]:
    """A `solution`, and a `status` of `unique`, `multiple`, `none` or `unknown` (out of time).

    `puzzle` is a dict, or text in any format that `convert` reads. `count` adds the number of `solutions`.
    """
    settings.check_seconds(seconds)
    opened = reading.open_puzzle(_question(puzzle))
    given = opened.progress.puzzle
    solver_for(given).warm_up()
    return with_warnings(answer_json(solver_for(given).solve(seconds, count=count), count=count), opened)


def explain(puzzle: Question, *, seconds: float = settings.EXPLAIN_SECONDS) -> dict[str, Any]:
    """The reasoned `steps`, each the easiest that applies, and whether they `finished` the puzzle."""
    settings.check_seconds(seconds)
    return explained(reading.read_puzzle(_question(puzzle)), seconds).to_json()


def convert(puzzle: Question, to: formats.Format = "json") -> str:
    """The puzzle as text in another format: `json`, `puzzlink`, `boats` or `text`."""
    return formats.write_puzzle(reading.read_puzzle(_question(puzzle)).puzzle, to)


def generate(
    kind: str,
    *,
    count: int = 1,
    level: str | None = None,
    grade: int | None = None,
    size: Sequence[int] | None = None,
    fleet: Sequence[int] | None = None,
    daily: datetime.date | None = None,
    seed: int | None = None,
    seconds: float = settings.GENERATE_SECONDS,
) -> Iterator[dict[str, Any]]:
    """Yield new puzzles of the kind `bimaru` or `nurikabe`, each with its `solution` and its `grade`.

    `size` is (rows, columns). Raises `GenerationError` when a puzzle is not found within `seconds`.
    """
    settings.check_seconds(seconds)
    settings.check_seed(seed)
    if daily is not None and type(daily) is not datetime.date:
        raise InputError(f"The day must be a datetime.date, not {quoted(daily)}.")
    ships = None if fleet is None else read_fleet(fleet, limits.BIMARU_SHIPS)
    request = batch.Request(
        kind, level, grade, None if size is None else _grid(size), ships, seed, seconds, daily
    )
    return (made.to_json() for made in request.puzzles(count))


def sheets(
    puzzles: Iterable[Mapping[str, Any]], *, per_page: int = 4, paper: printing.Paper = "a4", title: str = ""
) -> bytes:
    """A PDF of puzzles from `generate`: the rules, the puzzles from the easiest up, then the answers."""
    printing.check_print_options(per_page, paper, title)
    return printing.write_pdf([_generated(entry) for entry in puzzles], per_page, paper, title)


def _question(given: object) -> Question:
    if not isinstance(given, str | Mapping):
        raise InputError(f"Give a dict or a string, not {quoted(given)}.")
    return reading.parse(given) if isinstance(given, str) else given


def _game(given: object, seed: object, seconds: object) -> tuple[Position, Naming]:
    settings.check_seconds(seconds)
    settings.check_seed(seed)
    position, naming = reading.read_game(_question(given))
    return position, naming.for_json()


def _grid(size: object) -> Grid:
    sides = [whole_number(side, "A side", 1, limits.NURIKABE_SIDE) for side in listed(size, "The size")]
    if len(sides) != 2:
        raise InputError(f"The size must be (rows, columns), not {quoted(size)}.")
    return Grid(*sides)


def _generated(entry: object) -> Generated:
    fields = record(entry, "A generated puzzle", ("puzzle", "solution", "grade"))
    puzzle = formats.read_json(fields.get("puzzle"))
    solution = Board.from_rows([str(row) for row in listed(fields.get("solution"), "'solution'")])
    if solution.grid != puzzle.grid or not puzzle.is_solution(solution):
        raise InputError("A puzzle's 'solution' does not solve it.")
    return Generated(puzzle, solution, whole_number(fields.get("grade"), "'grade'", 1, 4))
