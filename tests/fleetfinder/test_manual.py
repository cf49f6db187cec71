"""The examples in the manual run, and what it says of limits and options is true."""

import doctest
import re
import shlex
from pathlib import Path

import pytest
import typer

import fleetfinder
from fleetfinder.cli.commands import commands
from gameboard import limits
from solitaire.bimaru import generate as ships
from solitaire.nurikabe import generate as islands
from tests.fleetfinder.cli.running import run

DOCS = Path(__file__).parents[2] / "docs"
API, CLI, FORMATS = ((DOCS / f"{name}.md").read_text(encoding="utf-8") for name in ("api", "cli", "formats"))


@pytest.mark.parametrize("text", [API, fleetfinder.__doc__], ids=["page", "docstring"])
def test_the_python_examples_run(text):
    outcome = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, "api", None, 0))
    assert outcome.attempted
    assert not outcome.failed


@pytest.mark.parametrize(
    ("command", "shown"), re.findall(r"```console\n\$ ([^\n]*)\n(.*?)```", CLI, re.DOTALL)
)
def test_the_commands_print_what_is_shown(command, shown):
    printed = run(*shlex.split(command)[1:]).stdout
    assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed


def test_every_public_name_and_every_option_is_documented():
    assert all(f"| `{name}" in API for name in fleetfinder.__all__)
    for name, command in typer.main.get_command(commands).commands.items():
        flags = [(option.secondary_opts or option.opts)[0] for option in command.params]
        assert name == "arena" or all(flag in CLI for flag in flags if flag.startswith("--"))


def test_the_table_of_levels():
    for name, level in ships.LEVELS.items():
        other, fleet = islands.LEVELS[name], ",".join(map(str, level.fleet))
        assert f"| `{name}` | {level.grid} | {fleet} | {level.grade} | {other.grid} | {other.grade} |" in CLI


def test_the_examples_of_each_puzzle_are_all_one_puzzle():
    examples = re.findall(r"```text\n(.*?)```", FORMATS, re.DOTALL)
    assert len(examples) > 2
    assert len(set(map(fleetfinder.convert, examples))) == 2


def test_the_limits_are_those_in_force():
    stated = re.findall(r"\| ([\d,]+) \|\n", FORMATS.split("## ")[1])
    in_force = [value for name, value in vars(limits).items() if name.isupper()]
    assert sorted(int(figure.replace(",", "")) for figure in stated) == sorted(in_force)
