"""`fleetfinder compile` leaves no kernel for a visitor to wait for."""

import subprocess
import sys

SCRIPT = """
import importlib, pkgutil
import heatmap, solitaire
from fleetfinder.cli.commands.serve import compile_ahead
from gameboard.compiled import cache

compile_ahead()
for package in heatmap, solitaire:
    for module in pkgutil.walk_packages(package.__path__, package.__name__ + "."):
        importlib.import_module(module.name)
print(len(cache._KERNELS) > 10, [kernel.__name__ for kernel in cache._KERNELS if not kernel.signatures])
"""


def test_every_kernel_is_compiled_ahead():
    run = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True, check=True)
    assert run.stdout.splitlines()[-1] == "True []"
