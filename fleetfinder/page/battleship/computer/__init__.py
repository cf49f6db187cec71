"""Games in which the computer hides a fleet: against it, at four levels, or alone against par."""
