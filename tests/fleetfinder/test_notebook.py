"""Under IPython an answer shows as a board, and is a plain dict all the same. The example notebook runs."""

import gc
import re
import weakref
from pathlib import Path

import nbformat
import pytest
from IPython.core.interactiveshell import InteractiveShell
from nbclient import NotebookClient
from traitlets.config import Config

import fleetfinder
from fleetfinder.notebook.display import shown_as
from fleetfinder.stored.links import pack
from tests.fleetfinder.cli.running import CORRIDOR, ISLANDS, SHIPS, TWO_WAYS

EXAMPLE = Path(__file__).parents[2] / "examples" / "odds_bots_and_the_arena.ipynb"


@pytest.fixture
def html(tmp_path):
    shell = InteractiveShell.instance(
        config=Config(HistoryManager={"enabled": False}), ipython_dir=str(tmp_path)
    )
    yield lambda value: shell.display_formatter.format(value)[0].get("text/html")
    shell.cleanup()
    InteractiveShell.clear_instance()


def texts(page):
    return re.findall(r">([^<]+)</text>", page)


def test_odds_show_as_a_board_and_stay_a_plain_dict(html):
    odds = fleetfinder.heatmap(CORRIDOR)
    assert type(odds) is dict
    assert texts(html(odds)) == ["33", "67", "67", "33", "1", "2", "3", "4", "A"]
    assert "Exact, over 3 layouts." in html(odds)


def test_a_ships_odds_say_how_likely_a_hit_is_its_own(html):
    page = html(
        fleetfinder.ship_odds({"size": [1, 3], "fleet": [1, 1], "hits": ["A1"], "sinkings_announced": False})
    )
    assert texts(page)[:3] == ["50", "25", "25"]


def test_each_step_and_any_slice_of_them_shows_its_boards(html):
    answer = fleetfinder.explain(ISLANDS)
    assert html(answer).count("<svg") == len(answer["steps"])
    assert html(answer["steps"][1:3]).count("<svg") == 2
    assert answer["steps"][0]["reason"] in html(answer["steps"][0])


def test_every_other_answer_has_its_picture(html):
    [made] = fleetfinder.generate("bimaru", level="easy", seed=1)
    referee = fleetfinder.Referee(CORRIDOR)
    for answer, words in [
        (fleetfinder.solve(SHIPS), "only solution"),
        (fleetfinder.solve(TWO_WAYS), "Another differs"),
        (fleetfinder.solve(SHIPS | {"rows": [1, 0, 1]}), "No solution"),
        (fleetfinder.advise(CORRIDOR), "Fire at A"),
        (fleetfinder.ship_odds(CORRIDOR), "2-long ship"),
        (fleetfinder.layouts(CORRIDOR, count=9), "Layout 6 of 9"),
        (made, "grade 1"),
        (made["puzzle"], "Ships: 3, 2, 2, 1, 1, 1"),
        (referee, "0 shots"),
        (referee.position, "0 shots"),
    ]:
        assert "<svg" in html(answer)
        assert words in html(answer)


def test_a_ships_name_stays_text(html):
    rules = {"size": [2, 4], "fleet": [3], "names": ["<img src=x>"]}
    page = html(
        fleetfinder.heatmap("/?g=" + pack({"kind": "game", "rules": rules, "shots": [["A1", "sunk", 0]]}))
    )
    assert "&lt;img src=x&gt;" in page
    assert "<img" not in page


def test_other_peoples_dicts_and_lists_show_as_before(html):
    class Theirs(dict):
        def _repr_html_(self):
            return "<i>theirs</i>"

    fleetfinder.heatmap(CORRIDOR)
    assert [html({"status": "ok"}), html([]), html([1]), html(Theirs())] == [
        None,
        None,
        None,
        "<i>theirs</i>",
    ]


def test_an_answer_is_remembered_only_while_someone_holds_it(html):
    def dropped():
        return "dropped"

    kept, alive = shown_as({}, lambda: "kept"), weakref.ref(dropped)
    shown_as({}, dropped)
    del dropped
    for _ in range(200):
        shown_as({}, str)
    gc.collect()
    assert (html(kept), alive()) == ("kept", None)


def test_the_example_notebook_runs_and_draws_boards():
    notebook = nbformat.read(EXAMPLE, as_version=4)
    NotebookClient(notebook, timeout=600, resources={"metadata": {"path": EXAMPLE.parent}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    assert sum("<svg" in output.get("data", {}).get("text/html", "") for output in outputs) >= 3
    assert not [output.text for output in outputs if output.get("name") == "stderr"]
