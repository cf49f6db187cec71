"""Compiled kernels on disk, filed under a fingerprint of all the source that went into them.

numba's own cache watches only the file that defines a kernel, so it misses a change to a function or a
constant that the kernel takes from elsewhere. Here the fingerprint covers that file and every file of
ours that it imports, directly or not.
"""

import hashlib
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from importlib.util import resolve_name
from pathlib import Path
from typing import Any, NamedTuple

_IMPORT = re.compile(r"^(?:from (\S+) )?import (\([^)]*\)|.*)", re.MULTILINE)
_KERNELS: list[Any] = []


def keep_on_disk(compiled: Any) -> None:
    """Give a numba function its cache. With nowhere to write, it is compiled on each start."""
    from gameboard.compiled.store import Store  # A browser imports this module too, and has no numba.

    _KERNELS.append(compiled)
    with suppress(RuntimeError, OSError):
        compiled._cache = Store(compiled.py_func, fingerprint(compiled.py_func.__module__))


def imported_kernels() -> list[Any]:
    return list(_KERNELS)


def is_writable() -> bool:
    """Whether every kernel imported so far has a place on disk, and none has failed to be saved there."""
    return all(kernel.stats.cache_path and not kernel._cache.has_failed for kernel in _KERNELS)


def has_saved() -> bool:
    """Whether this process had to compile some kernel, and could keep it."""
    return is_writable() and any(kernel.stats.cache_misses for kernel in _KERNELS)


@cache
def fingerprint(module: str) -> str:
    """A digest of a loaded module's source, and of what it imports from its own package or from this one."""
    ours = {_package(module), _package(__name__)}
    waiting = [module, f"{__package__}.decorators"]  # Which decorators are imported depends on the platform.
    reached = set(waiting)
    while waiting:
        imported = {name for name in _source(waiting.pop()).imports if _package(name) in ours}
        waiting += imported - reached
        reached |= imported
    return hashlib.sha256(b"".join(_source(name).digest for name in sorted(reached))).hexdigest()[:16]


class _Source(NamedTuple):
    digest: bytes
    imports: frozenset[str]


@cache
def _source(module: str) -> _Source:
    loaded = sys.modules[module]
    path = getattr(loaded, "__file__", None)
    text = Path(path).read_bytes() if path else b""
    names = _imported_names(text.decode(), loaded.__package__)
    return _Source(hashlib.sha256(text).digest(), frozenset(name for name in names if name in sys.modules))


def _imported_names(text: str, package: str | None) -> Iterator[str]:
    """What the imports at the top level name. A kernel can use nothing that is imported later.

    They are found by pattern, since early releases of Python 3.11 cannot `ast.parse` on two threads at once.
    """
    for origin, listed in _IMPORT.findall(text):
        names = re.findall(r"[\w.]+", listed)
        if origin:
            module = resolve_name(origin, package)
            names = [module, *(f"{module}.{name}" for name in names)]
        yield from names


def _package(module: str) -> str:
    return module.partition(".")[0]
