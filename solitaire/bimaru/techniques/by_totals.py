"""Techniques that argue from a total, beyond simply counting it off."""

from collections.abc import Iterator

from gameboard import Line, Squares, singles, union
from solitaire.bimaru import words
from solitaire.bimaru.techniques.broken import too_long
from solitaire.bimaru.techniques.facts import Count, Facts
from solitaire.bimaru.techniques.telling import because, broken, routine, told
from solitaire.reasoning.step import Step
from solitaire.reasoning.telling import Telling, Way, named, span


def hidden_total(facts: Facts) -> Iterator[Step]:
    """The rows hold the whole fleet, so the hidden ones hold what the shown ones leave. So do the columns."""
    totals = facts.constants.puzzle.totals
    for is_row in (True, False):
        lines = [line for line in facts.grid.lines if line.is_row == is_row]
        hidden = [line for line in lines if line not in totals]
        shown = sum(totals.get(line, 0) for line in lines)
        if step := _hidden_step(facts, hidden, shown, "row" if is_row else "column"):
            yield step


def _hidden_step(facts: Facts, hidden: list[Line], shown: int, kind: str) -> Step | None:
    region, size = union(line.squares for line in hidden), sum(facts.constants.puzzle.fleet)
    ships, water, free = region & facts.ships, region & facts.water, region & facts.free
    found, room = ships.bit_count(), (ships | free).bit_count()

    def premise() -> str:
        opening = f"The fleet has {words.ship_squares(size)}"
        if region == facts.grid.everything:
            return opening
        rest = words.lines(hidden) + " together" * (len(hidden) > 1)
        leaving = f". That leaves {size - shown} for {rest}" if hidden else ""
        return f"{opening}, and the {kind} totals shown add up to {shown}{leaving}"

    def missed(but: str, breaks: str) -> Telling:
        return Telling(f"{premise()}, but {but}.", breaks=breaks)

    if found > size - shown:
        return broken(
            lambda: missed(f"{found} are marked there", "overfill the hidden totals"), ships, *hidden
        )
    if room < size - shown:
        but = f"there is room for only {room}"
        return broken(lambda: missed(but, "leave too little room for the fleet"), water, *hidden)
    grid, lines = facts.grid, tuple(hidden)
    if free and found == size - shown:
        marked, plainly = (
            (". That many are marked", "the rest is water") if ships else ("", "it is all water")
        )
        return routine(
            "hidden total", grid, lambda: premise() + marked, plainly, 0, free, evidence=ships, lines=lines
        )
    if free and room == size - shown:
        naming = because(grid, lambda: f"{premise()}. There is room for exactly {room}", "it is all ship")
        return told("hidden total", naming, free, evidence=water, lines=lines)
    return None


def _one_to_spare(count: Count) -> str:
    return f"{words.title(count.line)} can spare only one of its {count.owed + 1} open squares."


def run_too_long(facts: Facts) -> Iterator[Step]:
    """A line with one square to spare must spend it on breaking any run longer than the missing ships."""
    grid = facts.grid

    def step(count: Count, needed: dict[Squares, Squares]) -> Step:
        def naming(filled: Squares, _: Squares) -> Telling:
            runs = {square: run for run, squares in needed.items() for square in singles(squares & filled)}
            lengths, shows = set(map(int.bit_count, runs.values())), union(runs.values())
            is_one = len(set(runs.values())) == 1
            text = (
                f"{_one_to_spare(count)} If that were {named(grid, filled, 'or')}, "
                f"{span(grid, shows) if is_one else 'the rest'} would make "
                f"{too_long(facts, min(lengths), or_more=len(lengths) > 1)}. "
                f"So {words.outcome(grid, filled, 0)}."
            )
            ways = [
                Way(
                    run,
                    f"Water at {grid.cell(square)} fills {span(grid, run)}.",
                    count.free ^ square,
                    square,
                    run,
                )
                for square, run in runs.items()
            ]
            return Telling(text, shows, () if is_one else ways)

        evidence = count.line.squares & facts.water | facts.found_longer_than(
            min(map(int.bit_count, needed)) - 1
        )
        return told("run too long", naming, union(needed.values()), evidence=evidence, lines=(count.line,))

    for count in facts.counts.values():
        if count.slack == 1 and count.total > facts.longest:
            needed: dict[Squares, Squares] = {}
            usable = count.line.squares & ~(facts.water | facts.finished_squares)
            for square in singles(count.free):
                run = max(grid.groups(usable ^ square), key=int.bit_count, default=0)
                if run.bit_count() > facts.longest:
                    needed[run] = needed.get(run, 0) | square
            if needed:
                yield step(count, needed)


def starved_line(facts: Facts) -> Iterator[Step]:
    """A ship square's corners are water. If the line beside it cannot spare both, it is water itself."""
    grid = facts.grid

    def step(count: Count, empty: Squares) -> Step:
        def naming(_: Squares, empty: Squares) -> Telling:
            corners = grid.corners(empty) & count.free
            two = named(grid, corners) if empty.bit_count() == 1 else "the two at its corners"
            text = (
                f"{_one_to_spare(count)} A ship square at {named(grid, empty, 'or')} would make {two} water. "
                f"So {words.outcome(grid, 0, empty)}."
            )
            return Telling(text, corners)

        evidence = count.line.squares & facts.water
        return told("starved line", naming, empty=empty, evidence=evidence, lines=(count.line,))

    for count in facts.counts.values():
        if count.slack == 1:
            along, beside = (1, grid.stride) if count.line.is_row else (grid.stride, 1)
            between = count.free << along & count.free >> along & count.line.squares
            if empty := (between << beside | between >> beside) & facts.free:
                yield step(count, empty)
