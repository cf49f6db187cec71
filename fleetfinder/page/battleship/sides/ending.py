"""The end of a game that has two sides, or in which the computer hid the fleet."""

from fleetfinder.page.battleship.advice import AdviceLine, game_over
from fleetfinder.page.battleship.sides.calls import answers_in, what_to_say
from fleetfinder.page.view import Action, Button, Notice, open_drawer
from fleetfinder.stored.games import Game
from gameboard.words import counted
from heatmap.game import Player, Side


def ending(game: Game) -> AdviceLine:
    mine, theirs, choices = game.mine, game.side(Player.THEM), _choices(game)
    they = "It" if game.rival.computer else "They"
    if game.winner is Player.ME:
        text = f"{they} had {_squares_left(theirs)} of yours still to hit." if theirs.moves else ""
        return AdviceLine(f"All sunk in {length_of(mine)}", notice=Notice("You won!", text, choices, "win"))
    text = f"You had {_squares_left(mine)} still to hit."
    if game.winner is None:
        title = "Nobody won" if theirs.moves else "The fleet got away"
        return AdviceLine("Out of shots", notice=Notice(title, text, choices))
    if not theirs.position.is_over:
        return game_over(game)
    is_to_be_said = game.my_fleet and not game.rival.computer
    title = what_to_say(game.rules, answers_in(theirs)[-1]) if is_to_be_said else "You lost"
    return AdviceLine(f"{they} won in {length_of(theirs)}", notice=Notice(title, text, choices))


def length_of(side: Side) -> str:
    return counted(side.moves, "turn") if side.volleys else counted(side.shots_fired, "shot")


def _squares_left(side: Side) -> str:
    return counted(sum(side.rules.fleet) - side.position.hit_count, "square")


def _choices(game: Game) -> list[Button]:
    again = Action("play-again") if game.mine.hidden else Action("rematch")
    choices = [Button("Play again", again, "main")]
    if game.mine.moves:
        choices.append(Button("Review", open_drawer("Review"), say="Review this game"))
    if not game.mine.hidden and game.winner is not Player.ME:
        choices.append(Button("Mark their fleet", Action("paint", {"whose": "theirs"})))
    return choices
