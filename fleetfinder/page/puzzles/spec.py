"""The two puzzles, as the shared machinery sees them."""

import zlib
from collections.abc import Callable, Mapping
from dataclasses import replace

from fleetfinder.page.puzzles import exporting, marking, printing, starting
from fleetfinder.page.puzzles.coaching import answer, checking, hints, steps, verdict, walk
from fleetfinder.page.puzzles.entering import clues, own_marks, picture, setting, sizes
from fleetfinder.page.puzzles.learning import drills, lessons
from fleetfinder.page.puzzles.looks import LOOKS
from fleetfinder.page.puzzles.more import drawers
from fleetfinder.page.puzzles.state import Help, PuzzleMemory, PuzzleSettings, Told
from fleetfinder.page.puzzles.view import bare_view, view
from fleetfinder.page.saved import Summary
from fleetfinder.page.state import PageSpec
from fleetfinder.page.view import View
from fleetfinder.stored.progress import SETTING_STAGES, Progress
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
    "try": marking.begin_trial,
    "keep": marking.keep_trial,
    "discard": marking.discard_trial,
    "hint": hints.hint,
    "step": hints.next_step,
    "skip": hints.skip,
    "obvious": hints.fill_obvious,
    "tell": steps.tell,
    "check": checking.check,
    "mistakes": checking.show_mistakes,
    "take-back": checking.take_back,
    "rewind": checking.rewind,
    "solve": answer.solve,
    "answer": answer.show_answer,
    "copy-answer": answer.copy_answer,
    "verdict": verdict.verdict,
    "slips": verdict.offer_slips,
    "mend": verdict.mend,
    "why": verdict.why,
    "map": verdict.show_map,
    "drill": drills.start,
    "drill-square": drills.choose,
    "drill-mark": drills.mark,
    "drill-move": drills.show_move,
    "enter": clues.begin,
    "edit-clues": clues.edit_clues,
    "totals": clues.edit_totals,
    "type-total": clues.type_total,
    "type-clue": clues.type_clue,
    "piece": clues.choose_piece,
    "touch": clues.touch,
    "finish": clues.finish,
    "cancel": clues.cancel,
    "set": setting.begin,
    "draw-fleet": setting.draw_fleet,
    "take-fleet": setting.take_fleet,
    "give": setting.give,
    "hide-total": setting.hide_total,
    "finish-setting": setting.finish,
    "size": sizes.choose,
    "own-size": sizes.use_own,
    "picture": picture.receive,
    "crop": picture.read_cropped,
    "reading": picture.accept,
    "which-puzzle": picture.ask_which,
    "this-puzzle": picture.choose,
    "sort": own_marks.begin_sorting,
    "all-printed": own_marks.take_all_as_printed,
    "own-mark": clues.set_own_mark,
    "no-reader": picture.say_how_to_install,
    "new": starting.new,
    "custom": starting.make_custom,
    "day": starting.open_day,
    "typed-day": starting.open_typed_day,
    "print": printing.order,
    "print-more": printing.go_on,
    "print-this": exporting.print_this,
    "export-drawing": exporting.save_drawing,
    "stop-printing": printing.stop,
    "download-set": printing.download,
}
_VIEWS: dict[str, Callable[..., View]] = {
    "step": steps.step_view,
    "walk": walk.walk_view,
    "way": walk.way_view,
    "map": verdict.map_view,
    "answer": answer.answer_view,
    "lesson": lessons.lesson_view,
    "drill": drills.drill_view,
}


def _summary(progress: Progress) -> Summary:
    puzzle, board = progress.puzzle, progress.board
    is_solved = progress.stage == "play" and puzzle.is_solution(board)
    if progress.stage != "play":
        standing = "being set" if progress.stage in SETTING_STAGES else "being entered"
    elif is_solved:
        standing = "answer shown" if progress.answer_shown else "solved"
    else:
        standing = f"{counted(board.undecided.bit_count(), 'square')} to go"
    is_untouched = progress.tried == puzzle.start
    return Summary(
        progress.title,
        str(puzzle.grid),
        standing,
        key=progress.daily.isoformat() if progress.daily else "",
        finished=is_solved,
        blank=is_untouched and puzzle in (kind_of(puzzle).example(), LOOKS[puzzle.kind].blank()),
    )


def _from_version_1(
    progress: Progress, cause: str, preferences: Mapping[str, object]
) -> tuple[Progress, Help | None]:
    """The cause was `answer`, or `steps:` and then a line for each: its technique, a colon and its reason.

    The hints were counted for the puzzle whose checksum stood beside them.
    """
    hints_used = preferences.get("hints")
    checksum = zlib.crc32(str(progress.puzzle.to_json()).encode())
    if preferences.get("hints_for") == checksum and type(hints_used) is int and hints_used > 0:
        progress = replace(progress, hints=hints_used)
    if cause == "answer":
        return replace(progress, answer_shown=True), None
    if cause.startswith("steps:"):
        lines = (line.partition(": ") for line in cause.removeprefix("steps:").splitlines())
        return progress, Help(tuple(Told(technique, reason) for technique, _, reason in lines))
    return progress, None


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
        views=_VIEWS,
        way_back="Back to my board",
        open_text=starting.open_text,
        drawers=drawers(kind),
        from_version_1=_from_version_1,
        carry=lambda _settings: PuzzleSettings(),
        public=setting.without_answer,
    )


SPECS = {kind: _spec(kind) for kind in LOOKS}
