"""What the engines may expect of the machine. In a browser, it is taken to be a phone."""

import sys
import time

IN_BROWSER = sys.platform == "emscripten"
"""There are no threads or processes there, and memory once taken is never given back."""

SPEED = 0.4 if IN_BROWSER else 1.0
"""Beside a laptop's. It turns counted work into a forecast of seconds."""

search_bytes = 90e6 if IN_BROWSER else 480e6
"""The most memory that one search may use. Every engine's limit follows from it.

A browser's is just enough to count the opening of every preset.
"""

processor_time = time.monotonic if IN_BROWSER else time.thread_time
"""In seconds, for the calling thread. A browser has only the wall clock."""
