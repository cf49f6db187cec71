"""A match: both players' sides, and the order in which they fired."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Self

from gameboard import Placement
from heatmap.game.rules import Rules
from heatmap.game.side import Side


class Player(StrEnum):
    ME = "me"
    THEM = "them"

    @property
    def other(self) -> "Player":
        return Player.THEM if self is Player.ME else Player.ME


@dataclass(frozen=True)
class Match:
    mine: Side = field(default_factory=Side)
    """My shots at their fleet."""
    theirs: Side | None = None
    """Their shots at mine, under the same rules. None while only my own shots are followed."""
    order: tuple[Player, ...] = ()
    """Who made each move, as they were entered. It is kept only while there are two sides."""
    conceded: bool = False
    """I have said that I lost, whatever the marks show."""

    @property
    def rules(self) -> Rules:
        return self.mine.rules

    @property
    def my_fleet(self) -> tuple[Placement, ...]:
        return self.theirs.hidden if self.theirs else ()

    @property
    def winner(self) -> Player | None:
        """None while the game goes on, and if it ended with no fleet sunk."""
        if self.conceded:
            return Player.THEM
        if self.mine.is_won:
            return Player.ME
        return Player.THEM if self.theirs and self.theirs.is_won else None

    @property
    def is_finished(self) -> bool:
        """Under a limit on shots, an opponent who has been firing has their last ones too."""
        may_fire_on = bool(self.theirs and self.theirs.moves and not self.theirs.is_finished)
        return self.winner is not None or (self.mine.is_finished and not may_fire_on)

    @property
    def turn(self) -> Player:
        """Who fires next. It follows from the last move, so a move out of turn needs no mending."""
        if not self.order:
            return Player.ME
        last = self.order[-1]
        due = last if self.rules.hit_shoots_again and self.side(last).last_move_hit else last.other
        return due.other if self.side(due).shots_left == 0 else due

    def ships_afloat(self, player: Player) -> int:
        """Of this player's own. Where their fleet is not known, all that have not been said to be sunk."""
        side = self.side(player.other)
        if side.hidden:
            return sum(bool(ship.squares & ~side.position.fired_squares) for ship in side.hidden)
        unnamed = sum(ship is None for _, ship in side.position.sunk_by)
        return max(0, len(self.rules.fleet) - len(side.position.named_sunk) - unnamed)

    def side(self, player: Player) -> Side:
        return self.mine if player is Player.ME else self.theirs or Side(self.rules)

    def with_side(self, player: Player, side: Side) -> Self:
        """A move that the side has gained comes last in the order. For one it has lost, its last goes."""
        match = replace(self, mine=side) if player is Player.ME else replace(self, theirs=side)
        if not match.theirs:
            return match
        order = list(self.order)
        for each in player.other, player:
            order += [each] * (match.side(each).moves - order.count(each))
            while order.count(each) > match.side(each).moves:
                del order[len(order) - 1 - order[::-1].index(each)]
        return replace(match, order=tuple(order))._with_volley_sizes(self)

    def _with_volley_sizes(self, before: "Match") -> Self:
        """Where Salvo follows the ships afloat. A size set by hand holds until that number changes."""
        if not (self.theirs and self.rules.salvo and self.rules.salvo_follows_ships):
            return self
        is_new = not before.theirs or before.rules != self.rules

        def sized(player: Player) -> Side:
            afloat = self.ships_afloat(player)
            is_due = is_new or afloat != before.ships_afloat(player)
            return replace(self.side(player), volley_size=afloat) if is_due else self.side(player)

        return replace(self, mine=sized(Player.ME), theirs=sized(Player.THEM))

    def with_my_fleet(self, layout: tuple[Placement, ...]) -> Self:
        return self.with_side(Player.THEM, replace(self.side(Player.THEM), hidden=layout))

    def with_rules(self, rules: Rules) -> Self:
        """See `Side.with_rules` for what is kept."""
        match = replace(self, theirs=self.theirs and self.theirs.with_rules(rules))
        return match.with_side(Player.ME, self.mine.with_rules(rules))

    def after(self, moves: int) -> Self:
        """The match as it stood after so many moves, of both sides together."""
        if not self.theirs:
            return replace(self, mine=self.mine.after_moves(moves), conceded=False)
        order = self.order[:moves]
        mine, theirs = (self.side(player).after_moves(order.count(player)) for player in Player)
        return replace(self, mine=mine, theirs=theirs, order=order, conceded=False)._with_volley_sizes(self)
