"""A layout for the player's own fleet, and its rating. It is part of the game, so a reload keeps it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Literal

from fleetfinder.page.battleship.players.painting import splits_of
from fleetfinder.page.battleship.ships import placement_name, ship_name
from fleetfinder.page.battleship.sides.calls import use_fleet
from fleetfinder.page.battleship.squares import board_view, with_hulls
from fleetfinder.page.battleship.state import GameState, is_two_sided
from fleetfinder.page.view import Action, Button, Row, Section, Table
from fleetfinder.stored.games import Game
from gameboard import Gap, InputError, Placement
from heatmap.game import Player, Side
from heatmap.play.habits import hide_fleet
from heatmap.play.rating import Rating, rate

DRAWER = "My fleet"


def sections(state: GameState) -> list[Section]:
    game = state.document
    choices = [
        Button("Hard to find", Action("hide", {"habit": "hard"})),
        Button("Random", Action("hide", {"habit": "uniform"})),
        Button("Enter my own", Action("paint", {"whose": "mine"})),
    ]
    if not game.my_fleet:
        text = (
            "With your fleet on a second board, you tap the square that they call and are told what to say."
        )
        return [Section(text=text, buttons=choices, stays=True), *_following(state)]
    if len(_splits(game)) > 1:
        choices.append(Button("Other ships, same squares", Action("split-fleet")))
    if game.rival.computer and game.side(Player.THEM).moves:
        choices.clear()
    if not (rating := _rating(state)):
        choices.append(Button("Rate it", Action("rate-fleet"), "main"))
    picture = board_view(game.rules, with_hulls(Side(game.rules), {}, game.my_fleet))
    rated = [_rating_section(game, rating)] if rating else []
    return [Section(buttons=choices, stays=True), *rated, Section(picture=picture), *_following(state)]


def _following(state: GameState) -> list[Section]:
    """The switch for the second board. Against the computer there is no choice."""
    if state.document.mine.hidden:
        return []
    text = "" if state.document.my_fleet else "Or keep your fleet on paper, and enter your own answers."
    switch = Button("Follow their shots", Action("follow"), pressed=is_two_sided(state))
    return [Section(text=text, buttons=[switch])]


def _rating_section(game: Game, rating: Rating) -> Section:
    rows = [
        Row([shooter.name, f"{shots.mean:.0f} ± {shots.std_error or 0:.1f}"])
        for shooter, shots in rating.shots.items()
    ]
    method = (
        f"From {rating.games} simulated games against each; a quicker player stands in for our expert. "
        "± is one standard error."
    )
    table = Table(["Against", "Shots it should last"], rows)
    return Section(text=f"{verdict(game, rating)}\n\n{method}", table=table)


def verdict(game: Game, rating: Rating) -> str:
    ship = rating.gives_away
    name = f"{ship_name(game.rules, ship)} at {placement_name(game.rules, game.my_fleet[ship])}"
    here, usual = round(rating.found_after[ship]), round(rating.usually_after[ship])
    if here >= usual:
        return f"No ship gives it away. The weakest, the {name}, stays hidden as long as it would elsewhere."
    return f"The {name} gives it away: it is hit by shot {here} on average, against {usual} elsewhere."


def _rating(state: GameState) -> Rating | None:
    game, rated = state.document, state.memory.rated
    return rated[1] if rated and rated[0] == _own_side(game) else None


def _own_side(game: Game) -> Side:
    """All that a rating depends on."""
    return Side(game.rules, hidden=game.my_fleet, volley_size=game.mine.volley_size)


def _splits(game: Game) -> list[tuple[Placement, ...]]:
    if game.rules.gap is not Gap.NONE:
        return [game.my_fleet]
    return splits_of(game.rules, tuple(cell for placement in game.my_fleet for cell in placement.cells))


def _hide(state: GameState, habit: Literal["hard", "uniform"]) -> None:
    """It agrees with the answers that were given so far."""
    told = replace(state.document.side(Player.THEM).position, opponent=None)
    use_fleet(state, [hide_fleet(told, habit=habit)])


def _split_another_way(state: GameState) -> None:
    game = state.document
    if game.my_fleet:
        splits = _splits(game)
        later = (split for split in splits if sorted(split) > sorted(game.my_fleet))
        use_fleet(state, [next(later, splits[0])])


def _rate(state: GameState) -> None:
    own = _own_side(state.document)

    def keep(rating: Rating | None) -> None:
        if rating is None:
            raise InputError("No odds could be worked out for this board, so the fleet cannot be rated.")
        state.memory.rated, state.drawer = (own, rating), DRAWER

    if own.hidden:
        state.work("Playing against your fleet…", partial(rate, own.rules, own.hidden, own.volley_size), keep)
    if state.working:
        state.show_board()


ACTIONS: dict[str, Callable[..., None]] = {
    "hide": _hide,
    "split-fleet": _split_another_way,
    "rate-fleet": _rate,
}
