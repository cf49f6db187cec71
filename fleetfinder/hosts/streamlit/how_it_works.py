"""How to play Battleship with the heat map, how the map is made, and what it assumes."""

import streamlit as st

from fleetfinder.hosts.streamlit import monte_carlo

PLAYING = """
## How it works

Each player hides a fleet, and they take turns to call a square. The answer is *miss*, *hit* or *sunk*.
The first to sink the other's fleet wins. Mark the answers to **your** shots here.

- **Fire at the advised square**, then press Miss, Hit or Sunk. Each shows the square that it will mark.
- **To fire elsewhere**, tap the square: once for a miss, twice for a hit, a third time to clear it.
- **When a ship sinks**, press Sunk on that shot, or tap the ship in the fleet.
- **Salvo, shaped ships and other house rules** are in the menu above the board.
- **To follow their shots too**, and see who is ahead, open My fleet under More.
- **By keyboard**: the arrows select; M, H and S mark; Delete clears; T names a hit's ship;
  U undoes and Y redoes.

### What the numbers mean

Picture every way in which the whole fleet could lie and agree with all your marks. A square's number is the
percentage of those layouts that put a ship on it. Stronger green is likelier, and the best squares are yellow
and outlined. A 0 or a 100 is proved; anything short of that reads <1 or >99.

**Exact** means that every layout was counted. Where there are too many to count in a moment, the app draws
whole fleets at random instead, and shows how many it drew and the standard error.
That is the Monte Carlo method.
"""

ASSUMING = """
### What it assumes

- **Every legal layout is equally likely**, unless you say under More, Opponent that a person hid the fleet.
  The map then follows how people hide, learns this one's habits, and is labelled "by habits".
- **Sinkings are announced**, so a ship that you have not marked sunk still has a square to hit.
  House rules can turn that off.
- **You enter shots in the order fired.** That is how later hits are kept apart from an earlier wreck.
  If you join a game part way, press New, and then "In mid-game".
- **The answers were true.** If no fleet fits them, the app says why and offers corrections.

The likeliest square is not always the quickest way to win. Expert advice, under Odds, looks ahead.
"""


def show() -> None:
    st.markdown(PLAYING)
    monte_carlo.show()
    st.markdown(ASSUMING)
