"""The unshot squares, likeliest first, as a table and as CSV."""

import numpy as np
import pandas as pd

from fleetfinder.page.battleship.ships import ship_name
from heatmap.game import Game
from heatmap.odds import Odds

_FORMULA_SIGNS = tuple("=+-@")


def ranked_shots(game: Game, odds: Odds) -> pd.DataFrame:
    rules = game.rules
    likeliest = np.argmax([odds.ship_map(ship) for ship in range(len(rules.fleet))], axis=0)
    rows = [
        (
            rules.naming.square(cell),
            100 * odds.probability[cell],
            100 * odds.std_error[cell],
            ship_name(rules, int(likeliest[cell])) if odds.probability[cell] else "",
        )
        for cell in rules.grid.cells(rules.grid.everything & ~game.position.fired_squares)
    ]
    table = pd.DataFrame(rows, columns=["Square", "Chance (%)", "Standard error", "Likeliest ship"])
    return table.sort_values(
        "Chance (%)", ascending=False, kind="stable", key=lambda chances: chances.round(9)
    )


def as_csv(table: pd.DataFrame) -> bytes:
    """A name that a spreadsheet would run as a formula gets an apostrophe, which keeps it text."""
    names = ["'" + name if name.startswith(_FORMULA_SIGNS) else name for name in table["Likeliest ship"]]
    text: str = table.assign(**{"Likeliest ship": names}).to_csv(index=False, float_format="%.6g")
    return text.encode("utf-8-sig")
