"""All that a player can do, as plain Python: events come in, and a `View` goes out. It knows no host."""
