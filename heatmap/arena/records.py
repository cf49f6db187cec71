"""An arena game as the record of a practice game, which the app can open, review and play on."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from heatmap.arena.contest import Contest, GameScore
from heatmap.arena.players import start_of
from heatmap.game import Position, Shot, Side
from heatmap.play.habits import Layout
from heatmap.play.turns import play_turns


def records_of(contest: Contest, scores: Sequence[GameScore], first: int = 0) -> Iterator[Side]:
    """One player's games, from the one with this index on."""
    earlier: list[Position] = []
    for index in range(first - first % (contest.series or 1), len(scores)):
        if len(earlier) >= contest.series:
            earlier = []
        part, game = divmod(index, contest.part_size)
        record, end = _replay(contest, start_of(contest, earlier), contest.fleets(part)[game], scores[index])
        earlier.append(end)
        if index >= first:
            yield record


def _replay(contest: Contest, start: Position, layout: Layout, score: GameScore) -> tuple[Side, Position]:
    rules = replace(contest.rules, shot_limit=None, salvo_follows_ships=False)
    cells, size = [start.grid.called(call) for call in score.calls.split()], contest.shots_a_turn
    aimed = (cells[first : first + size] for first in range(0, len(cells), size))
    turns = list(play_turns(rules, layout, start, lambda _: next(aimed, ())))
    game = Side(
        rules,
        start.touch_weight,
        shots=tuple(turn.answer for turn in turns if isinstance(turn.answer, Shot)),
        volleys=tuple(turn.answer for turn in turns if not isinstance(turn.answer, Shot)),
        hidden=layout,
        opponent=start.opponent,
        volley_size=contest.volley,
    )
    return game, turns[-1].position if turns else start
