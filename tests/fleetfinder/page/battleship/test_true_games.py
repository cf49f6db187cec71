"""A player who marks only what is true is never told of an error, and never loses a mark."""

import random
from itertools import product

import pytest

from fleetfinder.page.battleship import analysis
from fleetfinder.page.battleship.ships import ship_label
from fleetfinder.page.battleship.spec import BATTLESHIP
from fleetfinder.stored.games import Game
from heatmap.game import PRESETS, Outcome, Salvo, Side
from heatmap.odds import draw_layouts, odds
from tests.fleetfinder.page.battleship.reading import marked, sunk
from tests.fleetfinder.page.player import Player

WAYS_TO_SINK = ["button", "sank it", "fleet after", "fleet before", "never"]
OPENING_MISSES = 0.5
"""The share of the water that is found beforehand, which keeps the counts quick."""


@pytest.fixture(autouse=True)
def no_advice_on_the_side(monkeypatch):
    """The simulations behind a volley are slow, and have no say in what is marked."""
    monkeypatch.setattr(analysis, "_VOLLEY_SECONDS", 0.01)


class Honest(Player):
    """Every reply is checked for blame."""

    def _say(self, **message):
        super()._say(**message)
        assert self.notice.get("tone") != "bad", (self.notice, self.document.mine.position.to_json())
        assert not self.view["headline"].startswith("No fleet"), self.document.mine.position.to_json()
        return self


class TrueGame:
    def __init__(self, rules, seed):
        self.rules, self.chance, side = rules, random.Random(seed), Side(rules)
        [self.fleet] = draw_layouts(side.position, 1, seed)
        self.owners = {cell: ship for ship, placement in enumerate(self.fleet) for cell in placement.cells}
        water = [cell for cell in rules.grid.cells() if cell not in self.owners]
        found = self.chance.sample(water, 3 if rules.shot_limit else int(OPENING_MISSES * len(water)))
        for cell in found:
            side = side.marking(cell, Outcome.MISS)
        self.fired, self.player = set(found), Honest(BATTLESHIP, Game(side))

    def aim(self, count):
        """Mostly at a ship that is hit already, sometimes at another or at the water."""
        cells = []
        for _ in range(count):
            free = [cell for cell in self.rules.grid.cells() if cell not in self.fired and cell not in cells]
            ships = [cell for cell in free if cell in self.owners]
            hit = [cell for cell in ships if self.fired.intersection(self.fleet[self.owners[cell]].cells)]
            if free:
                cells.append(self.chance.choice(self.chance.choice([free, ships, hit, hit, hit]) or free))
        self.fired.update(cells)
        return cells

    def sinks(self, cells):
        struck = {self.owners[cell] for cell in cells if cell in self.owners}
        return sorted(ship for ship in struck if self.fired.issuperset(self.fleet[ship].cells))

    def tap_in_fleet(self, ship):
        """As a player would: one that is afloat if there is such a one, else the one that is ticked off."""
        label = ship_label(self.rules, ship)
        hulls = [hull for group in self.player.view["fleet"] for hull in group["hulls"]]
        alike = [hull for hull in hulls if hull["say"].startswith(f"{label},")]
        self.player.act(min(alike, key=lambda hull: hull["done"])["action"])

    def name_if_asked(self, ship):
        label = ship_label(self.rules, ship)
        if (
            self.player.notice.get("title", "").startswith("Which ship")
            and " at " in self.player.notice["title"]
        ):
            self.player.act(
                next(one for one in self.player.notice["choices"] if one["label"] == label)["action"]
            )

    def shoot(self, way):
        player, [cell] = self.player, self.aim(1)
        ship, has_sunk = self.owners.get(cell), bool(self.sinks([cell]))
        if has_sunk and way == "fleet before":
            self.tap_in_fleet(ship)
        if way == "button":
            player.select(cell.call).press("Miss" if ship is None else "Sunk" if has_sunk else "Hit")
        else:
            player.tap(*[cell.call] * (1 if ship is None else 2))
        if ship is not None:
            self.name_if_asked(ship)
        can_be_called = any(button.get("label") == f"{cell.call} sank it" for button in player.buttons)
        if has_sunk and way == "sank it" and can_be_called:
            player.press(f"{cell.call} sank it")
            self.name_if_asked(ship)
        elif has_sunk and way == "fleet after" and not self.rules.hits_named:
            self.tap_in_fleet(ship)
        assert cell.call in marked(player, "miss" if ship is None else "hit")

    def fire_volley(self, way):
        player, cells = self.player, self.aim(self.player.document.mine.shots_in_a_volley)
        player.tap(*sorted(player.styled("aimed"))).tap(*(cell.call for cell in cells))
        struck = [cell for cell in cells if cell in self.owners]
        told = [] if way == "never" or self.rules.salvo is Salvo.WHICH_SHIPS else self.sinks(cells)
        if self.rules.salvo is Salvo.HOW_MANY:
            player.press(str(len(struck)))
        elif not struck:
            player.press("All missed")
        else:
            player.press("Some hit")
            for cell in struck:
                if self.rules.salvo is Salvo.WHICH_SHOTS:
                    player.tap(cell.call)
                else:
                    player.press(ship_label(self.rules, self.owners[cell]))
            while told and way == "fleet before":
                self.tap_in_fleet(told.pop())
            player.press("Done")
        for ship in told:
            self.tap_in_fleet(ship)
        assert set(player.document.mine.volleys[-1].squares) == set(cells)

    def play(self, ways):
        while not self.player.document.is_finished:
            way = self.chance.choice(ways)
            self.fire_volley(way) if self.rules.salvo else self.shoot(way)
            assert self.player.document.mine.shots_fired == len(self.fired)
            assert sum(sunk(self.player)) <= len(self.sinks(self.fired))
        return self.player


def check_true_game(preset, way, seed):
    game = TrueGame(PRESETS[preset], seed)
    player = game.play(WAYS_TO_SINK if way == "mixed" else [way])
    if game.fired.issuperset(game.owners):
        assert (player.notice["title"], all(sunk(player))) == ("You won!", True)
        assert odds(player.document.mine.position).status == "ok"


@pytest.mark.parametrize(
    ("preset", "way"),
    [
        *product(PRESETS, ["mixed", "never"]),
        *product(["Classic", "GamePigeon 8x8", "Salvo"], WAYS_TO_SINK[:-1]),
    ],
)
def test_a_true_game_is_never_called_a_mistake(preset, way):
    check_true_game(preset, way, random.Random(f"{preset}, {way}, 0").randrange(10**6))
