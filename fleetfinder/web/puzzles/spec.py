"""The two puzzles, as the shared machinery sees them."""

from collections.abc import Callable

from fleetfinder.stored.progress import Progress
from fleetfinder.web.puzzles import checking, entry, fresh, hints, marking, steps
from fleetfinder.web.puzzles.looks import LOOKS
from fleetfinder.web.puzzles.more import DRAWERS
from fleetfinder.web.puzzles.state import Help, PuzzleMemory, PuzzleSettings, Told
from fleetfinder.web.puzzles.view import bare_view, view
from fleetfinder.web.saved import Summary
from fleetfinder.web.state import PageSpec
from gameboard import InputError
from gameboard.words import counted
from solitaire.kinds import KINDS, kind_of

_ACTIONS: dict[str, Callable[..., None]] = {
    "tap": marking.tap,
    "put": marking.tap,
    "drag": marking.drag,
    "fill-line": marking.fill_line,
    "fill-lines": marking.fill_lines_of_square,
    "again": marking.start_again,
    "hint": hints.hint,
    "step": hints.next_step,
    "skip": hints.skip,
    "obvious": hints.fill_obvious,
    "tell": steps.tell,
    "step-back": steps.step_back,
    "chain": steps.walk_chain,
    "shape": steps.show_shape,
    "check": checking.check,
    "mistakes": checking.show_mistakes,
    "take-back": checking.take_back,
    "rewind": checking.rewind,
    "answer": checking.show_answer,
    "verdict": checking.verdict,
    "enter": entry.begin,
    "edit-clues": entry.edit_clues,
    "totals": entry.edit_totals,
    "size": entry.choose_size,
    "type-total": entry.type_total,
    "type-clue": entry.type_clue,
    "piece": entry.choose_piece,
    "touch": entry.touch,
    "finish": entry.finish,
    "cancel": entry.cancel,
    "levels": fresh.offer_levels,
    "new": fresh.new,
    "today": fresh.todays,
}


def _summary(progress: Progress) -> Summary:
    puzzle, board = progress.puzzle, progress.board
    is_solved = progress.stage == "play" and puzzle.is_solution(board)
    is_unmarked = board == puzzle.start
    left = f"{counted(board.undecided.bit_count(), 'square')} to go"
    return Summary(
        progress.title,
        str(puzzle.grid),
        "being entered" if progress.stage != "play" else "solved" if is_solved else left,
        key=progress.title,
        finished=is_solved,
        blank=is_unmarked and puzzle in (kind_of(puzzle).example(), LOOKS[puzzle.kind].blank()),
    )


def _from_version_1(progress: Progress, cause: str, _preferences: object) -> tuple[Progress, Help | None]:
    """The cause was `answer`, or `steps:` and then a line for each: its technique, a colon and its reason."""
    if cause.startswith("steps:"):
        lines = (line.partition(": ") for line in cause.removeprefix("steps:").splitlines())
        return progress, Help(tuple(Told(technique, reason) for technique, _, reason in lines))
    return progress, Help(answer=True) if cause == "answer" else None


def _spec(kind: str) -> PageSpec[Progress, PuzzleSettings, PuzzleMemory]:
    def from_json(value: object) -> Progress:
        progress = Progress.from_json(value)
        if progress.puzzle.kind != kind:
            raise InputError(f"It holds a {kind_of(progress.puzzle).title}, which has its own tab.")
        return progress

    return PageSpec(
        name=kind,
        opening=lambda: Progress.fresh(KINDS[kind].example(), "An example"),
        to_json=Progress.to_json,
        from_json=from_json,
        grid=lambda progress: progress.puzzle.grid,
        summary=_summary,
        settings=PuzzleSettings,
        memory=PuzzleMemory,
        actions=_ACTIONS,
        view=view,
        bare_view=bare_view,
        drawers=DRAWERS,
        from_version_1=_from_version_1,
        carry=lambda _settings: PuzzleSettings(),
    )


SPECS = {kind: _spec(kind) for kind in LOOKS}
