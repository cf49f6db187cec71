from dataclasses import replace
from itertools import count, cycle

import pytest

from fleetfinder.page.battleship.computer import starting
from fleetfinder.page.battleship.spec import BATTLESHIP
from fleetfinder.stored.games import Game, Level, Rival
from fleetfinder.stored.links import unpack
from gameboard import Gap, Grid, Shape
from heatmap import game as model
from heatmap.game import PRESETS, Rules, Salvo, Side
from heatmap.play.habits import hide_fleet
from tests.fleetfinder.page.battleship.reading import button, marked
from tests.fleetfinder.page.player import JobsAtOnce, Player

RULES = Rules(Grid(5, 5), (3, 2))
LABELS = ("Expert", "Learning", "Ordinary", "Beginner")


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    seeds = count()
    monkeypatch.setattr(starting, "hide_fleet", lambda position: hide_fleet(position, next(seeds)))


def fleet(rules, *ships):
    return rules.layout_of([list(map(rules.grid.called, ship.split())) for ship in ships])


def against(level=Level.EXPERT, mine=("A1 A2 A3", "E4 E5"), jobs=None, **changes):
    rules = replace(RULES, **changes)
    game = Game(Side(rules, hidden=fleet(rules, "C1 C2 C3", "A5 B5")), rival=Rival(computer=level))
    return Player(BATTLESHIP, game.with_my_fleet(fleet(rules, *mine)), jobs=jobs or WithoutChance())


def started(label, rules=RULES):
    return Player(BATTLESHIP, Game(Side(rules)), jobs=WithoutChance()).open("Play the computer").press(label)


def fire_badly(player):
    """Water first, until the game ends."""
    ships = {cell for ship in player.document.mine.hidden for cell in ship.cells}
    for cell in sorted(player.document.rules.grid.cells(), key=ships.__contains__):
        if not player.document.is_finished:
            player.tap(cell.call)
    return player


class WithoutChance(JobsAtOnce):
    """Spares a long game the playouts after each move."""

    def when_ready(self, kind, about, job, *more, **others):
        return None if kind == "race" else super().when_ready(kind, about, job)


class Watched(WithoutChance):
    """Keeps the computer's jobs, and may hold them back."""

    def __init__(self, is_slow=False):
        super().__init__()
        self.is_slow, self.seen = is_slow, []

    def when_ready(self, kind, about, job, *more, **others):
        if kind == "computer":
            self.seen.append(job)
        return None if kind == "computer" and self.is_slow else super().when_ready(kind, about, job)


@pytest.mark.parametrize(
    ("title", "strategy"),
    [("Classic", "parity"), ("Russian Sea Battle", "density"), ("Salvo: hits counted", "density")],
)
def test_an_ordinary_player_keeps_to_a_pattern_only_where_that_beats_a_beginner(title, strategy):
    assert Game(Side(PRESETS[title])).their_strategy == strategy


def test_a_late_tap_from_another_game_marks_nothing_where_the_page_gives_the_answers():
    player = against()
    before = player.document
    player.send("sink", ship=0).send("press", "A1", outcome="hit")
    assert player.document == before
    assert "the page gives the answers" in str(player.notice)


def test_a_game_starts_in_three_taps_with_a_fleet_on_offer_and_no_map():
    player = started("Ordinary")
    assert player.choices == ["Redraw", "Enter my own"]
    assert len({player.press("Redraw").document.my_fleet for _ in range(8)}) > 1
    assert not any("text" in square for square in player.view["squares"])
    assert [one["label"] for one in player.view["drawers"]] == ["More"]
    assert not any("table" in section for section in player.open("Odds").sections)
    assert all("text" in square for square in player.press("Show map").view["squares"])


@pytest.mark.parametrize(("name", "label"), list(zip(PRESETS, cycle(LABELS))))
def test_it_answers_under_every_preset(name, label):
    player = started(label, PRESETS[name])
    ships = {cell for ship in player.document.mine.hidden for cell in ship.cells}
    water = [cell.call for cell in player.document.rules.grid.cells() if cell not in ships]
    game = (player.tap(*water[:5]).press("Fire") if PRESETS[name].salvo else player.tap(water[0])).document
    assert game.theirs.shots_fired >= game.mine.shots_fired > 0
    assert (game.turn, player.view["board"]) == (model.Player.ME, "me")


@pytest.mark.parametrize("level", Level)
def test_every_level_beats_a_player_who_fires_at_water(level):
    player = fire_badly(against(level))
    assert (player.view["headline"][:6], player.saved["summary"]["result"]) == ("It won", "lost")
    assert player.square("C1")["mark"] in ("ship", "hit")
    assert [one["label"] for one in player.view["buttons"]] == ["Leave"]


@pytest.mark.parametrize("label", LABELS)
@pytest.mark.parametrize(
    "changes",
    [
        {"radar": True, "gap": Gap.CORNERS, "hit_shoots_again": True},
        {"shapes": (Shape.from_rows(["##", "#."]), None), "sinkings_announced": False},
        {"salvo": Salvo.WHICH_SHIPS, "salvo_follows_ships": True, "radar": True},
        {"salvo": Salvo.HOW_MANY, "shot_limit": 7},
    ],
    ids=["radar", "shaped", "salvo", "limit"],
)
def test_every_level_plays_house_rules_to_the_end(label, changes):
    player = started(label, rules := Rules(Grid(4, 4), (3, 2), **changes))
    for cell in rules.grid.cells():
        if not player.document.is_finished:
            player.tap(cell.call).press(*["Fire"] * bool(rules.salvo))
            assert player.notice.get("tone") != "bad"
    assert player.choices[0] == "Play again"


def test_a_radar_shows_each_side_one_true_square_which_is_then_fired_at():
    player = started("Beginner", replace(RULES, radar=True)).press("Redraw")
    [seen] = marked(player, "seen")
    assert player.tap(seen).square(seen)["mark"] == "hit"
    theirs = player.document.theirs
    assert (theirs.seen_cells, theirs.shots[0].is_hit) == ((theirs.shots[0].cell,), True)


def test_a_win_counts_against_that_level():
    player = against(Level.BEGINNER, hit_shoots_again=True).tap("C1", "C2", "C3", "A5", "B5")
    summary = player.saved["summary"]
    assert (summary["title"], summary["result"]) == ("Beginner computer", "won")
    assert player.press("Play again").document.rival.computer is Level.BEGINNER


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("changes", [{}, {"sinkings_announced": False}, {"salvo": Salvo.HOW_MANY}])
def test_it_sees_only_what_it_was_told(level, changes):
    """Against two fleets it is given the very same, and fires alike, until an answer differs."""
    games = []
    for mine in ("A1 A2 A3", "E4 E5"), ("A1 B1 C1", "D5 E5"):
        player = against(level, mine, jobs := Watched(), **changes)
        for squares in ("D1 D2", "D3 D4", "E1 E2", "B1 B2", "B3 B4"):
            player.tap(*squares.split())
            if changes.get("salvo") and not player.document.is_finished:
                player.press("Fire")
        games.append((jobs.seen, [*player.document.theirs.shots, *player.document.theirs.volleys]))
    (jobs, moves), (other_jobs, other_moves) = games
    for job, other_job, move, other_move in zip(jobs, other_jobs, moves, other_moves, strict=False):
        assert (job.func, job.args, job.keywords) == (other_job.func, other_job.args, other_job.keywords)
        assert move[0] == other_move[0]
        if move != other_move:
            break
    assert jobs
    assert jobs[0].args[0] == Side(replace(RULES, **changes)).position


def test_nothing_on_the_page_depends_on_where_its_fleet_lies():
    player = against().press("Show map")
    moved = replace(player.document.mine, hidden=fleet(RULES, "A1 B1 C1", "E2 E3"))
    games = player.document, replace(player.document, mine=moved)
    one, other = (Player(BATTLESHIP, game).press("Show map").view for game in games)
    assert one == other
    assert one["balance"]["share"]


def test_without_the_map_a_wreck_has_its_ring_and_a_hit_says_to_fire_again():
    player = against(gap=Gap.CORNERS, hit_shoots_again=True).tap("A5")
    assert (player.view["detail"], player.styled("proved-water")) == ("Fire again", set())
    assert player.tap("B5").styled("proved-water") == {"A4", "B4", "C4", "C5"}


def test_a_volley_is_counted_as_it_is_aimed_and_a_tap_recalls_its_answer():
    player = against(salvo=Salvo.HOW_MANY).tap("C1")
    assert player.view["detail"] == "1 of 2"
    player.tap("E1").press("Fire").tap("D1", "D2").press("Fire").tap("E1")
    assert (player.notice["title"], player.styled("changed")) == ("Volley 1: 1 hit.", {"C1", "E1"})


def test_a_fleet_that_is_unused_and_legal_outlasts_a_change_of_opponent_or_rules():
    mine = fleet(RULES, "A1 A2 A3", "E4 E5")
    player = Player(BATTLESHIP, Game(Side(RULES)).with_my_fleet(mine), jobs=WithoutChance())
    for label in "Beginner", "Learning":
        assert player.open("Play the computer").press(label).document.my_fleet == mine
    assert player.open("House rules").fill(touching="No").document.my_fleet == mine
    assert player.tap("A1").open("Play the computer").press("Expert").document.my_fleet != mine


def test_one_undo_takes_back_my_shot_with_its_reply():
    player = against()
    first = player.tap("E1").document
    second = player.tap("E2").document
    assert player.press("Undo").document == first
    assert player.press("Redo").document == second
    assert player.press("Undo").tap("E2").document == second


def test_while_it_thinks_a_tap_only_aims_and_a_reload_goes_on():
    player = against(jobs=Watched(is_slow=True)).tap("E1", "E2")
    assert (player.view["pending"], player.selected, button(player, "Fire")["action"]) == (True, "E2", None)
    assert player.document.order == ("me",)
    resumed = player.reloaded()
    assert resumed.document.order == ("me", "them")
    assert resumed.press("Undo").document.order == ()


def test_my_fleet_cannot_move_once_it_has_fired_nor_can_i_fire_for_it():
    player = against().tap("E1")
    before = player.document
    assert player.send("hide", habit="uniform").notice["tone"] == "bad"
    assert player.touch_other().tap("B2", "B3").document == before


def test_the_learner_is_given_what_was_found_in_the_earlier_games():
    player = fire_badly(against()).press("More", "Play the computer", "Learning")
    [earlier] = player.document.theirs.opponent.games
    assert {cell.call for cell in earlier.hits} == {"A1", "A2", "A3", "E4", "E5"}
    assert len(fire_badly(player).press("Play again").document.theirs.opponent.games) == 2
    assert started("Expert").document.theirs.opponent is None


def test_the_learner_goes_straight_for_a_fleet_that_it_has_met_three_times():
    player, lengths = against(), []
    mine = player.document.my_fleet
    for _ in range(3):
        lengths.append(fire_badly(player).document.theirs.moves)
        player.open("Play the computer").press("Learning", "Enter my own", "Clear")
        player.tap(*(cell.call for ship in mine for cell in ship.cells)).press("Done")
    assert player.notice["text"] == "It has studied 3 fleets of yours."
    assert fire_badly(player).document.theirs.moves <= 6 < lengths[0]


def test_a_habit_of_touching_does_not_follow_into_a_game_with_the_computer():
    player = Player(BATTLESHIP, Game(Side(RULES, touch_weight=0.02))).press("Miss")
    for label in "Beginner", "Fire alone":
        assert player.open("Play the computer").press(label).document.mine.touch_weight == 1
        assert player.press("Leave").document.mine.touch_weight == 0.02


def test_a_game_that_is_resumed_from_the_list_is_left_for_the_one_before():
    player = started("Beginner").tap("A1")
    resumed = player.saved
    left = player.press("New game", "Miss").saved["id"]
    assert player._post(do="open-entry", entry=resumed).press("Leave").saved["id"] == left


def test_new_game_is_the_calculator_and_leave_returns_to_the_game_that_was_left():
    player = Player(BATTLESHIP, Game(Side(RULES))).press("Miss")
    left = player.saved["id"]
    fire_badly(player.press("More", "Play the computer", "Beginner")).press("Play again")
    assert player.reloaded().press("Leave").saved["id"] == left
    assert player.press("New game").document == Game(Side(RULES))


def test_leave_passes_over_the_blank_game_that_new_made_on_the_way():
    player = Player(BATTLESHIP, Game(Side(RULES))).press("Miss")
    left = player.saved["id"]
    blank = player.press("New").saved
    player._post(do="shelve", changed=[[blank["id"], "", 0, blank["link"]]], removed=[])
    assert player.press("The computer…", "Expert").reloaded().press("Leave").saved["id"] == left


def test_firing_alone_is_measured_against_par():
    player = started("Fire alone", Rules(Grid(1, 3), (1,)))
    assert (player.notice["title"], "other" in player.view) == ("Par is 2 shots", False)
    assert fire_badly(player).notice["text"].startswith("1 over par")


def test_other_rules_before_the_first_shot_deal_again():
    game = started("Expert").choose("GamePigeon 8x8").document
    assert (game.rival.computer, len(game.mine.hidden), len(game.my_fleet)) == (Level.EXPERT, 7, 7)


def test_a_link_gives_away_neither_fleet_nor_my_earlier_ones():
    player = fire_badly(against()).press("More", "Play the computer", "Learning").tap("A1")
    shared = unpack(player.link)
    assert (shared["mine"].keys(), shared["theirs"].keys()) == ({"shots"}, {"shots"})
    assert Player(BATTLESHIP, link=player.link).view["headline"].startswith("Fire at")
    assert "hidden" not in unpack(started("Fire alone").tap("A1").link)["mine"]


def test_the_link_of_a_lost_game_shows_where_its_fleet_lay():
    player = against(shot_limit=1).tap("C1")
    assert unpack(player.link)["mine"]["revealed"] == ["A5", "B5", "C2", "C3"]
