import io
import sys
import threading

from fleetfinder.cli.show import progress


class Terminal(io.StringIO):
    encoding = "utf-8"

    def __init__(self):
        super().__init__()
        self.shows_the_count = threading.Event()

    def isatty(self):
        return True

    def write(self, text):
        if "3/4" in text:
            self.shows_the_count.set()
        return super().write(text)


def test_long_work_shows_a_bar_and_never_hides_the_cursor(monkeypatch):
    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    monkeypatch.setenv("TERM", "xterm")
    with progress.working("Making [b]", 4) as update:
        update(3)
        assert terminal.shows_the_count.wait(60)
    assert "Making [b]" in terminal.getvalue()
    assert "\x1b[?25l" not in terminal.getvalue()


def test_short_work_shows_nothing(monkeypatch):
    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    monkeypatch.setattr(progress, "QUIET_SECONDS", 600)
    with progress.working("Solving"):
        pass
    assert terminal.getvalue() == ""
