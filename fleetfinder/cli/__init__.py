"""The `fleetfinder` command. Each command imports its engines only when it runs.

`commands` has the commands and their flags. `source` splits what they are given into inputs, `conversation`
answers each in turn, and `show` draws the answers for people.
"""

import io
import os
import signal
import sys
from contextlib import suppress
from typing import NoReturn

from fleetfinder.shadowing import check_packages


def main() -> None:
    # Python handles Ctrl-C only between its own instructions, so not while numba compiles. These
    # commands have nothing to tidy up, and the system's way of ending them is immediate.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        check_packages()
    except ImportError as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(2)

    from fleetfinder.cli.commands import commands

    try:
        try:
            commands(prog_name="fleetfinder")
        finally:
            print(end="", flush=True)
    except BrokenPipeError:
        _give_up(None)
    except OSError as error:
        what = f"use {error.filename!r}" if error.filename else "write the output"
        _give_up(f"Cannot {what}: {(error.strerror or str(error)).lower()}.")
    except MemoryError:
        _give_up("The system has no more memory to give. An answer may need up to 1 GB.")


def _give_up(cause: str | None) -> NoReturn:
    """Output that could not be written is dropped, or Python would fail on it once more as it exits."""
    with suppress(OSError):
        if cause:
            print(f"fleetfinder: {cause}", file=sys.stderr, flush=True)
    nowhere = os.open(os.devnull, os.O_WRONLY)
    for stream in 1, 2:
        os.dup2(nowhere, stream)
    sys.exit(2 if cause else 1)
