"""The decorators under Pyodide. A kernel is looked up among those built, and its Python is never run."""

import json
import os
import re
import warnings
from collections.abc import Callable, Iterator
from importlib.machinery import ExtensionFileLoader, ModuleSpec
from pathlib import Path
from typing import Any, TypeVar, cast

import numpy as np

from gameboard.compiled.wasm import MODULE, SIGNATURES

_Function = TypeVar("_Function", bound=Callable[..., Any])

_FOLDER = Path(os.environ["FLEETFINDER_KERNELS"])
_SIGNATURES = json.loads((_FOLDER / SIGNATURES).read_text())
_LOADER = ExtensionFileLoader("kernels", str(_FOLDER / MODULE))
_call = _LOADER.create_module(ModuleSpec(_LOADER.name, _LOADER, origin=_LOADER.path)).call


class CopyWarning(RuntimeWarning):
    """A kernel was handed an array of another type than on a desktop, and worked on a copy.

    NumPy's default integer has 32 bits here, so say `np.int64` where the array is made.
    """


def kernel(function: _Function) -> _Function:
    name = f"{function.__module__}.{function.__name__}"
    number, takes, returns = _SIGNATURES[name]

    def run(*arguments: Any) -> Any:
        try:
            return _call(number, takes, returns, arguments)
        except TypeError:
            copies: list[tuple[Any, Any]] = []
            conformed = _conformed(arguments, iter(re.findall(r"\[(..).(.)", takes)), copies)
        result = _call(number, takes, returns, conformed)
        for array, copy in copies:
            warnings.warn(f"{name} was handed {array.dtype} of shape {array.shape}.", CopyWarning, 2)
            if array.flags.writeable:
                array[...] = copy
        return result

    return cast(_Function, run)


def _conformed(value: Any, array_types: Iterator[tuple[str, str]], copies: list[tuple[Any, Any]]) -> Any:
    """The value with each array of the next type and order. Those that took a copy are listed with it."""
    if isinstance(value, tuple):
        return tuple(_conformed(item, array_types, copies) for item in value)
    if not isinstance(value, np.ndarray):
        return value
    dtype, order = next(array_types)
    copy = value.astype(dtype, cast(Any, order), casting="safe", copy=False)
    if copy is not value:
        copies.append((value, copy))
    return copy


def _within_kernels(function: _Function) -> _Function:
    return function


inlined = inlined_sum = inner = merged = _within_kernels
