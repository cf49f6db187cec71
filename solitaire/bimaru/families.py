"""The ship techniques in families that a player can learn one at a time, easiest first."""

from solitaire.reasoning.lesson import Family

FAMILIES = (
    Family("Counting a line", ("zero line", "full line", "forced line")),
    Family("Printed pieces", ("given piece", "middle piece")),
    Family("Water round ships", ("finished ship", "flanks", "corners")),
    Family("Hidden totals", ("fleet complete", "hidden total")),
    Family("Too short or too long", ("must grow", "cannot grow", "run too long")),
    Family("Places for a ship", ("only berth", "ways to finish", "no ship fits", "common squares")),
    Family("Neighbouring lines", ("starved line", "no room beside", "two lines")),
    Family("Several ships at once", ("too few berths", "one in each", "ships together")),
    Family("What a line needs", ("line fillings", "claimed line", "spoken for")),
    Family("What-ifs", ("what-if", "cases", "nested what-if")),
)
