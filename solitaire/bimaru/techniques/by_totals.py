"""Techniques that argue from a total, beyond simply counting it off."""

from collections.abc import Iterator

from gameboard import Line, Squares, singles, union
from solitaire.bimaru import words
from solitaire.bimaru.techniques.broken import too_long
from solitaire.bimaru.techniques.facts import Count, Facts
from solitaire.bimaru.techniques.telling import because, broken, routine, told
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

    def premise() -> str:
        opening = f"The fleet has {words.ship_squares(size)}"
        if region == facts.grid.everything:
            return opening
        rest = words.lines(hidden) + " together" * (len(hidden) > 1)
        leaving = f", which leaves {size - shown} for {rest}" if hidden else ""
        return f"{opening} and the {kind} totals shown add up to {shown}{leaving}"

    if found > size - shown:
        return broken(lambda: f"{premise()}, but {found} are marked there.", ships, *hidden)
    if room < size - shown:
        return broken(lambda: f"{premise()}, but there is room for only {room}.", water, *hidden)
    grid, lines = facts.grid, tuple(hidden)
    if free and found == size - shown:
        marked, plainly = (
            ("; that many are marked", "the rest is water") if ships else ("", "it is all water")
        )
        return routine(
            "hidden total", grid, lambda: premise() + marked, plainly, 0, free, evidence=ships, lines=lines
        )
    if free and room == size - shown:
        naming = because(grid, lambda: f"{premise()}; there is room for exactly {room}")
        return told("hidden total", naming, free, evidence=water, lines=lines)
    return None


def run_too_long(facts: Facts) -> Iterator[Step]:
    """A line with one square to spare must spend it on breaking any run longer than the missing ships."""
    grid = facts.grid

    def step(count: Count, needed: dict[Squares, Squares]) -> Step:
        def naming(filled: Squares, _: Squares) -> str:
            runs = {run: squares & filled for run, squares in needed.items() if squares & filled}
            fills = ", and ".join(
                f"without {words.spans(grid, singles(squares), 'or')} it would have to fill "
                f"{words.span(grid, run)}"
                for run, squares in runs.items()
            )
            lengths = set(map(int.bit_count, runs))
            return (
                f"{words.title(count.line)} needs {words.ship_squares(count.total)} and can spare only one "
                f"open square; {fills}, making {too_long(facts, min(lengths), or_more=len(lengths) > 1)}, "
                f"so {words.outcome(grid, filled, 0)}."
            )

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
        def naming(_: Squares, empty: Squares) -> str:
            places, alone = words.spans(grid, singles(empty), "or"), empty.bit_count() == 1
            corners = (
                f" {words.named(grid, grid.corners(empty) & count.free)}" if alone else f" in {count.line}"
            )
            return (
                f"{count.needs} from {count.owed + 1} open ones and can spare only one; a ship square at "
                f"{places} would make both its corners{corners} water, so {words.outcome(grid, 0, empty)}."
            )

        evidence = count.line.squares & facts.water
        return told("starved line", naming, empty=empty, evidence=evidence, lines=(count.line,))

    for count in facts.counts.values():
        if count.slack == 1:
            along, beside = (1, grid.stride) if count.line.is_row else (grid.stride, 1)
            between = count.free << along & count.free >> along & count.line.squares
            if empty := (between << beside | between >> beside) & facts.free:
                yield step(count, empty)
