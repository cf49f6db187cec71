"""The review in words. A game is told in whole shots, and one shot's cost only roughly."""

from collections.abc import Sequence
from typing import NamedTuple

from gameboard import Cell
from gameboard.words import counted, percent
from heatmap.game import Side
from heatmap.review import Options, Review
from heatmap.review.account import SLIGHT_SHOTS

_MOST_OF_A_SHOT, _HALF_A_SHOT = 0.65, 0.35
_MUCH_LIKELIER = 1.3


def move_word(side: Side) -> str:
    return "turn" if side.volleys else "shot"


def names(side: Side, cells: Sequence[Cell]) -> str:
    return " ".join(map(side.rules.naming.square, cells))


class _Score(NamedTuple):
    """In whole moves, so that what is shown adds up."""

    par: int
    to_come: int
    over: int


def _score(found: Review) -> _Score | None:
    if not (found.par and found.to_come):
        return None
    par, to_come = round(found.par.mean), round(found.to_come.mean)
    return _Score(par, to_come, len(found.moves) + to_come - par)


def result(side: Side, found: Review) -> str:
    """`54 shots: 10 over par`."""
    length = counted(len(found.moves), move_word(side))
    if not (score := _score(found)):
        return length
    standing = f"{abs(score.over)} {'over' if score.over > 0 else 'under'} par" if score.over else "level par"
    return f"{length}: {'on course for ' if score.to_come else ''}{standing}"


def account(side: Side, found: Review) -> str:
    """What the result is made of, and all that the review cannot tell."""
    return "\n".join([*_choices_and_luck(found), " ".join([*_par(side, found), *_limits(side, found)])])


def _choices_and_luck(found: Review) -> list[str]:
    if found.choices is None:
        return []
    choices, error = round(found.choices), f"(±{max(1, round(found.error))})"
    cost = f"about {counted(choices, 'shot')}" if choices else "next to nothing"
    lines = [f"• Your choices cost {cost} {error}"]
    if found.luck is not None and (score := _score(found)):
        luck = score.over - choices
        lucky = f"{'Bad luck cost' if luck > 0 else 'Good luck saved'} about {counted(abs(luck), 'shot')}"
        lines.append(f"• {lucky if luck else 'Your luck was even'} {error}")
    return lines


def _par(side: Side, found: Review) -> list[str]:
    if not found.par:
        sizes = {len(move.cells) for move in found.moves}
        cause = "the volleys changed in size" if len(sizes) > 1 else "it could not be played out"
        return [f"This game has no par, since {cause}."]
    start = f" after the {counted(side.copied, 'shot')} that you copied in" if side.copied else ""
    limit = ", with no limit on shots" if side.rules.shot_limit else ""
    said = [f"Par is {round(found.par.mean)}: what the expert needs on average{start}{limit}."]
    if not (score := _score(found)):
        said.append("There is no telling how the game stands now: no fleet was found to fit the marks.")
    elif score.to_come:
        said.append(f"From where you stopped, it would need about {score.to_come} more.")
    return said


def _limits(side: Side, found: Review) -> list[str]:
    said = []
    if found.is_salvo:
        said.append("A volley's squares work together, so in Salvo the review cannot tell luck from choices.")
    if found.unjudged:
        moves = counted(found.unjudged, move_word(side))
        said.append(f"Not judged: {moves} for which no ship afloat fitted the marks, or time ran out.")
    if side.seen and found.luck is not None:
        said.append("What the radar showed counts as luck.")
    if side.opponent:
        said.append("All this rests on the model of how your opponent hides.")
    return said


def odds_of(side: Side, options: Options, cells: Sequence[Cell]) -> str:
    """`17%`, or for a volley `1.2 hits`."""
    expected = options.expected_hits(cells)
    if side.volleys:
        return f"{expected:.1f} hits"
    return f"{percent(expected, options.exact and expected in (0, 1))}%"


def comparison(side: Side, options: Options, cells: Sequence[Cell]) -> str:
    """A move beside the expert's."""
    own, experts = (odds_of(side, options, aim) for aim in (cells, options.expert))
    if side.volleys:
        return f"It could expect {own}, and the expert's volley (dashed rings) {experts}."
    here, there = names(side, cells), names(side, options.expert)
    if here == there:
        return f"{here} had {own}."
    if options.exact and not options.expected_hits(cells):
        return f"No ship could lie at {here}. The expert fires at {there}, with {experts}."
    is_long_shot = options.expected_hits(options.expert) > _MUCH_LIKELIER * options.expected_hits(cells)
    is_sound = options.cost(cells) < SLIGHT_SHOTS
    if not is_long_shot and not is_sound:
        return f"{here} had {own}. The expert's {there} had {experts}, and narrows the search more."
    excuse = ", but was worth trying some time" if is_long_shot and is_sound else ""
    return f"{here} had {own}{excuse}. The expert fires at {there}, with {experts}."


def verdict(found: Review, options: Options, cells: Sequence[Cell]) -> str:
    cost = options.cost(cells)
    if set(cells) == set(options.expert):
        return "The expert's choice"
    if cost < found.slight:
        return "A sound volley" if found.is_salvo else "A sound shot"
    if found.is_salvo:
        return "A volley at long odds"
    if cost >= _MOST_OF_A_SHOT:
        return "A blunder: it cost most of a shot"
    return "A mistake: it cost half a shot or so" if cost >= _HALF_A_SHOT else "A little wasteful"
