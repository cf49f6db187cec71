"""Kernels that only other kernels call."""

from collections.abc import Callable
from typing import Any, TypeVar

_Kernel = TypeVar("_Kernel", bound=Callable[..., Any])


def inner(compiled: _Kernel) -> _Kernel:
    """Leave out the entry points for Python and C, which take a third of the time to compile.

    Calling such a kernel from Python crashes the interpreter.
    """
    options = getattr(compiled, "targetoptions", {})  # With NUMBA_DISABLE_JIT it is a plain function.
    options.update(no_cpython_wrapper=True, no_cfunc_wrapper=True)
    return compiled
