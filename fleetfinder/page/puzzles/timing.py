"""How long a puzzle took, and how many dailies in a row are solved."""

import datetime

from fleetfinder.page.puzzles.state import PuzzleState, was_answer_shown
from fleetfinder.stored.progress import Progress

_DAY = datetime.timedelta(1)


def time_taken(state: PuzzleState) -> str:
    """`4:07`. Empty unless the clock has run from the first mark."""
    if state.settings.seconds is None or was_answer_shown(state):
        return ""
    minutes, seconds = divmod(round(state.settings.seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}" if minutes >= 60 else f"{minutes}:{seconds:02}"


def streak(state: PuzzleState) -> str:
    """`3 days in a row`, up to today or, while today's is unsolved, to yesterday. One day is no streak."""
    last = state.today if _is_solved(state, state.today) else state.today - _DAY
    days = 0
    while _is_solved(state, last - days * _DAY):
        days += 1
    return f"{days} days in a row" if days > 1 else ""


def _is_solved(state: PuzzleState, day: datetime.date) -> bool:
    entries = [state.document, *(saved.document for saved in state.saved(day.isoformat()))]
    return any(entry and entry.daily == day and _is_own_solution(entry) for entry in entries)


def _is_own_solution(progress: Progress) -> bool:
    return progress.puzzle.is_solution(progress.board) and not progress.answer_shown
