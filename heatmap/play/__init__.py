"""Playing games: fleets hidden by `habits`, the `referee` who answers shots, and the `turns` of one game.

`playouts` are many games at once, compiled. From them come a side's `lengths`, the `race` between two sides,
and the `rating` of a fleet.
"""
