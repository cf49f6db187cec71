"""The two people in a real game: how the opponent hides a fleet, and how well the player hides their own."""
