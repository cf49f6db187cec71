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
from solitaire.bimaru import generator as ships
from solitaire.nurikabe import generator as islands
from tests.fleetfinder.cli.running import run

DOCS = Path(__file__).parents[2] / "docs"
API, CLI, FORMATS = ((DOCS / f"{name}.md").read_text(encoding="utf-8") for name in ("api", "cli", "formats"))
PAGES = [DOCS.parent / "README.md", *sorted(DOCS.glob("*.md"))]
README = PAGES[0].read_text(encoding="utf-8")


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


LIMIT_ROWS = {
    "GAME_SIDE": "Rows or columns of a Battleship game",
    "GAME_SHIPS": "Ships in a Battleship game",
    "SHIP_LENGTH": "Squares in a ship",
    "SHIP_NAME_LENGTH": "Characters in a ship's name",
    "BIMARU_SIDE": "Rows or columns of a ship puzzle",
    "BIMARU_SHIPS": "Ships in a ship puzzle",
    "NURIKABE_SIDE": "Rows or columns of a Nurikabe",
    "SHEET_PUZZLES": "Puzzles in one PDF",
    "TITLE_LENGTH": "Characters in a title",
    "INPUT_BYTES": "Bytes in one input",
    "PICTURE_BYTES": "Bytes in a picture",
    "PICTURE_PIXELS": "Pixels in a picture",
    "ANIMATION_PIXELS": "Pixels in an animated WebP",
    "TEXT_LINES": "Lines in a puzzle given as text",
    "LINE_LENGTH": "Characters in one of those lines",
    "JSON_DEPTH": "Levels of nesting in JSON",
}


def test_each_limit_is_stated_beside_what_it_limits():
    rows = re.findall(r"\| ([^:|]+)[^|]* \| ([\d,]+) \|\n", FORMATS.split("## Limits")[1].split("## ")[0])
    stated = {what: int(figure.replace(",", "")) for what, figure in rows}
    assert stated == {LIMIT_ROWS[name]: value for name, value in vars(limits).items() if name.isupper()}


@pytest.mark.parametrize("command", re.findall(r"^fleetfinder .*", README, re.MULTILINE))
def test_the_commands_in_the_readme_run(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    arguments = shlex.split(command, comments=True)[1:]
    outcome = run(*arguments)
    assert outcome.exit_code == 0, outcome.output
    if "--pdf" in arguments:
        assert (tmp_path / arguments[arguments.index("--pdf") + 1]).read_bytes().startswith(b"%PDF")
    else:
        assert outcome.stdout.strip()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    for path, heading in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not heading or heading in anchors(target), f"{path}#{heading}"


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
