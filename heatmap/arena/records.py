"""An arena game as the record of a practice game, which the app can open, review and play on."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from gameboard import Cell
from heatmap.arena.contest import Contest, GameScore
from heatmap.arena.habits import Layout
from heatmap.arena.players import after_turn, start_of
from heatmap.game import Outcome, Position, Rules, Shot, Side
from heatmap.game.salvo import answer_to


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


def _replay(contest: Contest, position: Position, layout: Layout, score: GameScore) -> tuple[Side, Position]:
    rules = Rules(**position.fleet_rules(), **contest.replies._asdict())
    game = Side(
        rules, position.touch_weight, hidden=layout, opponent=position.opponent, volley_size=contest.volley
    )
    cells, size = [position.grid.called(call) for call in score.calls.split()], contest.shots_a_turn
    shots, volleys = [], []
    for turn in (cells[start : start + size] for start in range(0, len(cells), size)):
        before, position = position, after_turn(contest, position, layout, turn)
        if rules.salvo:
            volleys.append(answer_to(before, layout, turn, rules.salvo))
        else:
            shots.append(_as_told(position, turn[0]))
    return replace(game, shots=tuple(shots), volleys=tuple(volleys)), position


def _as_told(position: Position, cell: Cell) -> Shot:
    if cell in position.misses:
        return Shot(cell, Outcome.MISS)
    if cell in (sinkings := dict(position.sunk_by)):
        return Shot(cell, Outcome.SUNK, sinkings[cell])
    return Shot(cell, Outcome.HIT, dict(position.owner).get(cell))
