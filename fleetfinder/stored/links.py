"""A JSON document as one word of an address: `1.`, then zlib in URL-safe base 64.

The `1` is the version of this packing; the document inside carries its own. zlib's checksum means
that a link cut short or mistyped is refused, never misread.
"""

import base64
import json
import re
import zlib
from collections.abc import Iterable

from fleetfinder.stored.versions import reader_for
from gameboard import InputError, limits
from gameboard.text import decode, parse_json
from solitaire.formats.links.wrapping import ENDS, unescaped

_DAMAGED = "The link is damaged: part of it is missing or changed. Copy the whole address again."


def pack(document: object) -> str:
    packed = zlib.compress(json.dumps(document, separators=(",", ":")).encode(), 9)
    return "1." + base64.urlsafe_b64encode(packed).decode().rstrip("=")


def unpack(link: str) -> object:
    """Raises `InputError` if the link is damaged, too large or from a later release.

    What follows it, such as a sentence's full stop, is passed over: the checksum shows that it is whole.
    """
    parts = re.match(r"([0-9]{1,4})\.([\w-]+)", link.strip(), re.ASCII)
    if not parts or len(link) > limits.INPUT_BYTES:
        raise InputError(_DAMAGED)
    return reader_for(int(parts[1]), "The link", {1: _unpack_version_1})(parts[2])


def _unpack_version_1(packed: str) -> object:
    unzipper = zlib.decompressobj()
    if len(packed) % 4 == 1:  # No base 64 has this length, so a `_` or `-` has followed it.
        packed = packed[:-1]
    try:
        data = unzipper.decompress(base64.urlsafe_b64decode(packed + "=="), limits.INPUT_BYTES + 1)
    except (ValueError, zlib.error):
        raise InputError(_DAMAGED) from None
    text = decode(data)
    if not unzipper.eof:
        raise InputError(_DAMAGED)
    return parse_json(text)


def links_in(text: str, parameters: Iterable[str]) -> list[str]:
    """The different links under these keys of an address, however a chat or a forum has wrapped them.

    A tracker's `s=09` is none: it has no version.
    """
    pattern = re.compile(rf"[?&](?:{'|'.join(parameters)})=([0-9]{{1,4}}\.[\w-]*+)", re.ASCII)
    words = re.split(f"[{ENDS}]", unescaped(text))
    links = sorted({found[1] for word in words if (found := pattern.search(word))})
    longer = [*links[1:], ""]  # A link's label may be the start of the link.
    return [link for link, other in zip(links, longer, strict=False) if not other.startswith(link)]
