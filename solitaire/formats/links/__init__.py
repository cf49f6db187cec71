"""Formats that hold a whole puzzle in one word: puzz.link addresses and Boats IDs."""
