"""A puzzle from a photo or a screenshot. OpenCV is optional, and is loaded only to read one."""

from importlib.util import find_spec

from gameboard import Grid, InputError
from solitaire.formats.picture.draft import Crop, Doubt, Draft
from solitaire.formats.picture.files import is_picture
from solitaire.formats.picture.second_readings import Offer, offers

__all__ = [
    "HOW_TO_INSTALL",
    "Crop",
    "Doubt",
    "Draft",
    "Offer",
    "can_read",
    "is_picture",
    "offers",
    "read_picture",
]

HOW_TO_INSTALL = 'Reading a picture needs OpenCV. In Fleetfinder\'s folder, run: pip install ".[pictures]"'


def can_read() -> bool:
    try:
        return find_spec("cv2") is not None
    except ValueError:  # Another thread is in the middle of importing it.
        return True


def read_picture(
    data: bytes,
    kind: str | None = None,
    number: int | None = None,
    *,
    size: Grid | None = None,
    crop: Crop | None = None,
) -> Draft:
    """Read a JPEG, PNG or WebP file. Without `kind`, a grid with totals beside it is a ship puzzle.

    `number` chooses among several puzzles, from 1 in reading order. Without it, the first large one is read.
    Raises `InputError` for a file that is too large or damaged, or that shows no puzzle.
    """
    if not can_read():
        raise InputError(HOW_TO_INSTALL)
    from solitaire.formats.picture.reader import read

    return read(data, kind, size, crop or Crop(), number)
