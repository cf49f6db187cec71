"""The two puzzles, as the shared desk and panel see them."""

from collections.abc import Callable

from fleetfinder.stored.progress import Progress
from fleetfinder.web.desk import Desk, Mode
from fleetfinder.web.puzzles import checking, entry, fresh, hints, marking, steps
from fleetfinder.web.puzzles.looks import LOOKS
from fleetfinder.web.puzzles.view import bare_view, view
from fleetfinder.web.view import Event
from gameboard import InputError
from solitaire.kinds import KINDS, kind_of

_ACTIONS: dict[str, Callable[[Desk[Progress], Event], None]] = {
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


def _mode(kind: str) -> Mode[Progress]:
    def from_json(value: object) -> Progress:
        progress = Progress.from_json(value)
        if progress.puzzle.kind != kind:
            raise InputError(f"It holds a {kind_of(progress.puzzle).title}, which has its own tab.")
        return progress

    return Mode(
        name=kind,
        opening=lambda: Progress.fresh(KINDS[kind].example(), "An example"),
        to_json=Progress.to_json,
        from_json=from_json,
        grid=lambda progress: progress.puzzle.grid,
        preferences={"hints": 0, "hints_for": 0, "slot": 0, "typed": "", "piece": "o"},
        actions=_ACTIONS,
        view=view,
        bare_view=bare_view,
    )


MODES = {kind: _mode(kind) for kind in LOOKS}
