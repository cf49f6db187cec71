"""Playing games: fleets hidden by `habits`, the `referee` who answers shots, and the `turns` of one game."""
