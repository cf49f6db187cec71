"""What all commands share: sources, JSON Lines, errors, the exit status and signals."""

import json
import os
import signal
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from tests.fleetfinder.cli.running import COMMAND, ISLANDS, ISLANDS_SOLVED, answers, refusal, run, start

ONE = '{"id": "a", "clues": [[1, 0], [0, 0]]}'
SOLVED = {"id": "a", "status": "unique", "solution": [".#", "##"]}
on_posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and terminals")


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        file = tmp_path / "my puzzle (1).TXT"
        file.write_bytes(text.encode(encoding))
        return file

    return save


def test_each_line_is_answered_before_the_next_is_read():
    with start("solve", "--json", "-", text=True) as process:
        for line, status in [(ONE, "unique"), ("{oops}", "error"), (ONE, "unique")]:
            print(line, file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["status"] == status
        rest, errors = process.communicate()
    assert (process.returncode, rest) == (2, "")
    assert errors.startswith("fleetfinder: line 2: The JSON cannot be read")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_json_lines_however_saved(saved, encoding, end):
    assert answers("solve", saved(end.join(["", ONE, " ", ONE]), encoding)) == [SOLVED, SOLVED]


def test_json_over_several_lines_under_a_title_is_one_input(saved):
    assert answers("solve", saved("Monday\n" + ONE.replace(",", ",\n"))) == [SOLVED]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"clues": [[1]], "colour": 1}', "unknown key 'colour'"),
        ('{"clues": [[1]], "version": 2}', "version 2"),
        ("[1]", "must be a JSON object"),
        ('{"id": "' + "x" * 2_500_000 + '"}', "1 MB"),
        ('{"id": ' + "[" * 50_000 + "]" * 50_000 + "}", "nested deeper"),
    ],
    ids=["key", "version", "list", "large", "deep"],
)
def test_a_bad_line_spoils_no_other(saved, line, cause):
    first, bad, last = answers("solve", saved(f"{ONE}\n{line}\n{ONE}\n"), status=2)
    assert first == last == SOLVED
    assert bad["status"] == "error"
    assert cause in bad["reason"]


def test_a_first_line_past_the_limits_still_begins_json_lines(saved):
    bad, good = answers("solve", saved('{"id": "' + "x" * 1_000_000 + f'"}}\n{ONE}'), status=2)
    assert (bad["status"], good) == ("error", SOLVED)


@pytest.mark.parametrize("identity", [0, None, "é\ud800", [1, {"a": 2}]])
def test_any_id_is_echoed_on_errors_too(identity):
    assert answers("solve", {"id": identity, "clues": [[1]]})[0]["id"] == identity
    assert answers("solve", {"id": identity, "clues": []}, status=2)[0]["id"] == identity


def test_an_id_cannot_steer_the_terminal():
    assert run("solve", {"id": "[red]\x1b[2J", "clues": [[1]]}).stdout.startswith("[[red] [2J]\n")


def test_a_source_that_cannot_be_read(tmp_path, saved):
    assert "no such file" in refusal("solve", "puzle.txt")
    assert "Cannot read" in refusal("solve", tmp_path)
    assert "empty" in refusal("solve", saved(""))
    assert "1 MB" in refusal("solve", saved("1 .\n" * 300_000))
    assert answers("solve", "puzle.txt", status=2)[0]["status"] == "error"


def test_a_link_too_long_for_a_file_name_is_still_a_link():
    assert answers("convert", "nurikabe/64/64/" + "1g" * 300)[0]["clues"][0][:3] == [1, 0, 1]


@pytest.mark.parametrize(
    "option", ["--seconds=0", "--seconds=nan", "--seed=-1", "--samples=0", "--method=guess"]
)
def test_a_bad_option_is_named(option):
    assert option.partition("=")[0] in refusal("heatmap", option, "{}")


@pytest.mark.parametrize("arguments", [["--help"], ["solve", ISLANDS], ["convert", ISLANDS]])
def test_light_commands_load_no_heavy_library(arguments):
    command = [sys.executable, "-X", "importtime", "-m", "fleetfinder", *arguments]
    report = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    loaded = {line.rpartition("|")[2].strip() for line in report.splitlines()}
    assert "typer" in loaded
    assert not loaded & {"numba", "numpy", "streamlit", "pandas", "plotly", "reportlab"}


def test_a_terminal_with_only_ascii_gets_a_board():
    environment = os.environ | {"PYTHONIOENCODING": "ascii", "FORCE_COLOR": "1"}
    with start("solve", '{"id": "é", "clues": [[1, 0], [0, 0]]}', env=environment) as process:
        output, errors = process.communicate()
    assert (process.returncode, errors) == (0, b"")
    assert output.startswith(b"[\\xe9]")
    assert b"+------+" in output


@on_posix
def test_ctrl_c_ends_a_search_in_silence():
    endless = {"clues": [[2000 * (row == column == 9) for column in range(64)] for row in range(64)]}
    listening = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    with start("solve", "--json", "--count", "--seconds=9999", "-", text=True, **listening) as process:
        print(ONE, json.dumps(endless), sep="\n", file=process.stdin, flush=True)
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert process.communicate() == ("", "")
    assert process.returncode == -signal.SIGINT


@on_posix
@pytest.mark.parametrize("form", [[], ["--json"]])
def test_a_reader_that_leaves_early_gets_no_traceback(form):
    with start("explain", *form, "-") as process:
        process.stdout.close()
        process.stdin.write(ISLANDS.encode())
        process.stdin.close()
        assert process.stderr.read() == b""


def test_a_link_is_a_source():
    assert answers("solve", f"https://puzz.link/p?{ISLANDS}")[0]["solution"] == ISLANDS_SOLVED


def test_the_version():
    assert run("--version").stdout == f"fleetfinder {version('fleetfinder')}\n"


def test_json_in_an_argument_may_do_without_its_quotes():
    bare = "{id: -1.5, size: [1, 4], fleet: [2], gap: none, hits: [A1, A2], sunk_within: {0: A2}}"
    quoted = {"id": -1.5, "size": [1, 4], "fleet": [2], "hits": ["A1", "A2"], "sunk": [0]}
    assert answers("heatmap", bare) == answers("heatmap", quoted)
    assert "single quotes" in refusal("heatmap", "'{hits:[B2]}'")  # As cmd.exe hands on a POSIX example.


def test_json_without_quotes_is_read_from_a_file_and_by_the_line(saved):
    assert answers("solve", saved("{id:a,clues:[[1,0],[0,0]]}\n" * 2)) == [SOLVED, SOLVED]
    assert answers("solve", saved("{id: a,\n clues: [[1, 0], [0, 0]]}\n")) == [SOLVED]


def test_blank_rows_at_the_top_of_a_file_are_rows(saved):
    assert answers("convert", saved("\t\t\n\t2\t\n\t\t\n"))[0]["clues"] == [[0, 0, 0], [0, 2, 0], [0, 0, 0]]


def test_shots_are_a_source_but_a_mistyped_file_name_is_not():
    [answer] = answers("heatmap", "size: 1x4; fleet: 2; A2 miss")
    assert (answer["best"], answer["warnings"]) == (
        ["A3", "A4"],
        ["Letters are rows, and numbers are columns."],
    )
    assert "no such file" in refusal("heatmap", "game b2.txt")


def test_a_warning_goes_to_standard_error_and_into_the_answer():
    result = run("solve", "--json", "nurikabe/2/2/1")
    [warning] = json.loads(result.stdout)["warnings"]
    assert (result.exit_code, result.stderr) == (0, f"fleetfinder: warning: {warning}\n")
    converted = run("convert", "nurikabe/2/2/1")
    assert warning in converted.stderr
    assert answers("solve", converted.stdout)[0]["status"] == "unique"


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("arguments", [["solve", ISLANDS], ["convert", ISLANDS], ["--version"]])
def test_a_full_disk_gets_a_message(arguments):
    with Path("/dev/full").open("wb") as full:
        done = subprocess.run([*COMMAND, *arguments], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (
        2,
        "fleetfinder: Cannot write the output: no space left on device.\n",
    )
