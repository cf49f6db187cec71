import datetime
from dataclasses import replace

import pytest

from fleetfinder.page.puzzles.learning.drills import BOARDS
from fleetfinder.page.puzzles.spec import SPECS
from fleetfinder.stored.progress import Progress
from gameboard import singles
from solitaire.kinds import KINDS
from solitaire.practice.drill import Drill
from tests.fleetfinder.page.player import Player
from tests.fleetfinder.page.puzzles.playing import SHIPS, JobsOnHold, playing

SHIP_SQUARES = ("R1C2", "R1C3", "R3C1", "R3C4", "R4C1")


def drilling(technique, kind="bimaru", **options):
    at = {"technique": technique, "seed": 1}
    return Player(SPECS[kind], **options).send("look", view="drill", args={"at": at})


def drill_of(player):
    at = player.place["cursor"]["args"]["at"]
    drill = player.state.memory.found["drill", at["technique"], at["seed"], at.get("number", 0)]
    assert isinstance(drill, Drill)
    return drill


def mark(player, square, truly=True):
    drill, kind = drill_of(player), KINDS[player.state.spec.name]
    words = ("Water", "Ship") if kind.has_fleet else ("Land", "Wall")
    return player.tap(str(drill.board.grid.cell(square))).press(words[drill.is_true(square, truly)])


def answer(player, truly=True):
    return mark(player, next(singles(drill_of(player).step.decided)), truly)


def outcomes(player):
    return [attempt.outcome for attempt in player.state.practice.attempts()]


@pytest.mark.parametrize("kind", KINDS)
def test_a_newcomer_goes_from_the_lessons_through_a_drill_and_their_puzzle_is_untouched(kind):
    player = Player(SPECS[kind]).press("Explain")
    saved, first, second = player.saved, *KINDS[kind].families[:2]
    player.press("More", "Drills", f"Up next: {first.name}")
    for technique in first.techniques:
        assert player.notice["title"].lower() == technique
        player.press("Drill it" if technique == first.techniques[-1] else "Next")
    for number in range(1, BOARDS + 1):
        assert player.view["viewing"] == f"Drill: {number} of {BOARDS}"
        assert answer(player).notice["title"].startswith("Right: ")
        assert player.notice["text"] == drill_of(player).step.reason
        player.press(player.choices[0])
    assert (player.notice["title"], player.choices[0]) == (f"{BOARDS} right", "Next drill")
    assert player.press("Next drill").view["headline"] == second.name
    assert player.press("Back to my board").saved == saved


@pytest.mark.parametrize("kind", KINDS)
def test_every_lesson_opens_and_any_walk_in_it_leads_back_to_it(kind):
    player, walks = Player(SPECS[kind]), 0
    for lesson in KINDS[kind].lessons():
        told = player.send("look", view="lesson", args={"technique": lesson.technique}).notice
        assert told["text"].startswith(lesson.summary)
        assert player.styled("changed")
        if "Walk through it" in player.choices:
            assert player.press("Walk through it").notice != told
            assert player.press("Next", "Done").notice == told
            walks += 1
    assert walks


def test_a_wrong_mark_is_told_with_the_truth_and_only_the_first_answer_counts():
    player = answer(drilling("forced line"), truly=False)
    assert (player.notice["title"][:4], player.notice["tone"]) == ("No: ", "bad")
    assert player.notice["text"] == drill_of(player).step.reason
    assert answer(player).notice["tone"] == "good"
    assert outcomes(player) == ["missed"]


def test_any_true_mark_is_sound_and_is_not_held_against_the_player():
    player = drilling("zero line")
    drill = drill_of(player)
    for square in singles(drill.board.undecided & ~drill.sought):
        assert mark(player, square).notice["title"].startswith("Sound: ")
        assert player.choices[:2] == ["Look again", "Next board"]
        assert str(drill.board.grid.cell(square)) in player.styled("changed")
    assert player.notice
    assert outcomes(player) == []


def test_a_hint_shows_where_and_then_the_move_which_is_a_miss():
    player = drilling("corner", "nurikabe").press("Hint")
    assert (player.view["detail"], bool(player.styled("look"))) == (drill_of(player).where, True)
    assert outcomes(player) == []
    assert player.press("Show me").notice["text"] == drill_of(player).step.reason
    assert outcomes(player) == ["missed"]


def test_a_reload_and_a_look_at_the_lesson_come_back_to_the_same_board():
    player = answer(drilling("flanks")).press("Next board")
    view = player.view
    assert player.reloaded().view == view
    assert player.press("Lesson", "To the drill").view == view


def test_a_board_that_is_not_ready_is_waited_for():
    player = drilling("flanks", jobs=(jobs := JobsOnHold()))
    assert (player.view["pending"], player.notice["title"]) == (True, "Making a board…")
    jobs.is_held = False
    assert "tap" in player.send("poll").view


def test_a_hint_leads_to_its_lesson_and_back_and_makes_its_family_the_weakest():
    player = playing(
        KINDS["nurikabe"].lesson_on("corner").puzzle, KINDS["nurikabe"].lesson_on("corner").board
    )
    hint = player.press("Hint", "Which technique?").notice
    assert player.press("Lesson").notice["title"] == "Corner"
    assert player.press("Back to my board").notice == hint
    assert player.press("Show the move").notice["title"] == "Corner"
    player.press("Undo", "Hint", "More", "Drills")
    assert player.sections[0]["buttons"][0]["label"] == "Your weakest: Room to grow"
    assert [button["note"] for button in player.sections[1]["buttons"] if "note" in button] == ["1 hint"]


def test_the_browsers_record_is_taken_up_and_right_answers_make_up_for_a_miss():
    player = Player(SPECS["bimaru"]).open("Drills")
    record = [["a", 1, "two lines", "missed"], ["b", 2, "a later technique", "missed"]]
    player._post(do="shelve", changed=[], removed=[], practice=record)
    assert player.sections[0]["buttons"][0]["label"] == "Your weakest: Neighbouring lines"
    record += [["c", 3, "starved line", "right"], ["d", 4, "two lines", "right"]]
    player._post(do="shelve", changed=[], removed=[], practice=record)
    assert player.sections[0]["buttons"][0]["label"] == "Up next: Counting a line"


@pytest.mark.parametrize(
    "at", [{"technique": "magic", "seed": 1}, {"technique": "flanks", "seed": 1, "number": 9}, {"seed": 1}]
)
def test_a_drill_that_makes_no_sense_gives_way_to_the_players_board(at):
    player = Player(SPECS["bimaru"]).send("look", view="drill", args={"at": at})
    assert (player.notice["title"], "viewing" in player.view) == ("That cannot be shown", False)


def solve(player, seconds_each, names=SHIP_SQUARES):
    for name in names:
        player._post(do="put", cell=player.cell(name), args={"mark": "ship"}, after=1000 * seconds_each)
    return player


def test_the_time_outlasts_a_reload_leaves_out_lessons_and_stops_when_it_is_solved():
    player = solve(playing(SHIPS), 13, SHIP_SQUARES[:2]).reloaded()
    player.send("look", view="lesson", args={"technique": "flanks"})._post(do="leave-view", after=99_000)
    assert solve(player, 13, SHIP_SQUARES[2:]).view["detail"] == "1:05"
    assert solve(player, 99, SHIP_SQUARES[:1]).view["detail"] == "1:05"


def test_a_puzzle_that_was_begun_elsewhere_shows_no_time():
    begun = solve(playing(SHIPS), 10, SHIP_SQUARES[:1])
    player = solve(Player(SPECS["bimaru"], link=begun.link), 10, SHIP_SQUARES[1:])
    assert (player.view["headline"], player.view.get("detail")) == ("Solved!", None)


@pytest.mark.parametrize(("answer_shown", "before", "after"), [(False, "2", "3"), (True, "", "2")])
def test_a_streak_is_of_dailies_solved_without_the_answer(answer_shown, before, after):
    def daily(ago, **changes):
        return replace(
            Progress.fresh(SHIPS), daily=datetime.date.today() - datetime.timedelta(ago), **changes
        )

    days = [daily(1), daily(2, answer_shown=answer_shown), daily(4)]
    others = [solve(Player(SPECS["bimaru"], day), 0).saved for day in days]
    player = Player(SPECS["bimaru"], daily(0), others=others).open("New puzzle")
    assert player.sections[1]["buttons"][0].get("note", "")[:1] == before
    assert solve(player, 1).view["detail"] == f"0:05 · {after} days in a row"
