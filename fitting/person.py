"""Fit the usual person (heatmap/opponent/person.py) to where real players put their ships.

The data is a JSON object, `{"games": N, "ships_on": [[...], ...]}`: in how many of N classic games each
square held a ship. The shipped numbers come from the 50,746 games of cliambrown/battleship-data (MIT).
Gauss-Newton steps bring the exact opening map against "a person" near to those shares, with small likings.
"""

import argparse
import json
from pathlib import Path

import numpy as np

from gameboard.arrays import Floats
from heatmap.game import Opponent, Position
from heatmap.game.fleet_rules import FleetRules
from heatmap.odds import odds
from heatmap.opponent import expectation_of
from heatmap.opponent.features import Features

FITTED = Features._fields[:4]
_NUDGE = 0.02
_ROUNDS = 3
_CAUTION = 1.2e-3
"""The price of a squared liking, in squared error of the map. A closer fit costs more when wrong."""
_SECONDS = 600


def opening_map(rules: FleetRules, likings: Floats) -> Floats:
    position = Position(**rules.fleet_rules(), opponent=Opponent())
    plain, weights = expectation_of(position, Features(*likings.tolist()))
    return odds(plain, weights=weights, method="exact", seconds=_SECONDS).probability.ravel()


def fit(rules: FleetRules, shares: Floats) -> Floats:
    """A liking for each of the `FITTED` features."""
    likings = np.ones(len(FITTED))
    for _ in range(_ROUNDS):
        here = opening_map(rules, likings)
        slopes = np.array(
            [opening_map(rules, likings + nudge) - here for nudge in _NUDGE * np.eye(len(FITTED))]
        )
        slopes /= _NUDGE
        curvature = slopes @ slopes.T + _CAUTION * np.eye(len(FITTED))
        likings = likings + np.linalg.solve(curvature, slopes @ (shares.ravel() - here) - _CAUTION * likings)
    return likings


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data = json.loads(parser.parse_args().data.read_text(encoding="utf-8"))
    shares = np.array(data["ships_on"]).ravel() / data["games"]
    likings = fit(FleetRules(), shares).round(2)
    named = ", ".join(f"{name}={liking}" for name, liking in zip(FITTED, likings.tolist(), strict=True))
    print(f"PERSON = Features({named})")
    for name, found in (
        ("A person", opening_map(FleetRules(), likings)),
        ("Dice", odds(Position()).probability),
    ):
        print(f"{name}: off by {100 * abs(found.ravel() - shares).mean():.2f} points a square")


if __name__ == "__main__":
    main()
