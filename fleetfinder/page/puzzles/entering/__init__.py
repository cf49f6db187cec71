"""Entering a puzzle from paper: by typing it, or from a picture."""
