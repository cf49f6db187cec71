"""Measure the factors of `heatmap/play/corrections.py`.

A strategy plays whole games in the arena. Its factor is the one by which the misses of its compiled player
must be scaled to take as many shots on average.
"""

import argparse

from heatmap.arena.contest import Contest
from heatmap.arena.players import play
from heatmap.game import PRESETS, Rules, Side
from heatmap.play.corrections import Correction
from heatmap.play.estimate import Estimate
from heatmap.play.lengths import Effort, Shooter, lengths_of

RULES = PRESETS | {"Silent sinkings": Rules(sinkings_announced=False)}

_PLAYOUTS = Effort(games=10_000, exact_layouts=0)
_TRIED = 0.9


def row(rules: Rules, strategy: str, true: Estimate) -> str:
    """The mean is nearly linear in the factor, even where the last volley counts in full."""
    shooter = Shooter.of(Side(rules), strategy)
    lengths = lengths_of(shooter, effort=_PLAYOUTS)
    assert lengths is not None
    plain, scaled = (
        lengths._replace(correction=Correction(factor, 0)).mean_shots(shooter.volley).mean
        for factor in (1, _TRIED)
    )
    slope = (plain - scaled) / (1 - _TRIED)
    factor, error = 1 + (true.mean - plain) / slope, (true.std_error or 0) / slope
    return f"{true.text()} | {plain:.2f} | {factor:.3f} ± {error:.3f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--strategy", default="expert")
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--rules", action="append", choices=RULES, help="repeat it for each; by default, all")
    chosen = parser.parse_args()
    for title in chosen.rules or RULES:
        games = play(Contest(RULES[title], seed=2027), chosen.strategy, chosen.games)
        true = Estimate.of([game.shots for game in games])
        print(f"| {title} | {row(RULES[title], chosen.strategy, true)} |", flush=True)


if __name__ == "__main__":
    main()
