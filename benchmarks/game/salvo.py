"""A volley planned as a whole against the five likeliest squares, in turns to win each form of Salvo."""

from collections.abc import Sequence

from benchmarks.report import duration, options, table
from heatmap.arena.contest import Contest
from heatmap.arena.players import play
from heatmap.arena.scores import scores
from heatmap.game import Rules, Salvo
from heatmap.play.estimate import Estimate

_SEED = 2028


def row(told: Salvo, games: int) -> Sequence[object]:
    contest = Contest(Rules(salvo=told), seed=_SEED)
    expert, greedy = scores({name: play(contest, name, games) for name in ("expert", "greedy")}, contest)
    turns = (Estimate.text(score.turns) for score in (expert, greedy) if score.turns)
    times = map(duration, (expert.seconds_per_shot * contest.shots_a_turn, expert.slowest_shot))
    return told, games, *turns, expert.turn_differences["greedy"].text(signed=True), *times


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--form", type=Salvo, choices=list(Salvo), action="append", help="without it, all")
    parser.add_argument("--games", type=int, default=200)
    given = parser.parse_args()
    header = ("Told", "Games", "Expert", "Five likeliest", "Paired difference", "A volley, mean", "Slowest")
    table(header, (row(told, 10 if given.quick else given.games) for told in given.form or Salvo))


if __name__ == "__main__":
    main()
