"""The exported questions about a position in the two-player game."""

from typing import Any, get_args

from fleetfinder import settings
from fleetfinder.answers import Map, map_of
from fleetfinder.api.inputs import Given, plain, position_of, question_of, seconds_of
from fleetfinder.notebook import game as boards
from fleetfinder.notebook.display import shown_as
from fleetfinder.reading import Asked
from fleetfinder.settings import Method, SalvoForm, check_seed, salvo_of
from gameboard import Budget, InputError
from gameboard.errors import whole_number
from gameboard.words import counted
from heatmap.game import PRESETS, Side
from solitaire.generation import GenerationError

_MOST_LAYOUTS = 100_000


def presets() -> dict[str, dict[str, Any]]:
    """The empty board of each popular set of rules, by its title."""
    return {title: Side(rules).position.to_json() for title, rules in PRESETS.items()}


def heatmap(
    position: Given,
    *,
    method: Method = "auto",
    samples: int | None = None,
    seed: int | None = None,
    seconds: float = settings.GAME_SECONDS,
) -> dict[str, Any]:
    """The chance of a ship on every square. `status` is `ok`, `impossible` or `unknown` (out of time).

    `position` is a dict such as `{"hits": ["B2"], "misses": ["E5"]}`, its JSON, a grid of marks, a link
    from the app, or text such as `B2 hit, E5 miss`.
    """
    found, asked = _map(position, method, samples, seed, seconds)
    return shown_as(found.to_json() | asked.remarks(), lambda: boards.odds(found, asked.naming))


def ship_odds(
    position: Given,
    *,
    method: Method = "auto",
    samples: int | None = None,
    seed: int | None = None,
    seconds: float = settings.GAME_SECONDS,
) -> dict[str, Any]:
    """The answer of `heatmap`, and in `ships` the `name` of each ship and its own `probability` by square."""
    found, asked = _map(position, method, samples, seed, seconds)
    ships = [
        {"name": asked.naming.ship(found.position, ship), "probability": found.odds.ship_map(ship).tolist()}
        for ship in range(len(found.position.fleet) if found.odds.status == "ok" else 0)
    ]
    answer = found.to_json() | {"ships": ships} | asked.remarks()
    return shown_as(answer, lambda: boards.ship_odds(found, asked.naming))


def advise(
    position: Given,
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
    seconds, seed = seconds_of(seconds), check_seed(seed)
    known, naming, _ = asked = position_of(position)
    from heatmap import adviser

    settings.one_of(strategy, "The strategy", adviser.STRATEGIES)
    advice = adviser.advise(
        known, strategy, shots=plain(shots), told=salvo_of(salvo), seconds=seconds, seed=seed, naming=naming
    )
    return shown_as(advice.to_json() | asked.remarks(), lambda: boards.advice(known, naming, advice))


def race(race: Given, *, seed: int | None = None, seconds: float = settings.GAME_SECONDS) -> dict[str, Any]:
    """My chance to `win`, its `std_error` (0 only if it is exact), and each side's mean `shots_left`.

    `race` is a dict such as `{"mine": {"hits": ["B2"]}, "theirs": {"misses": ["A1"]}, "turn": "them"}`, its
    JSON, or a link from the app to a game with both sides.
    """
    seconds, seed, question = seconds_of(seconds), check_seed(seed), question_of(race)
    from fleetfinder.races import answer_race, read_race

    return answer_race(read_race(question), seed, seconds).to_json()


def layouts(
    position: Given, *, count: int = 1, seed: int | None = None, seconds: float = settings.GAME_SECONDS
) -> list[list[list[str]]]:
    """Random layouts that fit the position, each as often as it is likely: the squares of every ship.

    Raises `InputError` if none fits, and `GenerationError` if too few are found within `seconds`.
    """
    seconds, seed = seconds_of(seconds), check_seed(seed)
    count = whole_number(count, "The number of layouts", 1, _MOST_LAYOUTS)
    known, naming, _ = position_of(position)
    from heatmap.odds import NO_LAYOUT, Allowance, draw_layouts, has_layout
    from heatmap.opponent import STILL_LEARNING, expectation_within

    budget = Budget(seconds)
    if not (expected := expectation_within(known, budget)):
        raise GenerationError(STILL_LEARNING)
    rules_alone, weights = expected
    drawn = draw_layouts(rules_alone, count, seed, budget.seconds_left, weights=weights)
    if not drawn and has_layout(rules_alone, Allowance(min(seconds, 1))) is False:
        raise InputError(NO_LAYOUT)
    if len(drawn) < count:
        raise GenerationError(f"Time ran out after {len(drawn):,} of {counted(count, 'layout')}.")
    calls = {ship: [cell.call for cell in ship.cells] for ship in set().union(*drawn)}
    named = [[list(calls[ship]) for ship in layout] for layout in drawn]
    return shown_as(named, lambda: boards.layouts(known, naming, drawn))


def _map(
    position: Given, method: Method, samples: int | None, seed: int | None, seconds: float
) -> tuple[Map, Asked]:
    seconds, seed = seconds_of(seconds), check_seed(seed)
    settings.one_of(method, "The method", get_args(Method))
    if samples is not None:
        samples = whole_number(samples, "The number of samples", 1, settings.MOST_SAMPLES)
    asked = position_of(position, calls_deep=2)
    from heatmap.odds import warm_up_counter

    warm_up_counter()
    return map_of(asked.position, asked.naming, method, samples, seed, seconds), asked
