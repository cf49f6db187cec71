"""Boards as SVG, for a notebook and as files."""
