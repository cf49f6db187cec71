"""static/types.d.ts describes what view.py sends: the same names, fields and types, optional or not."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import MISSING, fields, is_dataclass
from importlib.resources import files
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints

import pytest

from fleetfinder.page import view
from fleetfinder.page.battleship.spec import BATTLESHIP
from fleetfinder.page.values import NOT_SENT
from tests.fleetfinder.page.player import Player

DECLARED = (files("fleetfinder.page") / "static" / "types.d.ts").read_text(encoding="utf-8")
SENT = [kind for kind in vars(view).values() if is_dataclass(kind) and kind.__module__ == view.__name__]
PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", object: "unknown", NoneType: "null"}


def declared(name):
    """An interface's fields, with `?` after the optional ones, and their types."""
    [body] = re.findall(rf"^interface {name} .*?^}}", DECLARED, re.DOTALL | re.MULTILINE)
    return dict(re.findall(r"^  (\w+\??): (.+);$", body, re.MULTILINE))


def in_typescript(kind, default=MISSING):
    """A default is never sent, so it is not among the alternatives."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Literal:
        return " | ".join(f'"{word}"' for word in parts if word != default)
    if origin in (Union, UnionType):
        return " | ".join(in_typescript(part) for part in parts if part is not type(default))
    if origin is Sequence:
        return f"{in_typescript(parts[0])}[]"
    if origin is Mapping:
        return f"Record<string, {in_typescript(parts[1])}>"
    return PLAIN.get(kind, kind.__name__)


@pytest.mark.parametrize("kind", SENT, ids=lambda kind: kind.__name__)
def test_each_dataclass_has_its_interface(kind):
    hints, expected = get_type_hints(kind), {}
    for field in fields(kind):
        is_optional = field.default is not MISSING or field.default_factory is not MISSING
        if field.metadata != NOT_SENT:
            expected[field.name + "?" * is_optional] = in_typescript(hints[field.name], field.default)
    assert declared(kind.__name__) == expected


def test_a_reply_has_the_fields_that_are_declared():
    assert Player(BATTLESHIP).connection.reply().keys() == (declared("Greeting") | declared("Reply")).keys()
