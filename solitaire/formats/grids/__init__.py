"""Formats that lay a puzzle out over several lines."""
