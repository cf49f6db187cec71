import subprocess
import sys
from pathlib import Path

SCRIPT = """
import gc, sys
from heatmap.diagnosis import diagnose
from heatmap.odds import draw_layouts
from heatmap.odds import odds, warm_up, warm_up_counter
from tests.heatmap import house_replay
from tests.heatmap.replay import position, small_position

def versions():
    modules = [module for name, module in sys.modules.items() if name.startswith("heatmap.odds.")]
    return sum(len(getattr(value, "signatures", ())) for module in modules for value in vars(module).values())

warm_up_counter()
before = versions()
odds(position()).to_json()
print(versions() - before)
warm_up()
before = versions()
crowded = position(size=[7, 8], fleet=[3, 3, 2, 2, 1, 1], gap="sides")
for given in position(), crowded, *map(small_position, range(60)):
    odds(given).to_json(), odds(given, method="sample", samples=500).to_json()
    draw_layouts(given), diagnose(given), odds(given, method="rejection", samples=500)
for given in map(house_replay.small_position, range(40)):
    odds(given).to_json(), odds(given, method="sample", samples=500).to_json(), draw_layouts(given)
print(before > 0, versions() - before, gc.isenabled())
"""


def test_nothing_is_left_to_compile():
    root = Path(__file__).parents[3]
    run = subprocess.run([sys.executable, "-c", SCRIPT], cwd=root, capture_output=True, text=True, check=True)
    assert run.stdout.split() == ["0", "True", "0", "True"]
