"""Finding the app's links in a text, however a chat or a forum has wrapped them."""

import re
from collections.abc import Iterable

from solitaire.formats.links.wrapping import ENDS, unescaped


def links_in(text: str, parameters: Iterable[str]) -> list[str]:
    """The different links under these keys of an address. A tracker's `s=09` is none: it has no version."""
    pattern = re.compile(rf"[?&](?:{'|'.join(parameters)})=([0-9]{{1,4}}\.[\w-]*+)", re.ASCII)
    words = re.split(f"[{ENDS}]", unescaped(text))
    links = sorted({_without_emphasis(found[1]) for word in words if (found := pattern.search(word))})
    longer = [*links[1:], ""]  # A link's label may be the start of the link.
    return [link for link, other in zip(links, longer, strict=False) if not other.startswith(link)]


def _without_emphasis(link: str) -> str:
    """Base 64 may end in `_` itself. Closing ones do no harm, unless they leave one sign over a group."""
    return link.removesuffix("_") if len(link.partition(".")[2]) % 4 == 1 else link
