"""Finding a font that can set someone's title. A title that would come out wrong is refused."""

import os
import struct
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from fleetfinder.printing.pen import BOLD
from gameboard import InputError, limits
from gameboard.errors import quoted
from gameboard.text import plain

# Fonts of wide coverage that come with Linux, Windows or macOS, in order of preference.
SYSTEM_FONTS = (
    *("LiberationSans-Bold.ttf", "arialbd.ttf", "Arial Bold.ttf", "NotoSans-Bold.ttf", "DejaVuSans-Bold.ttf"),
    *("DejaVuSans.ttf", "Arial Unicode.ttf", "YuGothB.ttc", "msyhbd.ttc", "malgunbd.ttf", "ipag.ttf"),
    *("wqy-microhei.ttc", "wqy-zenhei.ttc", "NanumGothicBold.ttf", "DroidSansFallbackFull.ttf"),
)


class NoFontError(InputError):
    """A caller that takes a font file can say so."""


class Title(NamedTuple):
    text: str
    font: str


def typeset(title: str, font_file: Path | None = None) -> Title:
    """The title on one line, and a font that has every character of it. Raises `InputError`."""
    if any(unicodedata.category(letter) == "Cs" for letter in title):  # How Python holds undecodable bytes.
        raise InputError(f"The title {quoted(title)} is not valid UTF-8. Give it in that encoding.")
    text = " ".join(unicodedata.normalize("NFC", plain(title)).split())
    if len(text) > limits.TITLE_LENGTH:
        raise InputError(f"A title may have {limits.TITLE_LENGTH} characters, not {len(text)}.")
    for letter in text:
        if _needs_shaping(letter):
            raise InputError(
                f"The title's {_named(letter)} cannot be printed rightly. Titles are set from left to right "
                "a letter at a time, which rules out emoji and scripts such as Arabic, Hebrew and Hindi."
            )
    missing = [letter for letter in text if not letter.encode("cp1252", errors="ignore")]
    if font_file:
        font, letters = _load(font_file)
        if absent := [letter for letter in text if letter not in letters]:
            raise InputError(f"The font {quoted(font_file.name)} has no {_named(absent[0])}.")
        return Title(text, font)
    if not missing:
        return Title(text, BOLD)
    for font, letters in _system_fonts():
        if letters.issuperset(text):
            return Title(text, font)
        missing = [letter for letter in missing if letter not in letters] or missing
    raise NoFontError(f"No font was found for the title's {_named(missing[0])}. Change the title.")


def _needs_shaping(letter: str) -> bool:
    """Marks sit on other letters, right-to-left scripts need reordering, and reportlab stops at U+FFFF."""
    return (
        unicodedata.category(letter) in ("Mn", "Mc", "Me", "Cf")
        or unicodedata.bidirectional(letter) in ("R", "AL")
        or ord(letter) > 0xFFFF
    )


def _named(letter: str) -> str:
    return f"{quoted(letter)} (U+{ord(letter):04X})"


def _system_fonts() -> Iterator[tuple[str, frozenset[str]]]:
    folders = [
        *map(Path, ("/usr/share/fonts", "/usr/local/share/fonts", "/Library/Fonts", "/System/Library/Fonts")),
        Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts"),
    ]
    installed = {path.name.lower(): path for folder in folders for path in folder.rglob("*.tt[fc]")}
    for name in SYSTEM_FONTS:
        try:
            if name.lower() in installed:
                yield _load(installed[name.lower()])
        except InputError:
            continue


@lru_cache(maxsize=len(SYSTEM_FONTS) + 4)
def _load(path: Path) -> tuple[str, frozenset[str]]:
    """Register a font with reportlab, and return its name there and the characters that it has."""
    try:
        with path.open("rb") as file:
            font = TTFont(str(path), file)
    except (OSError, TTFError, struct.error, LookupError) as error:
        raise InputError(f"Cannot use {quoted(path.name)} as a TrueType font: {error}") from None
    pdfmetrics.registerFont(font)
    return font.fontName, frozenset(chr(code) for code, glyph in font.face.charToGlyph.items() if glyph)
