"""Fleetfinder."""
