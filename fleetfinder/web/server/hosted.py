"""What one visitor may ask, which is less when the app is hosted for others."""

import math
import os

from gameboard import limits

VARIABLE = "FLEETFINDER_HOSTED"
REQUEST_SECONDS = 60
SHEET_PUZZLES = 24


def is_hosted() -> bool:
    return os.environ.get(VARIABLE, "").lower() not in ("", "0", "false", "no")


def most_seconds() -> float:
    """Of work on one request, not counting its waits."""
    return REQUEST_SECONDS if is_hosted() else math.inf


def most_sheet_puzzles() -> int:
    return SHEET_PUZZLES if is_hosted() else limits.SHEET_PUZZLES
