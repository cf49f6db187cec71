"""The packs: gzipped archives of all that Python needs, as bytecode, under its paths in Pyodide.

What changes together is packed together, so an update of ours fetches no library again.
"""

import gzip
import io
import re
import subprocess
import tarfile
import tempfile
import zipfile
from collections.abc import Mapping
from fnmatch import translate
from pathlib import Path
from typing import TypeAlias

Files: TypeAlias = Mapping[str, bytes]

CHECKOUT = Path(__file__).parents[4]
PYODIDE = CHECKOUT / "node_modules" / "pyodide"
WHEELS = CHECKOUT / "build" / "wheels"

_LIBRARY = "lib/python3.14/"
_PACKAGES = _LIBRARY + "site-packages/"

_FOR_PUZZLES = ("python_sat-", "reportlab-")
"""The wheels that a game of Battleship does not wait for."""
_LEFT_OUT = re.compile(
    "|".join(map(translate, re.sub("#.*", "", Path(__file__).with_name("left-out.txt").read_text()).split()))
)

_NO_PILLOW = (
    b'"""Reportlab imports Pillow, but uses it only for pictures, and ours have none."""\nImage = None\n'
)

_COMPILE = """
import gc, importlib.util, marshal, pathlib
gc.disable()
for source in pathlib.Path("/sources").rglob("*.py"):
    name = str(source).removeprefix("/sources")
    code = compile(source.read_bytes(), name, "exec", optimize=2)
    source.with_suffix(".pyc").write_bytes(importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
    source.unlink()
"""


def lasting_packs() -> dict[str, bytes]:
    """Those that change only with the pinned versions."""
    libraries = _under(_LIBRARY, _unzipped(PYODIDE / "python_stdlib.zip"))
    puzzles = {_PACKAGES + "PIL.py": _NO_PILLOW}
    for wheel in WHEELS.glob("*.whl"):
        pack = puzzles if wheel.name.startswith(_FOR_PUZZLES) else libraries
        pack |= _under(_PACKAGES, _unzipped(wheel))
    return {
        "interpreter": gzip.compress((PYODIDE / "pyodide.asm.wasm").read_bytes(), mtime=0),
        "libraries": _archive(_compiled(libraries)),
        "puzzles": _archive(_compiled(puzzles)),
    }


def our_pack() -> bytes:
    """Our four packages with their data files, and the kernels."""
    ours = {
        name: path.read_bytes()
        for package in ("fleetfinder", "gameboard", "heatmap", "solitaire")
        for path in (CHECKOUT / package).rglob("*")
        if path.is_file() and not _LEFT_OUT.match(name := path.relative_to(CHECKOUT).as_posix())
    }
    kernels = _under("kernels/", files_in(CHECKOUT / "build" / "kernels"))
    return _archive(_compiled(_under(_PACKAGES, ours)) | kernels)


def _unzipped(archive: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(archive) as opened:
        names = [name for name in opened.namelist() if not name.endswith("/")]
        return {name: opened.read(name) for name in names if not _LEFT_OUT.match(name)}


def _under(folder: str, files: Files) -> dict[str, bytes]:
    return {folder + name: data for name, data in files.items()}


def write_files(folder: Path, files: Files) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def files_in(folder: Path) -> dict[str, bytes]:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _compiled(files: Files) -> dict[str, bytes]:
    """Bytecode belongs to one version of Python, so Pyodide itself makes it. It does without docstrings."""
    with tempfile.TemporaryDirectory() as folder:
        write_files(Path(folder), files)
        compiler = Path(__file__).with_name("bytecode.mjs")
        subprocess.run(["node", compiler, PYODIDE, folder, _COMPILE], check=True)
        return files_in(Path(folder))


def _archive(files: Files) -> bytes:
    """It holds no dates, so the same files make the same pack."""
    whole = io.BytesIO()
    with tarfile.open(fileobj=whole, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for name, data in sorted(files.items()):
            entry = tarfile.TarInfo(name)
            entry.size = len(data)
            archive.addfile(entry, io.BytesIO(data))
    return gzip.compress(whole.getvalue(), mtime=0)
