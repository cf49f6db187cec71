"""Looking inside a step: each link of a what-if or an argument by cases, or each shape it compared."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from fleetfinder.page.actions import paging
from fleetfinder.page.puzzles.coaching.looking import illustrated, last_sentence, looking, recalled, waiting
from fleetfinder.page.puzzles.coaching.steps import HINT_SECONDS, going_to, one_by_one, step_ago, step_key
from fleetfinder.page.puzzles.state import PuzzleState, Taken
from fleetfinder.page.view import Action, Button, Notice, View, look_at
from fleetfinder.stored.progress import Progress
from gameboard import Board, InputError, Line, Squares
from gameboard.errors import whole_number
from gameboard.words import capitalised
from solitaire.kinds import solver_for
from solitaire.reasoning import coach
from solitaire.reasoning.solver import Solver
from solitaire.reasoning.step import Step

_INSIDE = "Inside a step"


class _Frame(NamedTuple):
    """One thing to read, with the board to check it on."""

    heading: str
    text: str
    board: Board
    outlines: dict[str, Squares]
    lines: Sequence[Line] = ()
    opens_case: bool = False
    """Whether a case of the outermost argument starts here, or its conclusion does."""
    link: Taken | None = None
    """A direct link, with the board that it read."""


def walk_view(state: PuzzleState, ago: int, at: int) -> View:
    after, taken = _step(state, ago)
    if not taken:
        return waiting(state, _INSIDE, after)
    frames, frame = _frames_with(taken, at)
    choices = _paging(lambda to: look_at("walk", ago=ago, at=to), at, len(frames), going_to(ago))
    if frame.link and len(ways := frame.link.step.telling.ways) > 1:
        choices.append(one_by_one(len(ways), look_at("way", ago=ago, at=0, link=at)))
    onward = next((to for to in range(at + 2, len(frames)) if frames[to].opens_case), None)
    if onward and not frames[at + 1].opens_case:
        skip = look_at("walk", ago=ago, at=onward)
        choices.append(Button("Skip case", skip, say="Skip the rest of this case"))
    notice = Notice(
        frame.heading,
        frame.text,
        choices,
        "bad" if "wrong" in frame.outlines else "plain",
        frame.outlines,
        frame.lines,
        supposed=frame.board,
        beneath=taken.before,
    )
    return _inside(state, after, illustrated(notice, frame.link.before if frame.link else frame.board))


def way_view(state: PuzzleState, ago: int, at: int, link: int | None = None) -> View:
    """One of the ways that the step compared, or that a `link` of its chain did."""
    after, taken = _step(state, ago)
    if not taken:
        return waiting(state, _INSIDE, after)
    board, step = taken if link is None else _frames_with(taken, link)[1].link or taken
    ways, noun = step.telling.ways, capitalised(step.telling.noun)
    way = ways[whole_number(at, "The way's number", 0, len(ways) - 1)]
    done = going_to(ago) if link is None else look_at("walk", ago=ago, at=link)
    marked = board.adding(way.filled & board.undecided, way.empty & board.undecided)
    decided = step.decided & ~marked.undecided
    notice = Notice(
        f"{noun} {at + 1} of {len(ways)}{': ruled out' * bool(way.fault)}",
        way.text,
        _paging(lambda to: look_at("way", ago=ago, at=to, link=link), at, len(ways), done),
        "bad" if way.fault else "plain",
        {"shape": way.squares, **({"wrong": way.fault} if way.fault else {"changed": decided})},
        supposed=marked,
        beneath=taken.before,
    )
    return _inside(state, after, illustrated(notice, board))


def _inside(state: PuzzleState, after: Progress, notice: Notice) -> View:
    onward, back, *_ = notice.choices
    return replace(looking(state, _INSIDE, after, notice), keys=paging(back.action, onward.action))


def _paging(page: Callable[[int], Action], at: int, count: int, done: Action) -> list[Button]:
    """The way on comes first, and the way back second."""
    back = Button("Back", page(at - 1) if at else done)
    if at + 1 == count:
        return [Button("Done", done, "main"), back]
    return [Button("Next", page(at + 1), "main"), back, Button("Done", done)]


def _frames_with(taken: Taken, at: int) -> tuple[list[_Frame], _Frame]:
    """Every frame of a step's walk, and the one asked for."""
    frames = [*_frames(taken.before, taken.step), *_cases_left(taken.before, taken.step)]
    return frames, frames[whole_number(at, "The link of the chain", 0, len(frames) - 1)]


def _frames(before: Board, step: Step, within: str = "") -> Iterator[_Frame]:
    """Each case starts afresh from the board before the step. `within` names the case that holds it."""
    for number, case in enumerate(step.by_case, 1):
        name = f"case {number} of {_case_count(step)}" if _case_count(step) > 1 else "what-if"
        heading, board = f"{within}, inner {name}" if within else capitalised(name), before
        for place, link in enumerate(case, 1):
            title, after = f"{heading}: {link.technique} ({place}/{len(case)})", link.applied(board)
            if link.chain:
                yield from _inner_frames(board, link, heading, title)
            else:
                opens_case = place == 1 and not within
                outlines = _outlines(board, link)
                yield _Frame(title, link.reason, after, outlines, link.lines, opens_case, Taken(board, link))
            board = after


def _inner_frames(board: Board, link: Step, within: str, title: str) -> Iterator[_Frame]:
    """An inner argument is summed up before it is followed, and its marks are made after."""
    yield _Frame(title, link.reason, board, {"look": link.focus}, link.lines)
    yield from _frames(board, link, within)
    yield _Frame(title, last_sentence(link.reason), link.applied(board), _outlines(board, link), link.lines)


def _cases_left(before: Board, step: Step) -> Iterator[_Frame]:
    """The cases that no chain rules out."""
    for number, shape in enumerate(step.shapes if step.cases else (), len(step.cases) + 1):
        text = "This is the only case left." if len(step.shapes) == 1 else "This case is not ruled out."
        yield _Frame(
            f"Case {number} of {_case_count(step)}: {'it stands' if len(step.shapes) == 1 else 'still open'}",
            f"{text} The solid outline shows what the step decides.",
            step.applied(before),
            {"shape": shape, "changed": step.decided},
            step.lines,
            opens_case=True,
        )


def _case_count(step: Step) -> int:
    return len(step.by_case) + len(step.shapes)


def _outlines(before: Board, link: Step) -> dict[str, Squares]:
    spoken_of = link.spoken_of(before.grid)
    return {"evidence": spoken_of, "changed": link.decided} if link.decided else {"wrong": spoken_of}


def _step(state: PuzzleState, ago: int) -> tuple[Progress, Taken | None]:
    """The puzzle after that step, and the step itself once it is at hand."""
    before, after, note = step_ago(state, ago)
    find = partial(_found_again, solver_for(after.puzzle), before.board, after.board, len(note.steps))
    return after, recalled(state, step_key(after), find)


def _found_again(solver: Solver[Any], start: Board, after: Board, count: int) -> Taken:
    for steps in _ways_to_help(solver, start, count):
        board = start
        for step in steps:
            if step.applied(board) == after:
                return Taken(board, step)
            board = step.applied(board)
    raise InputError("That step was not found again, so only its reason can be told.")


def _ways_to_help(solver: Solver[Any], board: Board, count: int) -> Iterator[Sequence[Step]]:
    """What may have made an edit of `count` steps: a skip, or else Explain or a hint."""
    if count > 1:
        yield coach.steps_to_next_filled(solver, board, HINT_SECONDS)
        return
    for brief in (False, True):
        if step := coach.hint(solver, board, HINT_SECONDS, brief=brief).step:
            yield [step]
