"""Techniques that argue from a total, beyond simply counting it off."""

from collections.abc import Iterator

from gameboard import Line, Squares, singles, union
from gameboard.words import named
from solitaire.bimaru import words
from solitaire.bimaru.techniques.broken import broken, too_long
from solitaire.bimaru.techniques.facts import Count, Facts
from solitaire.reasoning.step import Step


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

    def told(ending: str) -> str:
        opening = f"The fleet has {words.ship_squares(size)}"
        if region == facts.grid.everything:
            return f"{opening}. {ending}"
        rest = words.lines(hidden) + " together" * (len(hidden) > 1)
        leaving = f", which leaves {size - shown} for {rest}. {ending}" if hidden else "."
        return f"{opening} and the {kind} totals shown add up to {shown}{leaving}"

    if found > size - shown:
        return broken(lambda: told(f"But there would be {found}."), ships, *hidden)
    if room < size - shown:
        return broken(lambda: told(f"But there would be room for only {room}."), water, *hidden)
    if free and found == size - shown:
        ending = "That many are already marked, so the rest is water." if ships else "So it is all water."
        return Step("hidden total", lambda: told(ending), empty=free, evidence=ships, lines=tuple(hidden))
    if free and room == size - shown:
        ending = f"There is room for exactly {room}, so {words.outcome(facts.grid, free, 0)}."
        return Step("hidden total", lambda: told(ending), filled=free, evidence=water, lines=tuple(hidden))
    return None


def run_too_long(facts: Facts) -> Iterator[Step]:
    """A line with one square to spare must spend it on breaking any run longer than the missing ships."""
    grid = facts.grid

    def step(count: Count, filled: Squares, run: Squares) -> Step:
        length = run.bit_count()

        def wording() -> str:
            opening = f"{words.title(count.line)} needs {words.ship_squares(count.total)}"
            without = f"Without {named(grid, filled, 'or')}"
            if length == count.total:
                return f"{opening}. {without} they would make {too_long(facts, length)}."
            return (
                f"{opening} and has only one square to spare. {without} it would have to fill "
                f"{words.span(grid, run)}, making {too_long(facts, length)}."
            )

        evidence = count.line.squares & facts.water | facts.found_longer_than(length - 1)
        return Step("run too long", wording, filled=filled, evidence=evidence, lines=(count.line,))

    for count in facts.counts.values():
        if count.slack == 1 and count.total > facts.longest:
            needed: dict[Squares, Squares] = {}
            usable = count.line.squares & ~(facts.water | facts.finished_squares)
            for square in singles(count.free):
                run = max(grid.groups(usable ^ square), key=int.bit_count, default=0)
                if run.bit_count() > facts.longest:
                    needed[run] = needed.get(run, 0) | square
            yield from (step(count, needed[run], run) for run in sorted(needed, key=int.bit_count)[::-1])


def starved_line(facts: Facts) -> Iterator[Step]:
    """A ship square's corners are water. If the line beside it cannot spare both, it is water itself."""
    grid = facts.grid

    def step(count: Count, empty: Squares) -> Step:
        def wording() -> str:
            lost, places = named(grid, grid.corners(empty) & count.free), named(grid, empty, "or")
            alone = empty.bit_count() == 1
            which, these = (f" {lost}", f"{places} is") if alone else ("", "those squares are")
            return (
                f"{count.needs} from {count.owed + 1} open ones, so it can spare only one. "
                f"A ship square at {places} would cost it two, because its corners{which} would be water. "
                f"So {these} water."
            )

        evidence = count.line.squares & facts.water
        return Step("starved line", wording, empty=empty, evidence=evidence, lines=(count.line,))

    for count in facts.counts.values():
        if count.slack == 1:
            along, beside = (1, grid.stride) if count.line.is_row else (grid.stride, 1)
            between = count.free << along & count.free >> along & count.line.squares
            if empty := (between << beside | between >> beside) & facts.free:
                yield step(count, empty)
