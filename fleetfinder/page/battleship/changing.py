"""What a game keeps under other rules, and telling the player of anything that it does not."""

from fleetfinder.page import hosted
from fleetfinder.page.battleship.state import GameState
from fleetfinder.page.view import Action, Button, Notice
from fleetfinder.stored.games import Game
from gameboard import Cell, Placement
from gameboard.words import capitalised, joined
from heatmap.diagnosis.sinkings import fits, settled
from heatmap.game import Player, Rules, Side


def under_rules(game: Game, rules: Rules) -> Game:
    """With the sinkings that the marks force under these rules, and no others that were worked out."""
    changed = game.with_rules(rules)
    for player in Player if game.theirs else [Player.ME]:
        told = changed.side(player).as_told()
        changed = changed.with_side(player, settled(told) if hosted.allows_fleet(rules.shapes) else told)
    return changed


def keeps_marks(game: Game, changed: Game) -> bool:
    """Whether every mark is still on the board, and those that fitted a fleet still do."""
    return all(_keeps_marks(game.side(player), changed.side(player)) for player in Player)


def _keeps_marks(side: Side, changed: Side) -> bool:
    if _mark_count(changed) < _mark_count(side) or (side.volleys and not changed.rules.salvo):
        return False
    if side.copying or not side.moves or not hosted.allows_fleet(changed.rules.shapes):
        return True
    return fits(changed) or not fits(side)


def _mark_count(side: Side) -> int:
    return side.shots_fired + len(side.seen) + len(side.revealed)


def announce_losses(state: GameState, before: Game) -> None:
    """After an edit that changed the rules."""
    game, lost = state.document, []
    if not set(_squares(before.my_fleet)).issubset(_squares(game.my_fleet)):
        lost.append("your fleet")
    if any(_ships_named(game.side(player)) < _ships_named(before.side(player)) for player in Player):
        lost.append("what you marked of a ship that is gone")
    if lost:
        title = f"{capitalised(joined(lost))} had no place under these rules"
        text = "You are dealt another." if game.rival.computer else ""
        state.notice = Notice(title, text, [Button("Undo", Action("undo"), say="Undo the change of rules")])


def _squares(layout: tuple[Placement, ...]) -> list[Cell]:
    return [cell for placement in layout for cell in placement.cells]


def _ships_named(side: Side) -> int:
    return len(side.sunk_ships) + sum(shot.ship is not None for shot in side.shots)


def announce_new_game(state: GameState) -> None:
    back = Button("Back to it", Action("go-back"))
    state.notice = Notice(
        "These rules start a new game", "The one that you had open is saved as it was.", [back]
    )


def go_back(state: GameState) -> None:
    state.resume(state.previous)
