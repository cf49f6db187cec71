"""Compile every engine before anyone waits for it, for the `compile` command and behind the app."""

PARTS = ("Battleship", "puzzles")
"""They share no kernel, so they can be compiled side by side."""


def warm_up(part: str) -> None:
    """Compile this part's kernels into the cache on disk, or load them from there."""
    if part == "Battleship":
        from heatmap.play import playouts

        playouts.warm_up()
    else:
        from solitaire.kinds import KINDS

        for kind in KINDS.values():
            kind.warm_up(reasoning=True)
