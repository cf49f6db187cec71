import pytest
from streamlit.testing.v1 import AppTest

import fleetfinder
from fleetfinder.hosts.streamlit.monte_carlo.convergence import chart_of, runs_on, table_of
from fleetfinder.hosts.streamlit.monte_carlo.fleets import verdict
from fleetfinder.page.battleship.spec import BATTLESHIP
from fleetfinder.reading import typed_game
from fleetfinder.stored.games import Game
from gameboard import Cell
from heatmap.game import PRESETS, USUAL_NAMING, Position
from heatmap.odds import Fate, blind_fleets


def script():
    from fleetfinder.hosts.streamlit import monte_carlo

    monte_carlo.show()


def opened(link=None):
    app = AppTest.from_function(script, default_timeout=300)
    if link:
        app.query_params["g"] = link
    assert not app.run().exception
    return app


def link_to(shots):
    return BATTLESHIP.link(Game(typed_game(shots, PRESETS["Classic"], if_a_puzzle="")[0]))


def words(app):
    return " ".join(part.value for part in (*app.markdown, *app.caption, *app.info))


def test_it_runs_on_the_game_in_the_address_and_a_row_can_be_repeated():
    app = opened(link_to("B2 hit, B3 miss"))
    assert app.button_group[0].value == "Your game"
    assert "B3" not in app.selectbox[0].options
    table = app.selectbox[0].select("B1").run().dataframe[0].value
    asked = {"hits": ["B2"], "misses": ["B3"]}
    assert set(table["exact"]) == {fleetfinder.heatmap(asked)["probability"][1][0]}
    for row in table[table["draws"] == 10_000].itertuples():
        again = fleetfinder.heatmap(asked, method=row.method, samples=row.draws, seed=row.seed, seconds=60)
        assert (row.estimate, row.fitted) == (again["probability"][1][0], again["samples"])
    assert set(table["method"]) == {"rejection", "sample"}


def test_drawing_again_changes_the_fleets_and_the_runs():
    app = opened(link_to("B2 hit, B3 miss"))
    before = words(app), app.dataframe[0].value["fitted"].tolist()
    app.button[0].click().run()
    assert words(app) != before[0]
    assert app.dataframe[0].value["fitted"].tolist() != before[1]


def test_five_scattered_hits_leave_rejection_with_no_points():
    runs = runs_on(Position.from_json({"hits": ["A1", "A10", "J1", "J10", "E5"]}), 0)
    chart = chart_of(table_of(runs, Cell(0, 1)))
    assert {trace.name: len(trace.x) > 1 for trace in chart.data if trace.name} == {
        "Our sampler": True,
        "Exact": True,
    }


def test_an_impossible_game_and_a_broken_link_are_said_to_be_so():
    assert "No fleet fits" in words(opened(link_to("A1 hit, A2 miss, B1 miss")))
    broken = opened("nonsense")
    assert "could not be opened" in broken.warning[0].value
    assert broken.button_group[0].value == "Empty board"


@pytest.mark.parametrize(
    ("more", "fate", "reason"),
    [
        ({"size": [1, 3], "fleet": [2, 2], "misses": ["A1"]}, Fate.COLLIDES, "Ships overlap at A2."),
        ({"size": [1, 2], "fleet": [1, 1], "gap": "sides"}, Fate.COLLIDES, "Ships touch at A1."),
        (
            {"size": [1, 6], "hits": ["A1", "A2"], "fleet": [3]},
            Fate.MISFITS,
            "No ship lies on 2 of the hits.",
        ),
        (
            {"size": [1, 6], "fleet": [2], "volleys": [{"squares": ["A1", "A2"], "hits": 1}]},
            Fate.MISFITS,
            "Volley 1 would have had 0 hits, not 1.",
        ),
        (
            {"size": [1, 3], "fleet": [1, 1], "touch_weight": 0.25},
            Fate.TOUCHES,
            "Ships touch, and only 25% of such fleets are kept.",
        ),
    ],
)
def test_a_fleet_that_is_thrown_away_says_why(more, fate, reason):
    position = Position.from_json(more)
    drawn = [fleet for fleet in blind_fleets(position, 40, seed=0) if fleet.fate is fate]
    assert reason in {verdict(position, USUAL_NAMING, fleet)[0] for fleet in drawn}
