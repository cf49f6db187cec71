"""Answers as boards in Jupyter. `display` hooks into it, and the other modules write HTML."""
