"""Fit the expert's weights (heatmap/adviser/expert/weights.py) by natural policy gradient.

The player draws each shot at random, with odds of e to the shot's value. After a round of games, their
lengths are regressed on their luck and on how far each weight favoured the shots drawn. The second set of
coefficients is the natural gradient (Peters and Schaal's episodic natural actor-critic), and the weights
move against it. At the end the fitted weights, the shipped ones and `greedy` play the same fresh fleets.
"""

import argparse
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np

from gameboard import Gap, Placement
from gameboard.arrays import Floats
from heatmap.adviser import STRATEGIES, warm_up
from heatmap.adviser.expert.value import HIT_TERMS, SEARCH_TERMS, Terms, terms_of, values_of
from heatmap.adviser.expert.weights import WEIGHTS, ExpertWeights, TermWeights
from heatmap.adviser.situation import Situation
from heatmap.adviser.strategy import Strategy
from heatmap.arena.luck import LUCK_TERMS, Entrant, ShotOutlook, without_luck
from heatmap.game.position import Position
from heatmap.play.estimate import Estimate
from heatmap.play.habits import hide_fleets
from heatmap.play.referee import fire

_BY_CHANCE_ALONE = TermWeights(20, 0, 0, 0, 0, 0, 0, 0, 0, 0, kept_apart=0.5)
GREEDY = ExpertWeights(_BY_CHANCE_ALONE, _BY_CHANCE_ALONE)
"""The weights that always choose the likeliest square."""

_STRIDE = 3.0
"""The length of the first move, in standard deviations of the log of a whole game's probability."""
_DAMPING = 0.02
"""Of a weight's own variance, added to it: terms that nearly repeat one another must not fly apart."""
_APART_EVERY = 5
"""One game in so many is played without touching, since only those depend on `kept_apart`."""


def fit(rules: Position, start: ExpertWeights, rounds: int, games: int, seed: int) -> Iterator[ExpertWeights]:
    """The weights after each round."""
    random, weights = np.random.default_rng(seed), np.array(start, np.float64)
    shares = [
        (rules, games - games // _APART_EVERY),
        (replace(rules, gap=Gap.CORNERS), games // _APART_EVERY),
    ]
    for done in range(rounds):
        played = [_explore(position, count, _named(weights), random) for position, count in shares if count]
        stride = _STRIDE * (1 - done / rounds)
        weights += stride * _downhill(played).reshape(weights.shape)
        weights[:, -1] = weights[:, -1].clip(0, 1)
        yield _named(weights)


def compare(
    rules: Position, rivals: Mapping[str, ExpertWeights], games: int, seed: int
) -> dict[str, Estimate]:
    """How many more shots than `greedy` each set of weights takes, firing at the best value."""
    strategies = [STRATEGIES["greedy"], *map(by_value, rivals.values())]
    layouts = hide_fleets(rules, games, seed)
    records = [[entrant.play(rules, layout) for layout in layouts] for entrant in map(Entrant, strategies)]
    greedy, *others = without_luck(np.array(records))
    return {name: Estimate.of((shots - greedy).tolist()) for name, shots in zip(rivals, others, strict=True)}


def by_value(weights: ExpertWeights) -> Strategy:
    """The expert with these weights, and with no playing out."""
    return Strategy(lambda now: now.best(values_of(terms_of(now), weights).total), is_random=False)


def _explore(rules: Position, games: int, weights: ExpertWeights, random: np.random.Generator) -> Floats:
    """A row for each game, less the mean row."""
    layouts = hide_fleets(rules, games, int(random.integers(2**62)))
    rows = np.array([_play(rules, layout, weights, random) for layout in layouts])
    centred: Floats = rows - rows.mean(axis=0)
    return centred


def _play(
    position: Position, layout: Sequence[Placement], weights: ExpertWeights, random: np.random.Generator
) -> Floats:
    """The shots taken, the terms of luck, and the slope of the game's log probability along each weight."""
    shots, luck, slope = 0, np.zeros(LUCK_TERMS), np.zeros(np.shape(weights))
    while not position.is_over:
        situation = Situation(position)
        terms = terms_of(situation)
        values = values_of(terms, weights).total
        odds = np.exp(values - values.max())
        chances = odds / odds.sum()
        square = int(random.choice(len(chances), p=chances))
        slopes = _slopes_of_value(terms, weights[terms.following_up])
        slope[int(terms.following_up)] += slopes[:, square] - slopes @ chances
        shot = situation.cell(square)
        shots, luck = shots + 1, luck + ShotOutlook.of(situation, shot).luck(layout)
        position = fire(position, layout, shot)
    return np.concatenate(([shots], luck, slope.ravel()))


def _slopes_of_value(terms: Terms, weights: TermWeights) -> Floats:
    """[weight, square]: how fast the square's value grows with that weight."""
    search, slopes = terms.search.sum(axis=0), np.zeros((len(weights), len(terms.chances)))
    slopes[HIT_TERMS], slopes[SEARCH_TERMS] = terms.hit, search
    if terms.kept_apart:
        slopes[SEARCH_TERMS] *= weights.kept_apart
        slopes[-1] = np.array(weights[SEARCH_TERMS]) @ search
    return slopes


def _downhill(played: Sequence[Floats]) -> Floats:
    """The change of weights that shortens games most, for one standard deviation of change in the play."""
    rows = np.vstack([_less_luck(games) for games in played])
    shots, slopes = rows[:, 0], rows[:, 1:]
    fisher = slopes.T @ slopes / len(rows)
    fisher += np.diag(_DAMPING * fisher.diagonal() + 1e-4)
    gradient = np.linalg.solve(fisher, slopes.T @ shots / len(rows))
    change: Floats = -gradient / np.sqrt(gradient @ fisher @ gradient)
    return change


def _less_luck(games: Floats) -> Floats:
    """The columns of shots and of slopes, each less what the luck explains of it."""
    luck, rest = games[:, 1 : 1 + LUCK_TERMS], np.delete(games, slice(1, 1 + LUCK_TERMS), axis=1)
    unexplained: Floats = rest - luck @ np.linalg.lstsq(luck, rest)[0]
    return unexplained


def _named(weights: Floats) -> ExpertWeights:
    return ExpertWeights(*(TermWeights(*row) for row in weights.tolist()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--start", choices=("greedy", "shipped"), default="greedy")
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--games", type=int, default=150, help="in each round")
    parser.add_argument("--check", type=int, default=200, help="games in the final comparison")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    warm_up()
    fitted = GREEDY if given.start == "greedy" else WEIGHTS
    for done, weights in enumerate(fit(Position(), fitted, given.rounds, given.games, given.seed), 1):
        print(f"Round {done}:", *(np.round(half, 2).tolist() for half in weights), flush=True)
        fitted = weights
    rivals = {"fitted": fitted, "shipped": WEIGHTS}
    for name, difference in compare(Position(), rivals, given.check, given.seed).items():
        print(f"The {name} weights against greedy: {difference.text(signed=True)} shots")


if __name__ == "__main__":
    main()
