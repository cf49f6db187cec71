"""Puzzles for the techniques that are too rare to wait for. `python -m fitting.bank` makes them.

Each line of the file has a kind, a technique and a puzzle, as the end of its puzz.link address.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from solitaire.formats import read_text
from solitaire.puzzle import Puzzle

FILE = Path(__file__).with_name("bank.tsv")


def banked(kind: str, technique: str) -> list[Puzzle]:
    """Empty for a common technique."""
    return [read_text(address).puzzle for address in _addresses().get((kind, technique), ())]


@cache
def _addresses() -> Mapping[tuple[str, str], Sequence[str]]:
    addresses = defaultdict(list)
    for line in FILE.read_text(encoding="utf-8").splitlines():
        kind, technique, address = line.split("\t")
        addresses[kind, technique].append(address)
    return addresses
