"""Compiling holds the interpreter, so a second process can do some of it and leave the kernels on disk."""

import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from gameboard.compiled.cache import has_saved

_LOW_PRIORITY = 10


@contextmanager
def in_second_process(warm_up: Callable[..., None], *arguments: str, urgent: bool) -> Iterator[None]:
    """Run a module's function in another process during the block, and wait for it at the end.

    Call the function afterwards too. That loads the kernels, or compiles them if the process could not.
    None is started unless this one has had to compile something and could keep it, as on a first start.
    """
    name, quiet = warm_up.__name__, subprocess.DEVNULL
    command = [sys.executable, "-c", f"from {warm_up.__module__} import {name}; {name}(*{arguments!r})"]
    with ExitStack() as waiting:
        if has_saved():
            with suppress(OSError):
                root = Path(__file__).parents[2]
                process = subprocess.Popen(command, cwd=root, stdin=quiet, stdout=quiet, stderr=quiet)
                waiting.enter_context(process)
                if not urgent and sys.platform != "win32":
                    os.setpriority(os.PRIO_PROCESS, process.pid, _LOW_PRIORITY)
        yield
