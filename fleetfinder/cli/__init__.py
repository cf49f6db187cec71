"""The `fleetfinder` command. Each command imports its engines only when it runs."""

import io
import signal
import sys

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

    commands(prog_name="fleetfinder")
