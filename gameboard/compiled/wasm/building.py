"""Every imported kernel in one extension module for Pyodide. The C compiler and the linker are Zig's."""

import hashlib
import json
import multiprocessing
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import numba

from gameboard.compiled.cache import fingerprint, imported_kernels
from gameboard.compiled.wasm import MODULE, SIGNATURES, lowering
from gameboard.compiled.wasm.signatures import spelled

_KEPT = Path.home() / ".cache" / "fleetfinder" / "kernels"
"""An object file for each kernel, named after all that went into it."""
_C_OPTIONS = "-c", "-O2", "-fPIC", "-ffreestanding", "--target=wasm32-emscripten", "-mcpu=mvp+mutable_globals"
"""With Zig's default processor, the linker would use instructions that Safari 16.4 lacks."""
_LINK_OPTIONS = "--shared", "--experimental-pic", "--unresolved-symbols=import-dynamic", "--strip-debug"
_SLOTS_PER_LETTER = 5
"""At most: an array is spelled in five letters, and takes five slots and two for each dimension."""


class BuildError(Exception):
    """Says what to do."""


class _Kernel(NamedTuple):
    module: str
    function: str
    signature: Any

    @property
    def name(self) -> str:
        return f"{self.module}.{self.function}"

    @property
    def takes(self) -> str:
        return f"({''.join(map(spelled, self.signature.args))})"

    @property
    def object_file(self) -> Path:
        inputs = fingerprint(self.module), fingerprint(lowering.__name__), self.takes, numba.__version__
        return _KEPT / f"{self.name}-{hashlib.sha256(repr(inputs).encode()).hexdigest()[:16]}.o"


def build(folder: Path) -> None:
    """Each kernel is compiled for the types that it has been called with in this process."""
    if not find_spec("ziglang"):
        raise BuildError("The linker is missing. Run: pip install --constraint constraints.txt ziglang")
    kernels = sorted(map(_as_called, imported_kernels()), key=lambda kernel: kernel.name)
    _KEPT.mkdir(parents=True, exist_ok=True)
    if missing := {kernel: kernel.object_file for kernel in kernels if not kernel.object_file.exists()}:
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), lowering.retarget) as compiler:
            list(compiler.map(_compile, missing, missing.values()))
    folder.mkdir(parents=True, exist_ok=True)
    _link(kernels, folder / MODULE)
    signatures = {
        kernel.name: (number, kernel.takes, spelled(kernel.signature.return_type))
        for number, kernel in enumerate(kernels)
    }
    (folder / SIGNATURES).write_text(json.dumps(signatures))


def _as_called(compiled: Any) -> _Kernel:
    module, function = compiled.py_func.__module__, compiled.py_func.__name__
    signatures = compiled.nopython_signatures
    if not signatures:
        raise BuildError(f"No warm-up calls the kernel {module}.{function}, so its types are not known.")
    if len({tuple(map(spelled, signature.args)) for signature in signatures}) > 1:
        raise BuildError(f"The kernel {module}.{function} is called with different types: {signatures}")
    return _Kernel(module, function, signatures[0])


def _compile(kernel: _Kernel, object_file: Path) -> None:
    function = getattr(import_module(kernel.module), kernel.function)
    code = lowering.lowered(function, kernel.signature.args, kernel.name)
    with TemporaryDirectory(dir=_KEPT) as scratch:  # The file appears whole, or not at all.
        written = Path(scratch, object_file.name)
        written.write_bytes(code)
        written.replace(object_file)


def _link(kernels: list[_Kernel], module: Path) -> None:
    slots = _SLOTS_PER_LETTER * max(len(kernel.takes) for kernel in kernels)
    with TemporaryDirectory() as scratch:
        switchboard, calls = Path(scratch, "switchboard.o"), Path(scratch, "module.o")
        switchboard.write_bytes(lowering.switchboard([kernel.name for kernel in kernels]))
        _zig("cc", *_C_OPTIONS, f"-DMOST_SLOTS={slots}", Path(__file__).with_name("module.c"), "-o", calls)
        objects = calls, switchboard, *(kernel.object_file for kernel in kernels)
        _zig("wasm-ld", *_LINK_OPTIONS, *objects, "-o", module)


def _zig(*arguments: str | Path) -> None:
    subprocess.run([sys.executable, "-m", "ziglang", *arguments], check=True)
