"""Measure this checkout beside another release, each in a process of its own."""

import argparse
import json
import os
import subprocess
import sys
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Any

_ROOT = Path(__file__).parents[1]


def with_baseline_option(parser: argparse.ArgumentParser) -> argparse.ArgumentParser:
    parser.add_argument(
        "--baseline", type=Path, help="a checkout of another release, to measure beside this one"
    )
    return parser


def checkouts(baseline: Path | None) -> dict[str, Path]:
    """Each by the words that end its label in a table."""
    return {"": _ROOT} | ({", baseline": baseline.resolve()} if baseline else {})


class Script:
    """A script that runs on one checkout's library, and answers each line of JSON with another."""

    def __init__(self, path: Path, checkout: Path, settings: Mapping[str, str], stack: ExitStack) -> None:
        command, pipe = [sys.executable, "-P", str(path)], subprocess.PIPE
        environment = {**os.environ, **settings, "PYTHONPATH": str(checkout)}
        self._process = stack.enter_context(
            subprocess.Popen(command, stdin=pipe, stdout=pipe, env=environment, text=True)
        )

    def answer(self, question: object) -> Any:
        assert self._process.stdin
        assert self._process.stdout
        print(json.dumps(question), file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())
