"""Strategies against hidden fleets: the contests and their scores."""
