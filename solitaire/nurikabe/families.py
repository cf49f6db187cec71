"""Nurikabe's techniques in families that a player can learn one at a time, easiest first."""

from solitaire.reasoning.lesson import Family

FAMILIES = (
    Family("Wall round islands", ("complete island", "between islands")),
    Family("One way out", ("island's exit", "wall's exit")),
    Family("No block of wall", ("three walls",)),
    Family("How far islands reach", ("out of reach", "too big to join")),
    Family("Room to grow", ("corner", "island's room")),
    Family("One whole wall", ("cut off", "wall bottleneck")),
    Family("Routes for land", ("only route", "way into a block")),
    Family("Land that cuts the wall", ("diagonal land", "wall's passage")),
    Family("Shapes of an island", ("island shapes", "no shape covers", "harmless shapes")),
    Family("What-ifs", ("what-if", "nested what-if")),
)
