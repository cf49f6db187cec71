"""Files as cameras and editors save them, and those that must be refused."""

import struct
import zlib

import numpy as np
import pytest
from PIL import Image

from benchmarks.puzzles.photos import file_of
from gameboard import InputError, limits
from solitaire.formats import picture
from solitaire.formats.picture.files import LONGEST_SIDE, decoded

WHOLE = picture.Crop()
LEFT_DARK = np.tile(np.repeat(np.uint8([0, 255]), 40), (40, 1))


def png_header(width, height):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(b"IDAT")


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP"])
def test_a_picture_is_turned_as_the_camera_recorded(format):
    held_upright = Image.Exif()
    held_upright[0x0112] = 6
    pixels = np.asarray(decoded(file_of(LEFT_DARK, format, exif=held_upright), WHOLE))
    assert pixels.shape == (80, 40, 3)
    assert pixels[:30].max() < 20
    assert pixels[50:].min() > 235


def test_a_transparent_ground_is_white_and_sixteen_bits_keep_their_greys():
    clear = np.dstack([np.zeros((40, 80, 3), np.uint8), 255 - LEFT_DARK])
    assert (np.asarray(decoded(file_of(clear), WHOLE))[..., 0] == LEFT_DARK).all()
    assert np.asarray(decoded(file_of(np.full((40, 40), 100 * 256, np.uint16)), WHOLE)).max() == 100


def test_a_large_webp_comes_out_as_a_small_one_does(monkeypatch):
    held_upright = Image.Exif()
    held_upright[0x0112] = 6
    half_clear_red = np.dstack([np.full((40, 80, 3), (200, 0, 0), np.uint8), 255 - LEFT_DARK])
    data = file_of(half_clear_red, "WEBP", lossless=True, exif=held_upright)
    small = decoded(data, WHOLE)
    monkeypatch.setattr(limits, "ANIMATION_PIXELS", 1000)
    assert (np.asarray(decoded(data, WHOLE)) == np.asarray(small)).all()
    frames = {"save_all": True, "append_images": [Image.fromarray(255 - LEFT_DARK)]}
    with pytest.raises(InputError, match="An animation may have at most 1,000 pixels"):
        decoded(file_of(LEFT_DARK, "WEBP", **frames), WHOLE)


def test_a_large_photo_is_shrunk():
    assert max(decoded(file_of(np.zeros((3000, 3200), np.uint8), "JPEG"), WHOLE).size) == LONGEST_SIDE


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (png_header(9000, 9000), "at most 65,000,000 pixels"),
        (png_header(60_000, 60_000), "at most 65,000,000 pixels"),
        (png_header(8160, 6120), "damaged"),
        (file_of(LEFT_DARK, "JPEG")[:-30], "damaged"),
        (file_of(LEFT_DARK, "GIF"), "GIF format"),
        (b"\0\0\0\x18ftypheic\0\0\0\0", "HEIC format"),
        (b"1 . 2\n. . .", "not a picture"),
        (file_of(LEFT_DARK[:5]), "too small"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_is_told_why(data, message):
    with pytest.raises(InputError, match=message):
        picture.read_picture(data)


def test_a_file_past_the_limit_on_bytes_is_refused():
    with pytest.raises(InputError, match="at most 30,000,000 bytes"):
        picture.read_picture(file_of(LEFT_DARK) + bytes(limits.PICTURE_BYTES))


def test_without_opencv_the_message_says_how_to_get_it(monkeypatch):
    monkeypatch.setattr(picture, "find_spec", lambda name: None)
    with pytest.raises(InputError, match=r"pip install \S+pictures"):
        picture.read_picture(file_of(LEFT_DARK))
