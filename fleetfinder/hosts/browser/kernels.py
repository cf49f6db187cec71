"""Compile every kernel to WebAssembly: `python -m fleetfinder.hosts.browser.kernels FOLDER`.

It writes `kernels.so` and `kernels.json`. Under Pyodide, put both in one folder of its file system, and name
that in the environment variable FLEETFINDER_KERNELS before any engine is imported. Nothing else is needed:
the module is small, so Python loads it like any other extension. The engines need NumPy, and the puzzles
python-sat.

A kernel's types are those that the warm-up calls it with. One that no warm-up calls fails the build.
"""

import sys
from importlib import import_module
from pathlib import Path

from fleetfinder import compiling
from gameboard.compiled.wasm.building import BuildError, build

_ROOT = Path(__file__).parents[3]


def write_kernels(folder: Path) -> None:
    for package in ("gameboard", "heatmap", "solitaire"):
        for source in (_ROOT / package).rglob("*.py"):
            if "\n@kernel\n" in source.read_text(encoding="utf-8"):
                parts = source.relative_to(_ROOT).with_suffix("").parts
                import_module(".".join(parts).removesuffix(".__init__"))
    for part in compiling.PARTS:
        compiling.warm_up(part)
    build(folder)


if __name__ == "__main__":
    try:
        write_kernels(Path(sys.argv[1]))
    except BuildError as error:
        sys.exit(str(error))
