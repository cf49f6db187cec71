"""The arena: several players, the same hidden fleets, every core."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from gameboard import InputError
from heatmap.arena.contest import Contest, GameScore
from heatmap.arena.journal import Journal, Parts
from heatmap.arena.players import Player, play_part

MOST_JOBS = 61
"""The most processes that an executor takes on Windows."""


class _Task(NamedTuple):
    name: str
    part: int
    games: int


def run(
    contest: Contest,
    names: Sequence[str],
    games: int,
    *,
    jobs: int | None = None,
    resume: Path | None = None,
    on_progress: Callable[[int], None] = lambda _done: None,
) -> dict[str, list[GameScore]]:
    """Each player's results, game by game. They do not depend on `jobs`, nor on stopping and resuming.

    Raises `InputError` for an unknown player, a fleet that cannot be hidden or an unusable `resume` file.
    """
    for name in names:
        Player(name)
    journal = Journal(resume, contest) if resume else None
    parts: Parts = journal.parts if journal else {}
    sizes = [min(contest.part_size, games - start) for start in range(0, games, contest.part_size)]
    tasks = [_Task(name, part, size) for part, size in enumerate(sizes) for name in names]
    to_do = [task for task in tasks if len(parts.get((task.name, task.part), ())) < task.games]
    done = games * len(names) - sum(task.games for task in to_do)
    on_progress(done)
    with closing(_play(contest, to_do, _processes(jobs))) as played:
        for task, results in played:
            parts[task.name, task.part] = results
            if journal:
                journal.add(task.name, task.part, results)
            done += task.games
            on_progress(done)
    return {
        name: [result for part, size in enumerate(sizes) for result in parts[name, part][:size]]
        for name in names
    }


def _play(
    contest: Contest, tasks: list[_Task], jobs: int
) -> Generator[tuple[_Task, list[GameScore]], None, None]:
    """Yield each task as it is finished. If anything goes wrong, the workers end at once."""
    others, queue = set(multiprocessing.active_children()), iter(tasks)
    running: dict[Future[list[GameScore]], _Task] = {}
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _end_with_parent) as executor:
        try:
            while True:
                with _ctrl_c_held():
                    for task in islice(queue, 2 * jobs - len(running)):
                        running[executor.submit(play_part, contest, *task)] = task
                if not running:
                    return
                for future in wait(running, return_when=FIRST_COMPLETED).done:
                    yield running.pop(future), future.result()
        except BrokenProcessPool:
            raise InputError("A process ended in the middle of a game. Did a bot crash it?") from None
        except BaseException:
            for worker in set(multiprocessing.active_children()) - others:
                worker.kill()
            raise


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """A worker started inside this inherits the hold, so that Ctrl-C cannot catch it while it loads."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _end_with_parent() -> None:
    """In a worker: leave Ctrl-C to the parent, and never outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def _processes(jobs: int | None) -> int:
    wanted = jobs or _cores()
    return min(wanted, MOST_JOBS) if sys.platform == "win32" else wanted


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
