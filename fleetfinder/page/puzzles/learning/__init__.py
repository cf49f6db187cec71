"""Learning by doing: a lesson on each technique, drills on each family, and how those went."""
