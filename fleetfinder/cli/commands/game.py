"""The commands for the two-player game: `heatmap`, `advise` and `race`."""

from typing import Annotated

import typer

from fleetfinder.answers import map_of
from fleetfinder.cli.commands.options import AsJson, Seconds, Seed, Source
from fleetfinder.cli.conversation import Reply, converse, refusing
from fleetfinder.cli.show.game import show_advice, show_map, show_race
from fleetfinder.cli.show.progress import start_up, working
from fleetfinder.reading import Asked, Question, read_game
from fleetfinder.settings import GAME_SECONDS, MOST_SAMPLES, Method, SalvoForm, one_of, salvo_of
from gameboard import limits


def heatmap(
    source: Source,
    method: Annotated[
        Method,
        typer.Option(
            help="auto counts exactly if there is time, else samples. rejection is the textbook method."
        ),
    ] = "auto",
    samples: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=MOST_SAMPLES, help="How many fleets to draw.")
    ] = None,
    seed: Seed = None,
    seconds: Seconds = GAME_SECONDS,
    as_json: AsJson = False,
) -> None:
    """The chance of a ship on every square of a position.

    For example: fleetfinder heatmap "B2 hit, E5 miss"
    """

    def respond(question: Question) -> Reply:
        position, naming, warnings = asked = _read(question, as_json=as_json)
        from heatmap.odds import warm_up_counter

        start_up(warm_up_counter)
        with working("Working out the odds"):
            found = map_of(position, naming, method, samples, seed, seconds)
        return Reply(lambda: found.to_json() | asked.remarks(), lambda: show_map(found, naming), warnings)

    converse(source, respond, as_json=as_json)


def advise(
    source: Source,
    strategy: Annotated[
        str, typer.Option(metavar="NAME", help="random, hunt, parity, density, greedy or expert.")
    ] = "expert",
    shots: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, max=limits.GAME_SIDE**2, help="Advise a volley of so many."),
    ] = None,
    salvo: Annotated[
        SalvoForm | None,
        typer.Option(
            metavar="FORM", help="What you will be told of it: which-shots, which-ships or how-many hit."
        ),
    ] = None,
    seed: Seed = None,
    seconds: Seconds = GAME_SECONDS,
    as_json: AsJson = False,
) -> None:
    """The next shot to fire, and why."""
    from heatmap.adviser import STRATEGIES, advise, warm_up

    with refusing(as_json=as_json):
        one_of(strategy, "The strategy", STRATEGIES)

    def respond(question: Question) -> Reply:
        position, naming, warnings = asked = _read(question, as_json=as_json)
        start_up(warm_up, strategy=strategy)
        with working("Thinking"):
            advice = advise(
                position,
                strategy,
                shots=shots,
                told=salvo_of(salvo),
                seconds=seconds,
                seed=seed,
                naming=naming,
            )
        return Reply(
            lambda: advice.to_json() | asked.remarks(),
            lambda: show_advice(position, naming, advice),
            warnings,
        )

    converse(source, respond, as_json=as_json)


def race(source: Source, seed: Seed = None, seconds: Seconds = GAME_SECONDS, as_json: AsJson = False) -> None:
    """The chance of sinking their fleet before they sink yours.

    For example: fleetfinder race "{mine: {hits: [B2]}, theirs: {misses: [A1, C3]}, turn: them}"
    """
    from fleetfinder.races import answer_race, read_race
    from heatmap.play.playouts import warm_up

    def respond(question: Question) -> Reply:
        asked = read_race(question)
        start_up(warm_up)
        with working("Playing it out"):
            answer = answer_race(asked, seed, seconds)
        return Reply(answer.to_json, lambda: show_race(asked, answer))

    converse(source, respond, as_json=as_json)


def _read(question: Question, *, as_json: bool) -> Asked:
    asked = read_game(question)
    return asked.for_json() if as_json else asked
