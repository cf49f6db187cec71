"""The commands for the two-player game: `heatmap` and `advise`."""

from functools import cache
from typing import Annotated, Literal

import typer

from fleetfinder.cli.conversation import Reply, converse
from fleetfinder.cli.options import AsJson, Seconds, Seed, Source
from fleetfinder.reading import Question, read_game


def heatmap(
    source: Source,
    method: Literal["auto", "exact", "sample"] = "auto",
    samples: Annotated[int | None, typer.Option(metavar="N", min=1)] = None,
    seed: Seed = None,
    seconds: Seconds = 5,
    as_json: AsJson = False,
) -> None:
    """The chance of a ship on every square of a position."""

    def respond(question: Question) -> Reply:
        position, _ = read_game(question)
        from heatmap.odds import odds, warm_up

        _once(warm_up)
        found = odds(position, method=method, seconds=seconds, samples=samples, seed=seed)
        return Reply(found.to_json, lambda: print(found.to_json()))

    converse(source, respond, as_json=as_json)


def advise(
    source: Source, strategy: str = "expert", seed: Seed = None, seconds: Seconds = 5, as_json: AsJson = False
) -> None:
    """The next shot to fire, and why."""

    def respond(question: Question) -> Reply:
        position, naming = read_game(question)
        from heatmap.strategy import advise, warm_up

        _once(warm_up)
        advice = advise(position, strategy, seconds=seconds, seed=seed, naming=naming)
        return Reply(advice.to_json, lambda: print(advice.to_json()))

    converse(source, respond, as_json=as_json)


@cache
def _once(work):
    work()
