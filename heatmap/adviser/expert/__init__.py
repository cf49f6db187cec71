"""The expert: the shot that should end the game soonest, which is not always the likeliest.

`hidden_ships` says which ships hold up the end of the game, and `pattern` how best to search for each.
`value` adds those up by square. Once the layouts can be listed, `endgame` and `lookahead` play them out.
`decision` chooses between the two ways. `volley` plans a turn of Salvo,
by its possible `answers` and, near the end, by a `volley_playout`.
"""

from heatmap.adviser.expert.decision import BetterSearch, Caution, Decision, Playout, decide, expert

__all__ = ["BetterSearch", "Caution", "Decision", "Playout", "decide", "expert"]
