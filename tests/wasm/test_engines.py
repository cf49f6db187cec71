"""The engines that `make site` builds give the same answers in Chromium as the native ones do here."""

import pytest

import fleetfinder
from heatmap.play.playouts import PLAYERS
from tests.wasm import questions

RUSSIAN = {"fleet": [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], "gap": "corners"}
MIDGAME = {"hits": ["B2", "B3", "G5"], "misses": ["E5", "D7", "H2", "F9", "C6"], "sunk_by": {"B3": 4}}
SMALL = {"size": [7, 7], "fleet": [4, 3, 2, 2]}
EARLIER = {"hits": ["A1", "A2", "J9", "J10"], "misses": ["E5", "F6", "D4"], "sunk_by": {"A2": 4}}
POSITIONS = {
    "empty": {},
    "one miss": {"misses": ["A2"]},
    "midgame": MIDGAME,
    "impossible": {"hits": ["A1", "A2", "A3", "A4"], "sunk": [0]},
    "Russian opening": RUSSIAN,
    "German opening": {"fleet": [5, 4, 4, 3, 3, 3, 2, 2, 2, 2], "gap": "corners"},
    "Russian midgame": RUSSIAN | {"hits": ["C3", "H8"], "misses": ["E5", "A7"]},
    "beyond 2**53": {"size": [4, 20], "fleet": [2] * 6 + [1] * 5},
    "largest board": {"size": [20, 20], "fleet": [5, 4, 3, 3], "hits": ["K10"]},
    "touch weight": SMALL | {"touch_weight": 0.1, "hits": ["C3"]},
    "square weights": SMALL | {"square_weights": [[1 + row * 30] * 7 for row in range(7)], "misses": ["B2"]},
    "shapes": SMALL | {"fleet": [["###", ".#."], ["##", "#."], 3], "gap": "sides", "hits": ["D4"]},
    "Salvo": SMALL | {"volleys": [{"squares": ["A1", "C3", "E5"], "hits": 2}]},
    "Salvo by ship": SMALL | {"volleys": [{"squares": ["B2", "B3", "F6"], "ships": [0, 0]}]},
    "silent sinkings": SMALL | {"sinkings_announced": False, "hits": ["A1", "A2"], "seen": ["F6"]},
    "a person": MIDGAME | {"opponent": "person"},
    "a known opponent": MIDGAME | {"opponent": {"games": [EARLIER, EARLIER]}},
}
STEEP = SMALL | {"square_weights": [[10.0 ** (3 - row)] * 7 for row in range(7)], "gap": "corners"}
KINDS = ("bimaru", "nurikabe")


@pytest.fixture
def agreed(browser):
    """Asks both, and returns the answer. Whole numbers must be equal, and the others nearly."""

    def ask_both(question, *arguments):
        answer = question(*arguments)
        assert browser.call(question, *arguments) == nearly(answer)
        return answer

    return ask_both


def nearly(value):
    if isinstance(value, dict):
        return {key: nearly(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [nearly(item) for item in value]
    return pytest.approx(value, rel=1e-9, abs=1e-12) if isinstance(value, float) else value


def test_every_kernel_runs_on_the_arrays_that_it_is_handed(browser):
    """This comes first, since a warm-up runs only once."""
    assert browser.call(questions.kernels_that_no_warm_up_runs) == []


@pytest.mark.parametrize("name", POSITIONS)
def test_exact_odds(agreed, name):
    answer = agreed(questions.ask, "ship_odds", POSITIONS[name], {"method": "exact"})
    assert answer["status"] == ("impossible" if name == "impossible" else "ok")


@pytest.mark.parametrize("name", POSITIONS)
def test_a_seed_gives_the_same_draws(agreed, name):
    agreed(questions.ask, "heatmap", POSITIONS[name], {"method": "sample", "samples": 20_000, "seed": 3})


@pytest.mark.parametrize(("position", "method"), [(STEEP, "sample"), (MIDGAME, "rejection")])
def test_so_it_does_under_steep_weights_and_by_rejection(agreed, position, method):
    options = {"method": method, "samples": 100_000, "seed": 3}
    assert agreed(questions.ask, "heatmap", position, options)["status"] == "ok"


@pytest.mark.parametrize("name", ["midgame", "Russian midgame", "touch weight", "shapes", "Salvo"])
def test_a_seed_gives_the_same_layouts(agreed, name):
    assert len(agreed(questions.ask, "layouts", POSITIONS[name], {"count": 200, "seed": 3})) == 200


@pytest.mark.parametrize("name", ["empty", "midgame", "Russian midgame", "shapes", "a known opponent"])
@pytest.mark.parametrize("shots", [None, 3])
def test_the_expert_gives_the_same_advice(agreed, name, shots):
    assert agreed(questions.ask, "advise", POSITIONS[name], {"seed": 3, "shots": shots})["status"] == "ok"


@pytest.mark.parametrize("rules", ["Classic", "Salvo"])
def test_the_expert_plays_the_same_game(agreed, rules):
    agreed(questions.play, rules, "uniform", "expert")


@pytest.mark.parametrize("strategy", PLAYERS)
@pytest.mark.parametrize(
    ("preset", "name"),
    [("Classic", "midgame"), ("Russian Sea Battle", "Russian midgame"), ("Salvo: hits counted", "Salvo")],
)
def test_every_playout_takes_as_many_shots(agreed, preset, name, strategy):
    assert len(set(agreed(questions.misses_in_playouts, preset, POSITIONS[name], strategy))) > 5


def test_the_chance_of_winning_is_the_same(agreed):
    race = {"mine": MIDGAME, "theirs": EARLIER, "turn": "me"}
    assert 0 < agreed(questions.ask, "race", race, {"seed": 3})["win"] < 1


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("day", ["2026-01-05", "2026-01-08", "2026-01-11"])
def test_the_daily_puzzle_is_the_same_and_so_are_its_solution_and_its_steps(agreed, kind, day):
    [made] = agreed(questions.daily, kind, day)
    assert agreed(questions.ask, "solve", made["puzzle"], {"count": True})["solutions"] == 1
    assert agreed(questions.ask, "explain", made["puzzle"], {})["steps"]


@pytest.mark.parametrize(
    "puzzle",
    [
        {
            "fleet": RUSSIAN["fleet"],
            "rows": [2, 4, 3, 3, 2, 4, 1, 1, 0, 0],
            "columns": [0, 5, 0, 2, 2, 3, 1, 3, 2, 2],
        },
        {"kind": "nurikabe", "clues": [[4, 0, 0, 0], [0] * 4, [0] * 4, [0, 0, 0, 4]]},
    ],
    ids=KINDS,
)
def test_several_solutions_are_counted(agreed, puzzle):
    assert agreed(questions.ask, "solve", puzzle, {"count": True})["solutions"] > 1


@pytest.mark.parametrize(
    ("ask", "room"),
    [(questions.ask_within, 1e6), (questions.ask_in_a_full_heap, 12)],
    ids=["limit", "refused"],
)
def test_a_count_that_does_not_fit_in_memory_is_estimated(browser, ask, room):
    answer = browser.call(ask, room, "heatmap", RUSSIAN, {"samples": 20_000})
    assert answer["method"] == "sampled"
    assert answer["layouts"] == pytest.approx(fleetfinder.heatmap(RUSSIAN)["layouts"], rel=0.1)


def test_a_search_for_a_wall_that_is_refused_memory_says_so(browser):
    clues = [[2200 * ((row, column) == (20, 30)) for column in range(64)] for row in range(64)]
    answer = browser.call(questions.ask_in_a_full_heap, 15, "solve", {"clues": clues}, {})
    assert "ran out of memory" in answer["reason"]
