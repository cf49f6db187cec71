"""One game as a file. The list of games exports them all."""

from fleetfinder.page.battleship.state import GameState
from fleetfinder.page.widgets import opener, save_button
from fleetfinder.stored import read_document
from gameboard import InputError
from heatmap.game import Game


def show_files(state: GameState) -> None:
    def open_game(text: str) -> None:
        game = read_document(text)
        if not isinstance(game, Game):
            raise InputError("That is not a saved game, nor a link to one. Puzzles open on their own tabs.")
        state.start(game)

    save_button("Save this game", state.document, "battleship.json")
    opener(state, "Paste a saved game or its link", open_game)
