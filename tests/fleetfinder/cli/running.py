"""Running the command, in this process or as its own, and the inputs that several tests give it."""

import json
import subprocess
import sys

from typer.testing import CliRunner

from fleetfinder.cli.commands import commands

COMMAND = [sys.executable, "-m", "fleetfinder"]

CORRIDOR = {"size": [1, 4], "fleet": [2]}
SHIPS = {"fleet": [2, 1], "rows": [2, 0, 1], "columns": [2, 1, 0]}
TWO_WAYS = {"fleet": [1, 1], "rows": [1, 0, 1], "columns": [1, 0, 1]}
ISLANDS = "nurikabe/5/5/i4h1i5n4k"
ISLANDS_SOLVED = ["###..", "#.#..", ".####", "..#..", "..#.."]


def run(*arguments, **environment):
    """A dict among the arguments is passed as JSON."""
    words = [json.dumps(word) if isinstance(word, dict) else str(word) for word in arguments]
    plain = {"FORCE_COLOR": None, "NO_COLOR": None, "TTY_COMPATIBLE": None}
    return CliRunner().invoke(commands, words, env=plain | environment, catch_exceptions=False)


def answers(*arguments, status=0):
    result = run(*arguments, "--json")
    assert result.exit_code == status, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def refusal(*arguments):
    result = run(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    return result.stderr


def start(*arguments, **options):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([*COMMAND, *arguments], **pipes, **options)
