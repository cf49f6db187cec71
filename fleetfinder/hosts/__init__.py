"""The programs that put the page before a player. Each runs its jobs, and carries its messages."""
