"""The error for bad input, and the checks that every reader of outside data shares."""

from collections.abc import Collection, Mapping
from numbers import Integral
from typing import Any

from gameboard.alphabets import disguised_letter, letter_name


class InputError(ValueError):
    """Input that cannot be used. The message names the cause and says what to fix."""


def quoted(value: object) -> str:
    """Show a piece of someone's input in a message: short, on one line, with no control codes.

    A letter that only looks Latin is named, since the message would otherwise seem to refuse the right thing.
    """
    try:
        text = repr(value)
    except (ValueError, RecursionError):  # Python will not write thousands of digits, or of brackets.
        return "a value too large to show"
    text = text if text.isprintable() else " ".join(text.split())
    text = text if len(text) <= 42 else text[:40] + "…"
    letter = disguised_letter(text)
    return f"{text} (with {letter_name(letter)})" if letter else text


def whole_number(value: object, what: str, low: int, high: int) -> int:
    """Return `value` if it is an integer from `low` to `high`. NumPy's will do, but not `True`."""
    if isinstance(value, bool) or not isinstance(value, int | Integral) or not low <= int(value) <= high:
        raise InputError(f"{what} must be a whole number from {low} to {high}, not {quoted(value)}.")
    return int(value)


def listed(value: object, what: str) -> list[Any]:
    """Return `value` as a list if it is a list, a tuple or an array."""
    value = value.tolist() if hasattr(value, "tolist") else value
    if not isinstance(value, list | tuple):
        raise InputError(f"{what} must be a list, not {quoted(value)}.")
    return list(value)


def record(value: object, what: str, keys: Collection[str]) -> Mapping[str, Any]:
    """Return `value` if it is a version 1 JSON object with no keys but `keys`, `id` and `version`."""
    if not isinstance(value, Mapping):
        raise InputError(f"{what} must be a JSON object, not {quoted(value)}.")
    version = value.get("version", 1)
    if isinstance(version, bool) or version != 1:
        raise InputError(f"{what} has version {quoted(version)}; this release reads version 1.")
    for key in value:
        if key not in keys and key not in ("id", "version"):
            raise InputError(f"{what} has an unknown key {quoted(key)}. The keys are: {', '.join(keys)}.")
    return value
