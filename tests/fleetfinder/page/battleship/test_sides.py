from dataclasses import replace

import pytest

from fleetfinder.page.battleship.spec import BATTLESHIP
from fleetfinder.stored.games import Game, Rival
from fleetfinder.stored.links import pack
from gameboard import Gap, Grid
from heatmap.game import PRESETS, Rules, Salvo, Side
from tests.fleetfinder.page.battleship.reading import button, marked, sunk
from tests.fleetfinder.page.player import JobsAtOnce, Player

RULES = Rules(Grid(5, 5), (3, 2), names=("cruiser", "destroyer"))


def fleet(rules, ships=("A1 A2 A3", "E4 E5")):
    return rules.layout_of([list(map(rules.grid.called, ship.split())) for ship in ships])


def with_fleet(name="", **changes):
    rules = replace(RULES, **changes)
    return Player(BATTLESHIP, Game(Side(rules), rival=Rival(name)).with_my_fleet(fleet(rules)))


def on_paper(**changes):
    return Player(BATTLESHIP, Game(Side(replace(RULES, **changes)))).press(
        "More", "My fleet", "Follow their shots"
    )


class Never(JobsAtOnce):
    def when_ready(self, *_, **__):
        return None


def board(player):
    return player.view.get("board")


def call(player, *names):
    """They call these squares, whosever turn it is."""
    for name in names:
        (player if board(player) == "them" else player.touch_other()).tap(name)
    return player


def test_a_game_with_one_side_has_one_board(player):
    assert not {"board", "other", "balance"} & player.press("Miss").view.keys()


def test_a_tap_chooses_and_the_answer_passes_the_turn():
    player = with_fleet().tap("B2", "B2")
    assert (board(player), player.selected, player.document.order) == ("me", "B2", ())
    assert board(player.press("Hit")) == "them"
    assert player.view["other"]["detail"] == "B2: hit"
    assert marked(player, "ship") == {"A1", "A2", "A3", "E4", "E5"}
    assert (board(player.tap("C3")), player.notice["title"]) == ("me", "C3: say “Miss”")


@pytest.mark.parametrize(
    ("changes", "hit", "sinking"),
    [
        ({}, "Hit", "Hit. You sank my destroyer"),
        ({"sinkings_named": False}, "Hit", "Hit and sunk"),
        ({"sinkings_announced": False}, "Hit", "Hit"),
        ({"hits_named": True}, "Hit on my destroyer", "Hit. You sank my destroyer"),
    ],
)
def test_the_page_says_what_the_rules_tell_and_no_more(changes, hit, sinking):
    player = with_fleet(**changes)
    assert call(player, "E4").notice["title"] == f"E4: say “{hit}”"
    assert call(player, "E5").notice["title"] == f"E5: say “{sinking}”"
    assert sunk(player.touch_other()) == [False, True]


@pytest.mark.parametrize(
    ("form", "words"),
    [
        (Salvo.WHICH_SHOTS, "Hits at E4 and E5"),
        (Salvo.WHICH_SHIPS, "2 hits on my destroyer"),
        (Salvo.HOW_MANY, "2 hits"),
    ],
)
def test_a_volley_is_answered_in_its_form(form, words):
    player = call(with_fleet(salvo=form), "E4", "E5").press("What do I say?")
    assert (board(player), player.notice["title"]) == ("me", f"Say “{words}. You sank my destroyer”")


def test_a_hit_shoots_again_on_both_sides():
    player = with_fleet(hit_shoots_again=True)
    assert [board(player.press(answer)) for answer in ("Hit", "Miss")] == ["me", "them"]
    assert [board(player.tap(name)) for name in ("A1", "B1")] == ["them", "me"]


def test_the_board_stays_while_its_question_is_open():
    player = with_fleet(fleet=(3, 2)).tap("C1").press("Hit").tap("B5").tap("C2").press("Hit").tap("C5")
    player.tap("C3").press("Sunk")
    assert (board(player), player.notice["title"]) == ("me", "Which ship sank at C3?")
    assert board(player.press("Cruiser (3)")) == "them"


def test_a_volley_that_may_have_sunk_a_ship_is_asked_about_first():
    def volley():
        return with_fleet(salvo=Salvo.HOW_MANY).tap("A1", "A2").press("2 hits")

    assert (board(volley()), volley().choices) == ("me", ["No", "Destroyer (2)"])
    assert board(volley().press("No")) == "them"
    player = volley().press("Destroyer (2)")
    assert (board(player), player.document.mine.is_sunk(1)) == ("them", True)
    assert board(with_fleet(salvo=Salvo.HOW_MANY).press("1 hit")) == "them"


def test_each_side_keeps_its_own_aim():
    player = with_fleet(salvo=Salvo.WHICH_SHOTS).tap("B1", "B2")
    assert player.touch_other().styled("aimed") == set()
    assert player.tap("D1").reloaded().styled("aimed") == {"B1", "B2"}
    assert player.touch_other().touch_other().styled("aimed") == {"D1"}


def test_marks_out_of_turn_are_taken_and_an_event_acts_on_its_own_board():
    player = with_fleet().tap("B1").press("Miss")
    player._post(do="press", cell=[1, 1], args={"outcome": "miss"}, board="me")
    assert (player.document.mine.moves, player.document.theirs.moves, board(player)) == (2, 0, "them")
    assert player.touch_other("D4").selected == "D4"
    assert player.touch_other("A1").notice["title"] == "A1: say “Hit”"


def test_the_board_stays_while_one_side_catches_up():
    player = with_fleet()
    for name in "B1", "B3", "C2", "D1", "D3":
        (player if board(player) == "me" else player.touch_other()).tap(name).press("Miss")
    boards = [board(call(player, name)) for name in ("B1", "B2", "B3", "B4", "B5")]
    assert boards == ["me", "them", "them", "them", "me"]


def test_a_wrong_tap_is_taken_back_and_a_second_call_is_named():
    player = with_fleet().press("Miss").tap("E4").press("Take back")
    assert (board(player), player.document.theirs.moves) == ("them", 0)
    call(player, "E4", "E5", "E4")
    assert (player.notice["title"], player.document.theirs.moves) == ("They have called E4 before", 2)
    [shot] = player.press("Remove that shot").document.theirs.shots
    assert (shot.cell.call, shot.outcome, board(player)) == ("E5", "hit", "them")


def test_without_a_fleet_their_shots_and_my_answers_are_recorded():
    player = on_paper()
    assert (board(player), button(player, "Miss")["action"]) == ("them", None)
    assert not any("text" in square for square in player.view["squares"])
    player.tap("B2").press("Hit")
    assert (board(player), player.document.theirs.position.hits) == ("me", (RULES.grid.called("B2"),))
    assert player.touch_other().press("Their view").view["headline"].startswith("Their best is ")


def test_a_fleet_entered_later_is_held_to_the_answers_given():
    def entered(*squares):
        player = on_paper().tap("A1").press("Hit", "More", "My fleet", "Enter my own")
        return player.tap(*squares).press("Done")

    assert "changes" not in entered("A1", "A2", "A3", "E4", "E5").notice.get("title", "")
    assert (
        entered("B1", "B2", "B3", "E4", "E5").notice["title"] == "This fleet changes 1 answer that you gave"
    )
    drawn = on_paper().tap("A1").press("Hit", "More", "My fleet", "Hard to find").document
    assert drawn.theirs.shots[0].is_hit


def test_their_view_names_the_ship_in_danger():
    player = call(with_fleet(), "E5", "D5").touch_other().press("Their view")
    assert (player.view["headline"], player.view["detail"]) == ("Destroyer most at risk", "E4: 100%")
    assert player.square("A1")["mark"] == "ship"
    assert player.square("A1")["text"]


def test_a_loss_ends_the_game_counts_in_the_score_and_leads_to_a_rematch():
    player = call(with_fleet("Sam").press("Miss"), "A1", "A2", "A3", "E4", "E5")
    assert player.view["headline"] == "They won in 5 shots"
    assert player.notice["title"] == "E5: say “Hit. You sank my destroyer”"
    assert (player.saved["summary"]["title"], player.saved["summary"]["result"]) == ("Sam", "lost")
    assert player.tap("B1").touch_other().tap("B1").document.order == ("me", *["them"] * 5)
    assert not button(player, "Miss")["action"]
    again = player.press("Play again").document
    assert (again.rival.name, again.theirs, again.order) == ("Sam", Side(RULES), ())
    assert player.send("dismiss").press("Hide one for me").document.my_fleet


def test_a_win_tells_how_close_it_was():
    player = call(with_fleet("Sam", gap=Gap.CORNERS, hit_shoots_again=True), "A1", "B1")
    for name, answer in zip(
        ("A1", "A2", "C1", "C2", "C3"), ("Hit", "Sunk", "Hit", "Hit", "Sunk"), strict=True
    ):
        player.tap(name).press(answer)
    assert (player.notice["title"], player.saved["summary"]["result"]) == ("You won!", "won")
    assert player.notice["text"] == "They had 4 squares of yours still to hit."


def test_the_chance_of_winning_follows_the_hits_and_says_what_it_assumes():
    player = with_fleet()
    even, behind = player.view["balance"], call(player, "E4", "E5").view["balance"]
    assert 0 < behind["share"] < even["share"] < 1
    assert (even["label"], even["note"]) == (f"You win about {100 * even['share']:.0f}%", "estimate")
    assert "against an ordinary player" in player.act(behind["action"]).notice["text"]
    assert "balance" not in with_fleet().press("Miss").touch_other().press("Miss").view


def test_a_sinking_of_one_of_my_equal_ships_lowers_my_chance():
    player = on_paper(grid=Grid(6, 6), fleet=(3, 2, 2, 1), names=(), gap=Gap.CORNERS, hit_shoots_again=True)
    before = player.view["balance"]["share"]
    player.tap("C3").press("Hit").tap("C4").press("Sunk")
    assert player.document.theirs.shots[-1].ship is None
    assert player.view["balance"]["share"] < before


def test_a_person_is_not_taken_to_be_helpless_where_hits_are_not_located():
    rules = PRESETS["Salvo: ships named"]
    assert 0.5 < Player(BATTLESHIP, Game(Side(rules), Side(rules))).view["balance"]["share"] < 0.85


def test_the_map_does_not_wait_for_the_chance():
    player = Player(BATTLESHIP, with_fleet().document, jobs=Never())
    assert (player.view["headline"][:7], player.view["pending"]) == ("Fire at", True)
    assert "share" not in player.view["balance"]


def test_following_can_stop_and_the_fleet_stays():
    player = call(with_fleet(), "B1").press("More", "My fleet", "Follow their shots", "Miss")
    assert (board(player), player.document.theirs.moves, player.document.my_fleet) == (None, 0, fleet(RULES))
    assert board(player.reloaded()) is None
    assert player.press("Undo", "Undo").document.theirs.moves == 1
    assert "other" in player.view


def test_a_reload_comes_back_to_whoever_fires_next():
    assert board(call(with_fleet(), "B1").press("Miss").reloaded()) == "them"


def test_a_version_2_game_with_a_fleet_opens_on_my_own_shots():
    game = {"kind": "game", "version": 2, "rules": {"size": [3, 3], "fleet": [2]}, "shots": [["B2", "miss"]]}
    player = Player(BATTLESHIP, link=pack(game | {"my_fleet": [["A1", "A2"]]}))
    assert (board(player), player.view["headline"][:7]) == ("me", "Fire at")


def test_a_version_2_practice_game_keeps_my_fleet_and_has_one_board():
    game = {"kind": "game", "version": 2, "rules": {"size": [3, 3], "fleet": [2]}, "hidden": [["C1", "C2"]]}
    player = Player(BATTLESHIP, link=pack(game | {"my_fleet": [["A1", "A2"]]})).tap("B2", "C1", "C2")
    assert (board(player), player.notice["title"]) == (None, "You won!")
    assert "picture" in player.press("More", "My fleet").sections[-1]


def test_the_rules_of_turns_are_asked_only_where_they_mean_something():
    def asked(player):
        return {"again", "follows"} & {
            field["name"] for field in player.open("House rules").forms[0]["fields"]
        }

    assert asked(Player(BATTLESHIP)) == set()
    assert asked(with_fleet()) == {"again"}
    assert with_fleet().open("House rules").fill(again="on").document.rules.hit_shoots_again
    player = with_fleet(salvo=Salvo.HOW_MANY)
    assert asked(player) == {"follows"}
    call(player.fill(follows="on").open(""), "E4", "E5").press("What do I say?")
    assert len(player.styled("aimed")) == 1


def test_a_square_is_marked_as_seen_by_a_button():
    player = with_fleet(radar=True).tap("C3").press("Seen")
    assert (marked(player, "seen"), board(player)) == ({"C3"}, "me")


def test_a_link_holds_every_shot_and_nothing_of_my_fleet():
    player = call(with_fleet("Sam").press("Miss"), "E4")
    moved = player.document.with_my_fleet(fleet(RULES, ("B1 B2 B3", "D4 E4")))
    assert Player(BATTLESHIP, moved).link == player.link
    friend = Player(BATTLESHIP, link=player.link).document
    assert (friend.mine, friend.theirs.shots) == (player.document.mine, player.document.theirs.shots)
    assert Player(BATTLESHIP, link=player.saved["link"]).document == player.document


@pytest.mark.parametrize("is_named", [True, False])
def test_my_own_address_comes_back_to_the_game_with_my_fleet(is_named):
    player = call(with_fleet().press("Miss"), "E4")
    link, entry = player.link, player.saved["id"]

    def opened():
        return Player(BATTLESHIP, others=[player.saved], link=link, named=entry if is_named else None)

    assert (opened().document, opened().notice) == (player.document, {})
    player.press("Miss")
    assert (opened().document, opened().notice["title"]) == (player.document, "As you last left it")
