"""From a file's bytes to upright pixels, refusing what is too large before decoding it."""

import io
import re
import warnings
from typing import TYPE_CHECKING

from gameboard import InputError, limits
from solitaire.formats.picture.draft import Crop

if TYPE_CHECKING:
    from PIL.Image import Image

LONGEST_SIDE = 2400
"""In pixels, after cropping. It leaves 30 for each square of the largest puzzle."""

_READ = ("JPEG", "PNG", "WEBP")
_SIGNATURES = {
    "JPEG": rb"\xff\xd8\xff",
    "PNG": rb"\x89PNG\r\n\x1a\n",
    "WEBP": rb"RIFF....WEBP",
    "GIF": rb"GIF8[79]a",
    "HEIC": rb"\0...ftyp(hei|hev|mif|msf)",
    "AVIF": rb"\0...ftypavi",
    "TIFF": rb"II\*\0|MM\0\*",
    "BMP": rb"BM....\0\0\0\0",
}
_DAMAGED = "The picture is damaged or was cut short. Save or take it again."


def is_picture(start: bytes) -> bool:
    """Whether a file that starts with these twelve or more bytes is a picture, of any format."""
    return _format_of(start) is not None


def _format_of(start: bytes) -> str | None:
    return next((name for name, sign in _SIGNATURES.items() if re.match(sign, start, re.DOTALL)), None)


def decoded(data: bytes, crop: Crop) -> "Image":
    """The chosen part in RGB, turned as the camera recorded, and no larger than it is useful."""
    from PIL import ImageOps

    if not (0 <= crop.left < crop.right <= 1 and 0 <= crop.top < crop.bottom <= 1):
        raise InputError("The crop leaves nothing of the picture.")
    picture = _opened(data)
    enough = round(LONGEST_SIDE / min(crop.right - crop.left, crop.bottom - crop.top))
    scale = min(1.0, 0.75 * enough / max(picture.size))
    try:
        picture.draft("RGB", (round(scale * picture.width) or 1, round(scale * picture.height) or 1))
        if picture.format == "WEBP" and picture.width * picture.height > limits.ANIMATION_PIXELS:
            picture = _large_webp(data, picture, min(1.0, enough / max(picture.size)))
        picture.load()
        ImageOps.exif_transpose(picture, in_place=True)
    except InputError:
        raise
    except (OSError, ValueError, SyntaxError):
        raise InputError(_DAMAGED) from None
    if crop != Crop():
        left, top = int(crop.left * picture.width), int(crop.top * picture.height)
        picture = picture.crop(
            (left, top, int(crop.right * picture.width), int(crop.bottom * picture.height))
        )
    if min(picture.size) < 24:
        raise InputError(f"The picture is too small to read: {picture.width}x{picture.height} pixels.")
    return _on_white(picture)


def _opened(data: bytes) -> "Image":
    """Only the header is read here."""
    from PIL import Image

    name = _format_of(data)
    if name not in _READ:
        what = f"a picture in the {name} format" if name else "not a picture"
        raise InputError(f"This is {what}. Give a JPEG, PNG or WebP file; a screenshot will do.")
    if len(data) > limits.PICTURE_BYTES:
        raise InputError(f"A picture may have at most {limits.PICTURE_BYTES:,} bytes. Send a smaller one.")
    too_many = InputError(f"A picture may have at most {limits.PICTURE_PIXELS:,} pixels. Send a smaller one.")
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(io.BytesIO(data), formats=_READ)
    except Image.DecompressionBombError:
        raise too_many from None
    except (OSError, ValueError):
        raise InputError(_DAMAGED) from None
    if picture.width * picture.height > limits.PICTURE_PIXELS:
        raise too_many
    return picture


def _large_webp(data: bytes, header: "Image", scale: float) -> "Image":
    """Pillow would hold four copies of its pixels at once, so OpenCV decodes it, and shrinks it first."""
    import cv2
    import numpy as np
    from PIL import Image

    from solitaire.formats.picture.pixels import scaled

    if getattr(header, "is_animated", False):
        raise InputError(f"An animation may have at most {limits.ANIMATION_PIXELS:,} pixels. Send a still.")
    pixels = cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_UNCHANGED)
    if pixels is None:
        raise InputError(_DAMAGED)
    pixels = scaled(pixels, scale) if scale < 1 else pixels
    cv2.cvtColor(pixels, cv2.COLOR_BGRA2RGBA if pixels.shape[2] == 4 else cv2.COLOR_BGR2RGB, dst=pixels)
    picture = Image.fromarray(pixels)
    picture.info = header.info
    return picture


def _on_white(picture: "Image") -> "Image":
    """Shrunk, with white behind whatever is transparent."""
    from PIL import Image

    if picture.mode.startswith("I"):  # 16 bits of grey, which a conversion would clip.
        picture = picture.point(lambda value: value / 256)
    if picture.mode not in ("RGB", "RGBA"):
        picture = picture.convert("RGBA" if picture.has_transparency_data else "RGB")
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.BOX)
    if picture.mode == "RGB":
        return picture
    return Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).convert("RGB")
