"""How the usual person hides a fleet. `python -m fitting.person` fits these numbers.

They are fitted to where players put their ships in 50,746 classic games, from cliambrown/battleship-data
(MIT licence): with them, the opening map of all the styles together matches that of those games.
"""

from heatmap.opponent.features import Features

PERSON = Features(along_border=1.49, end_on_border=0.75, on_corner=1.23, along_second_ring=1.39)
