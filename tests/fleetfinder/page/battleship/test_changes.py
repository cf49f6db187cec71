"""Nothing of the player's is dropped unless the page says so, and offers the way back."""

import random

import pytest

from fleetfinder.page.battleship import analysis
from fleetfinder.page.battleship.spec import BATTLESHIP
from fleetfinder.stored.games import Game
from gameboard import Grid
from heatmap.game import Rules, Side
from tests.fleetfinder.page.battleship.reading import evidence, marked, sunk
from tests.fleetfinder.page.player import Player

SMALL = Rules(Grid(6, 6), (3, 2))
APART = [["A1", "A2", "A3"], ["F5", "F6"]]
TOUCHING = [["A1", "A2", "A3"], ["B1", "B2"]]


def with_my_fleet(ships, rules=SMALL):
    layout = rules.layout_of([list(map(rules.grid.called, ship)) for ship in ships])
    return Player(BATTLESHIP, Game(Side(rules)).with_my_fleet(layout))


def fleet_names(player):
    return [[cell.call for cell in placement.cells] for placement in player.document.my_fleet]


def test_rules_that_would_drop_a_shot_start_a_new_game_and_say_so(player):
    before = player.tap("J10", "A1").document
    assert evidence(player.choose("GamePigeon 8x8")) == {}
    assert player.notice["title"] == "These rules start a new game"
    assert player.press("Back to it").document == before


def test_marks_that_fit_the_new_rules_stay_and_those_that_do_not_stay_with_the_old_game(player):
    assert marked(player.put("hit", "A1").choose("Russian Sea Battle"), "hit") == {"A1"}
    player.press("Undo").put("hit", "B2").choose("Russian Sea Battle")
    assert (player.notice["title"], evidence(player)) == ("These rules start a new game", {})


def test_a_fleet_of_mine_stays_while_it_is_legal_and_its_loss_can_be_undone():
    assert fleet_names(with_my_fleet(APART).open("House rules").fill(touching="No", rows="8")) == APART
    assert fleet_names(with_my_fleet(APART).open("House rules").fill(lengths="2, 3")) == APART[::-1]
    player = with_my_fleet(TOUCHING).open("House rules").fill(touching="No")
    assert (fleet_names(player), player.notice["title"]) == ([], "Your fleet had no place under these rules")
    assert fleet_names(player.press("Undo the change")) == TOUCHING


@pytest.mark.parametrize(("ships", "stays"), [(APART, True), (TOUCHING, False)])
def test_an_opponents_rules_are_named_and_keep_a_fleet_that_is_legal(ships, stays):
    first = Player(BATTLESHIP, Game(Side(SMALL))).send("against", name="Sam")
    first.open("House rules").fill(touching="No").tap("C3")
    player = Player(BATTLESHIP, with_my_fleet(ships).document, others=[first.saved]).send(
        "against", name="Sam"
    )
    assert bool(fleet_names(player)) == stays
    assert ("Sam's rules" if stays else "Your fleet had no place") in str(player.notice)


def test_an_opponents_habit_of_touching_does_not_pass_to_the_next_opponent():
    player = Player(BATTLESHIP, Game(Side(SMALL))).send("against", name="Sam")
    player.open("House rules").fill(touching="Yes, but theirs rarely do")
    assert player.send("against", name="Kim").document.mine.touch_weight == 1
    assert player.press("Undo").send("against-random").document.mine.touch_weight == 1


def test_a_shaped_ship_leaves_the_others_their_names_and_sinkings(player):
    player.put("hit", "A1", "A2").press("Patrol boat").open("Shaped ships").press(
        "2x2 block", "Remove Carrier"
    )
    labels = [group["label"] for group in player.view["fleet"]]
    assert labels == ["Battleship (4)", "Destroyer (3)", "Submarine (3)", "Patrol boat (2)", "2x2 block"]
    assert sunk(player) == [False, False, False, True, False]


def test_removing_one_of_two_equal_ships_keeps_what_was_said_of_the_other(player):
    player.put("hit", "A1", "A2", "A3").press("Submarine").open("Shaped ships").press("Remove Destroyer")
    assert [group["label"] for group in player.view["fleet"] if group["hulls"][0]["done"]] == [
        "Submarine (3)"
    ]


def work_in(game):
    """All that the player has entered, in a form that outlasts a change in the order of the ships."""
    work = {("my ship", tuple(placement.cells)) for placement in game.my_fleet}
    for who, side in ("mine", game.mine), ("theirs", game.theirs or Side()):
        work |= {(who, shot.cell, shot.outcome) for shot in side.shots}
        work |= {(who, volley.squares, volley.hits) for volley in side.volleys}
        work |= {(who, "seen", cell) for cell in side.seen_cells}
        sizes = sorted(side.rules.fleet[ship] for ship in side.as_told().position.named_sunk)
        work |= {(who, "sunk", size, sizes[:number].count(size)) for number, size in enumerate(sizes)}
    return work


def edit(player, chance):
    if player.document.rules.salvo and chance.random() < 0.5:
        player.act(player.view["keys"].get("m") or {"do": "poll"})
    elif chance.random() < 0.15:
        player.send("sink", ship=chance.randrange(len(player.document.rules.fleet)))
    elif chance.random() < 0.1:
        player.send("hide", habit="uniform")
    else:
        player.tap(*[chance.choice(player.view["names"])] * chance.choice([1, 1, 2]))


def change_or_look(player, chance):
    house_rules = [
        {"rows": chance.choice("456"), "columns": chance.choice("567")},
        {"lengths": chance.choice(["3, 2", "2, 3", "3, 2, 2", "2, 1"])},
        {"touching": chance.choice(["Yes", "No"])},
        {"turn": chance.choice(["One shot", "Salvo, told which shots hit"])},
        {"sinkings": chance.choice(["Silent", "Announced only"]), "radar": chance.choice(["", "on"])},
    ]
    match chance.randrange(8):
        case 0:
            view, args = chance.choice([("ship", {"ship": 0}), ("fleet", {}), ("turn", {"turn": 0})])
            if player.send("look", view=view, args=args).view.get("viewing"):
                player.put("hit", "A1").send("leave-view")
        case 1:
            player.send("against", name=chance.choice(["Sam", "Kim"]))
        case 2:
            is_small = len(player.document.rules.fleet) < 3
            player.send("add-shape", rows=["##", "#."]) if is_small else player.send("remove-ship", ship=0)
        case _:
            player.open("House rules").fill(**chance.choice(house_rules)).open("")


@pytest.mark.parametrize("seed", range(6))
def test_whatever_a_change_or_a_view_drops_is_announced_and_can_be_undone(seed, monkeypatch):
    monkeypatch.setattr(analysis, "_VOLLEY_SECONDS", 0.01)
    chance, player, losses = random.Random(seed), Player(BATTLESHIP, Game(Side(SMALL))), 0
    for _ in range(25):
        for _ in range(chance.randrange(4)):
            edit(player, chance)
        before = player.document
        change_or_look(player, chance)
        if work_in(before) - work_in(player.document):
            losses += 1
            [way_back] = [choice for choice in player.choices if choice in ("Undo", "Back to it")]
            if chance.random() < 0.5:
                assert player.press(way_back).document == before
    assert losses
