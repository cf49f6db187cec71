"""The end of a game: who won where there are two sides or the computer, and a fleet that was shown."""

from fleetfinder.page.battleship.advice import AdviceLine, game_over
from fleetfinder.page.battleship.analysis import quick_odds
from fleetfinder.page.battleship.sides.calls import answers_in, what_to_say
from fleetfinder.page.battleship.squares import with_hulls
from fleetfinder.page.view import Action, Button, Notice, Square, open_drawer
from fleetfinder.stored.games import Game
from gameboard import Cell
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


def with_revealed(side: Side, squares: dict[Cell, Square]) -> dict[Cell, Square]:
    """After a lost game: the fleet as the opponent showed it, in place of the map."""
    if not side.revealed:
        return squares
    known = {cell: square for cell, square in squares.items() if square.mark}
    known |= dict.fromkeys(side.revealed, Square("ship", "ship"))
    found = quick_odds(side.as_earlier_game)
    if found.status != "ok" or found.method != "exact":
        return known
    ships = side.rules.grid.squares(cell for cell, square in known.items() if square.mark != "miss")
    sure = {
        placement
        for twins in found.twin_groups
        if len(placements := found.placements(twins[0])) == len(twins)
        for placement, _ in placements
        if not placement.squares & ~ships
    }
    return with_hulls(side, known, sure)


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
