"""What release 1.0.0 offered keeps working: its flags, the keys of its JSON, and the names that it exported.

first_release.json was written from that release. Never edit it.
"""

import inspect
import json
from pathlib import Path

import pytest
import typer

import fleetfinder
from fleetfinder.cli.commands import commands
from tests.fleetfinder.cli.running import answers

RELEASE = json.loads(Path(__file__).with_name("first_release.json").read_text(encoding="utf-8"))
TYPES = {"null": [type(None)], "flag": [bool], "text": [str], "number": [int, float]}


def check_shape(value, shape, place):
    """There may be more keys than the release had. A list's shape is that of its first item."""
    if isinstance(shape, dict):
        assert shape.keys() <= value.keys(), place
        for key in shape:
            check_shape(value[key], shape[key], f"{place}.{key}")
    elif isinstance(shape, list):
        assert isinstance(value, list), place
        for item, item_shape in zip(value, shape, strict=False):
            check_shape(item, item_shape, f"{place}[0]")
    else:
        assert type(value) in TYPES[shape], place


@pytest.mark.parametrize("name", RELEASE["commands"])
def test_a_command_keeps_its_flags_their_defaults_and_their_choices(name):
    command = typer.main.get_command(commands).commands[name]
    flags = {flag: option for option in command.params for flag in (*option.opts, *option.secondary_opts)}
    released = RELEASE["commands"][name]
    required = {"source": ["-"], "kind": ["bimaru"]}
    arguments = [word for flag in released for word in required.get(flag, ())]
    command.make_context(name, [*arguments])  # Nothing more has to be given.
    for flag, was in released.items():
        assert flags[flag].default == was["default"], flag
        for choice in was.get("choices", ()):
            given = [*arguments, flag, choice] if flag.startswith("--") else [choice]
            assert choice in str(command.make_context(name, given).params[flags[flag].name])


@pytest.mark.parametrize("was", RELEASE["answers"], ids=lambda was: was["arguments"][0])
def test_an_answer_keeps_its_keys_and_their_types(was):
    answer = answers(*was["arguments"], status=was["exit"])[0]
    assert answer.get("status") == was["status"]
    check_shape(answer, was["shape"], "answer")


@pytest.mark.parametrize("name", RELEASE["functions"])
def test_a_function_keeps_its_signature_but_for_new_optional_keywords(name):
    was = RELEASE["functions"][name]
    old_names = [word.partition("=")[0] for word in was.strip("()").split(", ")]
    parameters = inspect.signature(getattr(fleetfinder, name)).parameters.values()
    kept = [one.replace(annotation=one.empty) for one in parameters if one.name in old_names]
    assert str(inspect.Signature(kept)) == was
    added = [one for one in parameters if one.name not in old_names]
    assert all(one.kind is one.KEYWORD_ONLY and one.default is not one.empty for one in added)


def test_the_errors_keep_their_bases():
    assert issubclass(fleetfinder.InputError, ValueError)
    assert issubclass(fleetfinder.GenerationError, RuntimeError)
