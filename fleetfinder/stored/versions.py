"""Choosing the reader for a stored format by its version. Readers of old versions are never removed."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from gameboard import InputError
from gameboard.errors import quoted
from gameboard.words import joined

Reader = TypeVar("Reader")
Opened = TypeVar("Opened")


def reader_for(version: object, what: str, readers: Mapping[int, Reader]) -> Reader:
    """Raises `InputError` for a version that this release does not know."""
    if type(version) is not int or version not in readers:
        known = f"version{'s' * (len(readers) > 1)} {joined(readers)}"
        raise InputError(f"{what} has version {quoted(version)}; this release reads {known}.")
    return readers[version]


def read_versioned(
    value: object, what: str, readers: Mapping[int, Callable[[dict[str, Any]], Opened]]
) -> Opened:
    """Give a JSON object, less its `version`, to that version's reader. With none it is of version 1."""
    if not isinstance(value, Mapping):
        raise InputError(f"{what} must be a JSON object, not {quoted(value)}.")
    data = dict(value)
    return reader_for(data.pop("version", 1), what, readers)(data)
