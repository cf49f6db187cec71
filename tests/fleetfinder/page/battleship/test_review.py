"""The review's drawer and its views, with no browser."""

from dataclasses import replace

import pytest

from fleetfinder.page.battleship.spec import BATTLESHIP
from fleetfinder.stored.games import Game
from gameboard import Grid
from heatmap.game import Opponent, Rules, Salvo
from heatmap.game import Player as Who
from tests.fleetfinder.page.battleship.reading import marked as squares_marked
from tests.fleetfinder.page.player import JobsAtOnce, Player
from tests.heatmap.review.test_review import SMALL, marked, played

TWO_BLUNDERS = marked(Rules(Grid(1, 9), (3,)), "A3 A1 A6! A5 A4 A7! A8!")


def reviewing(side, **more):
    return Player(BATTLESHIP, Game(side, **more)).open("Review")


def chart_line(player):
    return player.sections[-1]["chart"]["data"][0]


def has_map(player):
    return any(square.get("text") and "tried" not in square["style"] for square in player.view["squares"])


def test_a_game_is_told_in_whole_shots_that_add_up():
    summary = reviewing(TWO_BLUNDERS).sections[0]
    assert summary["title"] == "7 shots: 3 over par"
    assert summary["text"].splitlines() == [
        "• Your choices cost about 2 shots (±1)",
        "• Bad luck cost about 1 shot (±1)",
        "Par is 4: what the expert needs on average.",
    ]


@pytest.mark.parametrize(
    ("side", "said"),
    [
        (marked(SMALL, ""), "nothing to review"),
        (replace(TWO_BLUNDERS, copying=True), "nothing to review"),
        (replace(TWO_BLUNDERS, copied=2), "after the 2 shots that you copied in"),
        (marked(SMALL, "C3 D4"), "From where you stopped"),
        (marked(replace(SMALL, shot_limit=2), "C3 D4"), "with no limit on shots"),
        (replace(marked(SMALL, "C3"), opponent=Opponent()), "the model of how your opponent hides"),
        (marked(Rules(Grid(1, 4), (2,)), "A2 A3 A1"), "Not judged: 1 shot"),
    ],
)
def test_the_review_says_what_it_rests_on_and_what_it_cannot_tell(side, said):
    assert said in reviewing(side).sections[0]["text"]


def test_the_worst_shots_are_tried_again_with_the_map_hidden_and_nothing_is_edited():
    player = reviewing(TWO_BLUNDERS)
    saved = player.saved
    player.press("Retry your 2 worst")
    assert (player.view["viewing"], player.view["picking"]) == ("Before shot 2", True)
    assert player.notice["title"] == "Find a better shot (1 of 2)"
    assert player.notice["text"].endswith("Afloat: a ship of 3.")
    assert player.square("A3")["locked"]
    assert not has_map(player)

    player = player.send("pick", "A2").reloaded()
    assert (player.notice["title"], player.styled("tried")) == ("You can do better", {"A2"})
    assert not has_map(player)
    assert not player.styled("expert")

    player.send("pick", "A7").send("pick", "A9")  # The second comes too late.
    assert (player.notice["tone"], player.styled("tried")) == ("good", {"A7"})
    assert has_map(player)

    player.press("Next mistake", "Show the answer")
    assert player.notice["title"] == "A blunder: it cost most of a shot"
    assert player.notice["text"].startswith("No ship could lie at A4.")
    assert "viewing" not in player.press("Done").view
    assert (player.drawer["title"], player.saved) == ("Review", saved)


def test_a_pick_means_nothing_outside_a_view_that_asks_for_one():
    player = reviewing(TWO_BLUNDERS)
    saved = player.saved
    assert player.send("pick", "A9").saved == saved
    step = player.press("Step through").view
    assert player.send("pick", "A9").view == step


def test_a_square_that_was_fired_at_cannot_be_tried():
    player = reviewing(TWO_BLUNDERS).press("Retry your 2 worst").send("pick", "A3")
    assert player.notice["text"] == "A square cannot be fired at twice."


def test_a_volley_is_tried_again_square_by_square():
    player = reviewing(played(replace(SMALL, salvo=Salvo.HOW_MANY), "random", sizes=[3]))
    assert "cannot tell luck from choices" in player.sections[0]["text"]
    player.send("look", view="retry", args={"turn": 0})
    for name in "A1", "C3", "A1", "D4":
        player.send("pick", name)
    assert player.styled("aimed") == {"C3", "D4"}
    assert player.notice["text"].startswith("Tap 1 more square")
    assert player.send("pick", "B2").styled("tried") == {"B2", "C3", "D4"}
    assert len(player.styled("expert")) == 3


def test_the_chart_leads_to_each_shot_beside_the_map_as_it_stood():
    player = reviewing(TWO_BLUNDERS)
    player.act(chart_line(player)["customdata"][2])
    assert (player.view["viewing"], squares_marked(player, "miss")) == ("Before shot 3", {"A1", "A3"})
    assert (player.styled("changed"), player.square("A6")["text"]) == ({"A6"}, "75")


def test_with_both_sides_the_chart_is_of_the_chance_of_winning():
    theirs = marked(TWO_BLUNDERS.rules, "A1 A9 A2 A8 A3 A7")
    player = reviewing(TWO_BLUNDERS, theirs=theirs, order=(Who.ME, Who.THEM) * 6 + (Who.ME,))
    assert player.sections[-1]["title"].startswith("Your chance of winning")
    assert chart_line(player)["y"][-1] == 100
    line = chart_line(player)
    assert player.act(line["customdata"][4]).view["headline"] == "You fired at A4"
    assert 100 * player.view["balance"]["share"] == pytest.approx(line["y"][4], abs=0.01)


def test_a_radar_games_early_shots_are_not_judged_by_later_sightings():
    def step(player, turn):
        view = player.reloaded().send("look", view="turn", args={"turn": turn}).view
        return view["notice"], view["squares"]

    blind, sighted = (Player(BATTLESHIP, Game(marked(replace(SMALL, radar=True), "C3 D4"))) for _ in range(2))
    blind.put("miss", "B5")
    sighted.put("seen", "F1").put("miss", "B5").put("hit", "F1")
    assert [step(sighted, turn) for turn in (0, 1)] == [step(blind, turn) for turn in (0, 1)]
    assert "The expert fires at F1, with 100%" in step(sighted, 2)[0]["text"]
    assert step(sighted, 3)[0]["title"] == "The expert's choice"


def test_a_step_shows_its_map_before_the_review_is_ready():
    class NoReviewYet(JobsAtOnce):
        def when_ready(self, kind, *args, **more):
            return None if kind == "review" else super().when_ready(kind, *args, **more)

    player = Player(BATTLESHIP, Game(TWO_BLUNDERS), jobs=NoReviewYet())
    assert player.send("look", view="turn", args={"turn": 1}).view["pending"]
    assert has_map(player)
    assert player.send("look", view="retry", args={"turn": 1}).view["pending"]
    assert not has_map(player)
