"""Strategies against hidden fleets: the referee, the matches and their scores."""
