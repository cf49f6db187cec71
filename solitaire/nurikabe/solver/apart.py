"""A long SAT search, in a process of its own.

A solver cannot be held to an amount of memory, aborts when it is refused some, and may look at its limits
only once a minute. A process can be watched and ended. It reads a pickled problem, and writes a line for
each round: a solution's wall in hexadecimal, nothing, or at last `done`.
"""

import os
import pickle
import signal
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from queue import Empty, Queue
from threading import Thread

from pysat.solvers import Gluecard3, Minicard

import solitaire
from gameboard import Board, Budget
from solitaire.nurikabe.solver.clauses import MOST_STEPS
from solitaire.nurikabe.solver.sat import SatProblem, SatSearch

MOST_BYTES = 600_000_000
"""Leaves room within 1 GB for the process that waits, and for growth between two glances."""
_GLANCE = 0.05
"""The seconds between looks at the clock and the memory."""
_DONE = b"done\n"
_TOO_LARGE = 3
"""The exit status of a process that ends itself for want of memory."""


def rounds_apart(problem: SatProblem, known: Sequence[Board], budget: Budget) -> Iterator[Board | None]:
    """Like `SatSearch.rounds`. Closing it ends the process.

    Raises `MemoryError` if that grows too large, and `ChildProcessError` if it is killed or cannot run.
    """
    question, process = pickle.dumps((problem, known, MOST_BYTES)), _started()
    lines: Queue[bytes] = Queue()
    try:
        Thread(target=_converse, args=(process, question, lines), daemon=True).start()
        while (line := _next_line(lines, budget)) != _DONE:
            if not line:
                raise MemoryError if process.wait() in (_TOO_LARGE, -signal.SIGABRT) else ChildProcessError
            yield problem.board(int(line, 16)) if line.strip() else None
    except RuntimeError as error:  # No thread could be started.
        raise MemoryError from error
    finally:
        process.kill()
        process.wait()


def _started() -> "subprocess.Popen[bytes]":
    """It finds its modules where this process did, whatever lies in the working folder."""
    paths = os.pathsep.join([str(Path(solitaire.__file__).parents[1]), *filter(None, sys.path)])
    command = [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()"]
    try:
        return subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": paths},
        )
    except OSError as error:
        raise ChildProcessError from error


def _converse(process: "subprocess.Popen[bytes]", question: bytes, lines: "Queue[bytes]") -> None:
    """Ask, and pass on each whole line of the answer. An empty one says that the process has gone."""
    assert process.stdin
    assert process.stdout
    with suppress(OSError), process.stdin as asking, process.stdout as answers:
        asking.write(question)
        asking.flush()
        for line in answers:
            if line.endswith(b"\n"):
                lines.put(line)
    lines.put(b"")


def _next_line(lines: "Queue[bytes]", budget: Budget) -> bytes:
    """Out of time, it is the line of a round that found nothing."""
    while not budget.out_of_time:
        with suppress(Empty):
            return lines.get(timeout=_GLANCE)
    return b"\n"


def serve() -> None:
    """The other end. It ends by itself if it grows too large, or if whoever asked has gone."""
    problem, known, most_bytes = pickle.load(sys.stdin.buffer)
    Thread(target=_exit_when_input_ends, daemon=True).start()
    Thread(target=_exit_when_larger, args=(most_bytes,), daemon=True).start()
    # Glucose is the stronger, but not with a huge island.
    solver = Minicard() if max(problem.puzzle.sizes.values(), default=0) > MOST_STEPS else Gluecard3()
    try:
        for solution in SatSearch(problem, solver).rounds(known, Budget()):
            _say(b"%x\n" % solution.filled if solution else b"\n")
    except MemoryError:
        os._exit(_TOO_LARGE)
    _say(_DONE)
    os._exit(0)


def _say(line: bytes) -> None:
    sys.stdout.buffer.write(line)
    sys.stdout.buffer.flush()


def _exit_when_input_ends() -> None:
    sys.stdin.buffer.read()
    os._exit(0)


def _exit_when_larger(most_bytes: int) -> None:
    import psutil

    process = psutil.Process()
    while process.memory_info().rss <= most_bytes:
        time.sleep(_GLANCE)
    os._exit(_TOO_LARGE)
