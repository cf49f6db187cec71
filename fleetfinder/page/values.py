"""Typed values to JSON and back. What the browser sends is checked against the annotation it must meet."""

import datetime
import inspect
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from gameboard import Cell, Grid, InputError
from gameboard.errors import quoted

NOT_SENT = {"sent": False}
"""The metadata of a dataclass's field that `as_json` leaves out."""
_PLAIN = (str, int, float, bool, NoneType)


def as_json(part: object) -> Any:
    """Plain data. A dataclass goes without the fields that hold their defaults, and a cell as a pair."""
    kind: type = type(part)
    if kind in _PLAIN:
        return part
    if sent := _sent_fields(kind):
        return {name: as_json(value) for name, default in sent if (value := getattr(part, name)) != default}
    if isinstance(part, Enum):
        return part.value
    if isinstance(part, _PLAIN):
        return part
    if isinstance(part, Mapping):
        return {key: as_json(value) for key, value in part.items()}
    if isinstance(part, datetime.date):
        return part.isoformat()
    assert isinstance(part, Sequence), part
    return [as_json(value) for value in part]


@cache
def _sent_fields(kind: Any) -> list[tuple[str, object]]:
    """Each with its default. Only a dataclass has any."""
    every = fields(kind) if is_dataclass(kind) else ()
    return [(each.name, each.default) for each in every if each.metadata != NOT_SENT]


def checked(kind: Any, value: object, grid: Grid | None = None) -> Any:
    """The value of this type that `as_json` would write so. Raises `InputError`."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return _one_of(parts, value, grid)
    if origin is Literal and any(type(part) is type(value) and part == value for part in parts):
        return value
    if origin in (tuple, list, Sequence) and isinstance(value, list):
        each = parts if origin is tuple and ... not in parts else parts[:1] * len(value)
        if len(each) == len(value):
            items = [checked(part, item, grid) for part, item in zip(each, value, strict=True)]
            return items if origin is list else tuple(items)
    if origin is Mapping and isinstance(value, dict):
        return {checked(parts[0], key): checked(parts[1], item, grid) for key, item in value.items()}
    if origin is None and (found := _instance(kind, value, grid)):
        return found[0]
    raise InputError(f"{quoted(value)} makes no sense here.")


def _one_of(kinds: Sequence[Any], value: object, grid: Grid | None) -> Any:
    """The first kind that fits. If none does, the complaint is the first kind's."""
    for kind in kinds:
        with suppress(InputError):
            return checked(kind, value, grid)
    return checked(kinds[0], value, grid)


def _instance(kind: Any, value: object, grid: Grid | None) -> list[Any]:
    """The value as an instance of this class, in a list that is empty if it is none."""
    if kind in (str, int, bool, NoneType):
        return [value] if type(value) is kind else []
    if kind is object:
        return [value]
    if issubclass(kind, dict):
        return [kind(checked(Mapping[str, str], value))]
    if kind is float:
        return [value] if type(value) in (int, float) else []
    if is_dataclass(kind):
        return [kind(**arguments(kind, value, grid))] if isinstance(kind, type) else []
    if issubclass(kind, tuple):
        record = kind(*checked(tuple[*_hints(kind).values()], value, grid))  # type: ignore[misc]
        if kind is Cell and grid and record not in grid:
            raise InputError(f"There is no square {quoted(value)} on this board.")
        return [record]
    with suppress(ValueError, TypeError):
        return [kind(value) if issubclass(kind, Enum) else datetime.date.fromisoformat(str(value))]
    return []


def arguments(function: Callable[..., object], given: object, grid: Grid | None, skip: int = 0) -> Any:
    """The checked keyword arguments for a call. The first `skip` parameters are the caller's to give."""
    wanted = dict(list(parameters(function).items())[skip:])
    if not isinstance(given, Mapping) or not given.keys() <= wanted.keys():
        raise InputError(f"{quoted(given)} makes no sense here.")
    for name, parameter in wanted.items():
        if name not in given and parameter.default is parameter.empty:
            raise InputError("Select a square first." if name == "cell" else f"{quoted(name)} is missing.")
    return {name: checked(_hints(function)[name], value, grid) for name, value in given.items()}


@cache
def parameters(function: Callable[..., object]) -> Mapping[str, inspect.Parameter]:
    return inspect.signature(function).parameters


@cache
def _hints(function: Any) -> dict[str, Any]:
    return get_type_hints(function)
