"""Signs of life on standard error, for work that takes more than a moment. Only a terminal gets them."""

import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache

QUIET_SECONDS = 0.4


@contextmanager
def working(
    label: str, total: int | None = None, *, done: int = 0, since: float | None = None
) -> Iterator[Callable[[int], None]]:
    """Show a spinner, or with a `total` a bar, and yield the function that sets how much is done.

    Print nothing inside it. It leaves no trace. Work that pauses to print goes on from `done`, and gives
    the `time.monotonic()` at which it began as `since`.
    """
    if not (sys.stderr and sys.stderr.isatty()):
        yield lambda _done: None
        return
    from rich import progress
    from rich.console import Console

    class CursorStays(Console):
        """Ctrl-C ends a command with no tidying up, which would leave a hidden cursor hidden."""

        def show_cursor(self, show: bool = True) -> bool:
            return False

    errors = CursorStays(stderr=True)
    display = progress.Progress(
        progress.SpinnerColumn("line" if errors.options.ascii_only else "dots"),
        progress.TextColumn("{task.description}", markup=False),
        *([progress.BarColumn(), progress.MofNCompleteColumn()] if total else []),
        progress.TimeElapsedColumn(),
        console=errors,
        transient=True,
        redirect_stdout=False,
    )
    task = display.add_task(label, total=total, completed=done)
    display.tasks[0].start_time = since = since or time.monotonic()
    delay = threading.Timer(since + QUIET_SECONDS - time.monotonic(), display.start)
    delay.start()
    try:
        yield lambda done: display.update(task, completed=done)
    finally:
        delay.cancel()
        delay.join()
        if display.live.is_started:
            display.stop()


@cache
def start_up(warm_up: Callable[..., object], **options: object) -> None:
    """Load an engine, once, before any time limit begins."""
    with working("Loading the engine (the first run compiles it)"):
        warm_up(**options)
