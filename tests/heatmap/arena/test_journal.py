import json
import shutil
from pathlib import Path

import pytest

from gameboard import Grid, InputError
from heatmap.arena.contest import Contest
from heatmap.arena.journal import VERSION, Journal
from heatmap.arena.players import play_part
from heatmap.arena.runner import run
from heatmap.arena.scores import scores
from heatmap.game import Rules
from heatmap.play.habits import Habit

SAMPLES = Path(__file__).parent / "samples"
"""Never edited: a new version adds a folder, with a run of this contest."""
CONTEST = Contest(Rules(Grid(5, 5), (3, 2)), Habit.EDGE, seed=7, touch_weight=0.5)


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_a_saved_run_of_each_version_opens_whole_and_goes_on(version, tmp_path):
    path = Path(shutil.copy(SAMPLES / f"v{version}" / "run.jsonl", tmp_path))
    saved = Journal(path, CONTEST).parts
    table = scores(
        {name: saved[name, 0] + saved[name, 1] for name in ("hunt", "expert", "oldbot:stubborn")}, CONTEST
    )
    assert [(score.games, score.shots.mean) for score in table] == [(25, 14.36), (25, 12.96), (25, 25)]
    assert table[2].forfeits[0] == (1, "Shot 2: A1 has been fired at already.")

    longer = run(CONTEST, ["hunt"], 30, jobs=1, resume=path)["hunt"]
    assert longer[:20] == saved["hunt", 0]
    assert [game[:5] for game in Journal(path, CONTEST).parts["hunt", 1]] == [
        game[:5] for game in longer[20:]
    ]
    assert bool(longer[0].calls) == (version > 1)
    with pytest.raises(InputError, match="--series 0"):
        Journal(path, CONTEST._replace(series=5))


@pytest.mark.parametrize("name", ["hunt", "expert"])
def test_a_seed_still_plays_the_games_of_the_first_version(name, tmp_path):
    saved = Journal(Path(shutil.copy(SAMPLES / "v1" / "run.jsonl", tmp_path)), CONTEST).parts[name, 0]
    assert [game.shots for game in play_part(CONTEST, name, 0)] == [game.shots for game in saved]


@pytest.mark.parametrize(
    ("version", "cause"), [(VERSION + 1, "Update Fleetfinder"), (True, "not a saved"), ([1], "not a saved")]
)
def test_an_unknown_version_is_refused_and_left_alone(version, cause, tmp_path):
    path, text = tmp_path / "run.jsonl", json.dumps({"arena": version})
    path.write_text(text)
    with pytest.raises(InputError, match=cause):
        Journal(path, CONTEST)
    assert path.read_text() == text
