"""Addresses that hold no puzzle that can be read, and what to do instead."""

import re

from solitaire.formats.text.lines import TextLine

_PENPA = re.compile(r"penpa|[#?&]m=(?:solve|edit)&", re.IGNORECASE)
_ADDRESS = re.compile(r"://|\bwww\.|\w\.[a-z]{2,6}/", re.IGNORECASE)
_INSTEAD = "Enter the puzzle by hand in the app, or give a picture of it: a screenshot will do."


def refusal(lines: list[TextLine]) -> str | None:
    """What to say of a text that no reader could read, if it has such an address."""
    addresses = [line.text for line in lines if _ADDRESS.search(line.text)]
    if any(map(_PENPA.search, addresses)):
        return f"This is a Penpa+ link, a format that holds a drawing and is not read here. {_INSTEAD}"
    if addresses and 2 * len(addresses) >= sum(any(map(str.isdigit, line.text)) for line in lines):
        return (
            "This address does not hold the puzzle in a format that Fleetfinder reads. Most sites put only "
            f"a puzzle's number in it, and no page is ever fetched. {_INSTEAD}"
        )
    return None
