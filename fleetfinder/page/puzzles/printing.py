"""A set of puzzles to print. It is made beside the page, so playing on does not disturb it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Literal

from fleetfinder.batch import Request
from fleetfinder.page import hosted
from fleetfinder.page.forms import Answers, FieldError, blaming, choice
from fleetfinder.page.host import Stage
from fleetfinder.page.puzzles.starting import GRADES, read_request, request_fields
from fleetfinder.page.puzzles.state import PuzzleState
from fleetfinder.page.state import new_id
from fleetfinder.page.view import Action, Button, Field, Form, Progress, Section
from fleetfinder.printing import ARRANGEMENTS, Paper, check_print_options, write_pdf
from gameboard import InputError, limits
from gameboard.words import counted
from solitaire.generation import Generated, GenerationError, Repeats
from solitaire.kinds import KINDS

_JOB = "pdf"
_GLANCE_SECONDS = 0.1
_USUAL_MIX = (1, 2, 3)
"""A puzzle of grade 4 takes far longer to make than all of these."""
_MIXES: Mapping[str, Sequence[int]] = {
    "A mix of 1 to 3": _USUAL_MIX,
    "A mix of all four (slower)": list(GRADES.values()),
    **{words: [grade] for words, grade in GRADES.items()},
}
_PER_PAGE = {str(count): count for count in ARRANGEMENTS}
_PAPERS: Mapping[str, Paper] = {"A4": "a4", "Letter": "letter"}


@dataclass(frozen=True)
class _Order:
    """A PDF that was asked for, and how far it has got."""

    requests: Sequence[Request]
    """They take turns."""
    count: int
    per_page: int
    paper: Paper
    title: str
    number: str = field(default_factory=new_id)
    made: Sequence[Generated] = ()
    pdf: bytes = b""
    trouble: str = ""

    @property
    def is_over(self) -> bool:
        return bool(self.pdf or self.trouble)


def _fill(order: _Order) -> _Order | Stage[_Order]:
    """A stage for each puzzle, so that little is lost when a host drops the job of a phone that sleeps."""
    if len(order.made) < order.count:
        try:
            further = replace(order, made=[*order.made, _another(order)])
            return Stage(further, partial(_fill, further))
        except GenerationError as error:
            if not order.made:
                return replace(order, trouble=str(error))
            order = replace(order, trouble=f"Only {len(order.made)} of {order.count} were made. {error}")
    pdf = write_pdf(order.made, order.per_page, order.paper, order.title, remark=order.requests[0].remark)
    return replace(order, pdf=pdf)


def _another(order: _Order) -> Generated:
    seen = Repeats()
    for puzzle in order.made:
        seen.add(puzzle.solution.to_rows())
    # The source may have to pass over every puzzle that is made already.
    source = order.requests[len(order.made) % len(order.requests)].puzzles(2 * order.count)
    return next(puzzle for puzzle in source if puzzle.solution.to_rows() not in seen)


def drawer(state: PuzzleState) -> list[Section]:
    """An order takes the form's place, so that its progress is in view on any screen."""
    if _JOB in state.errands:
        return [_outcome(state, state.errands[_JOB])]
    fields = [
        choice("grades", "Grade or technique", _contents(state), _USUAL_MIX),
        *request_fields(state.spec.name),
        Field("count", "Puzzles", "number", "8", half=True),
        replace(choice("per_page", "To a page", _PER_PAGE, 4), half=True),
        *paper_fields(),
    ]
    return [Section(form=Form(Action("print"), fields, "Make the PDF", keeps_draft=True))]


def _contents(state: PuzzleState) -> Mapping[str, Sequence[int] | str]:
    """A technique sets the grade, so the two are one choice."""
    return {**_MIXES, **{f"Technique: {name}": name for name in KINDS[state.spec.name].techniques}}


def paper_fields() -> list[Field]:
    paper = replace(choice("paper", "Paper", _PAPERS, "a4"), half=True)
    return [paper, Field("title", "Title (optional)", half=True)]


def read_paper(answers: Answers) -> tuple[Paper, str]:
    """From the `paper_fields`: the paper and the title."""
    paper = answers.choice("paper", _PAPERS)
    if len(title := answers.text("title")) > limits.TITLE_LENGTH:
        raise FieldError("title", f"A title has at most {limits.TITLE_LENGTH} characters, not {len(title)}.")
    with blaming("title"):
        check_print_options(1, paper, title)
    return paper, title


def order(state: PuzzleState, answers: Answers) -> None:
    wanted = answers.choice("grades", _contents(state))
    needs: Sequence[int | str] = [wanted] if isinstance(wanted, str) else wanted
    requests = [read_request(state.spec.name, need, answers) for need in needs]
    count = answers.number("count", "The number of puzzles", 1, hosted.most_sheet_puzzles())
    state.errands[_JOB] = _Order(requests, count, answers.choice("per_page", _PER_PAGE), *read_paper(answers))


def go_on(state: PuzzleState) -> None:
    """Try again for the puzzles that a set lacks."""
    if held := state.errands.get(_JOB):
        state.errands[_JOB] = replace(held, number=new_id(), pdf=b"", trouble="")


def stop(state: PuzzleState) -> None:
    state.errands.pop(_JOB, None)
    state.jobs.cancel(_JOB)


def download(state: PuzzleState) -> None:
    held: _Order | None = state.errands.get(_JOB)
    if not (held and held.pdf):
        raise InputError("That PDF is not kept. Make another.")
    state.hand_over(f"{state.spec.name}.pdf", "application/pdf", held.pdf)


def _outcome(state: PuzzleState, held: _Order) -> Section:
    if not held.is_over:
        held = _follow(state, held)
    done = len(held.made)
    if not held.is_over:
        progress = Progress(f"{done} of {held.count}. You can play on, and fetch it here.", done / held.count)
        return Section(progress=progress, buttons=[Button("Stop", Action("stop-printing"))], stays=True)
    fetch = Button(f"Download the PDF of {counted(done, 'puzzle')}", Action("download-set"))
    onward = Button(f"Go on for {held.count - done} more" if done else "Try again", Action("print-more"))
    first, *others = [*([onward] if held.trouble else []), *([fetch] if held.pdf else [])]
    buttons = [replace(first, style="main"), *others, Button("Make another set", Action("stop-printing"))]
    style: Literal["", "alarm"] = "alarm" if held.trouble else ""
    return Section(text=held.trouble, buttons=buttons, style=style, stays=True)


def _follow(state: PuzzleState, held: _Order) -> _Order:
    job = partial(_fill, held)
    try:
        held = state.jobs.when_ready(_JOB, held.number, job, _GLANCE_SECONDS, unattended=True) or held
    except InputError as error:
        held = replace(held, trouble=str(error))
    except Exception:
        stop(state)  # Or the drawer would fail for ever.
        raise
    state.errands[_JOB] = held
    return held
