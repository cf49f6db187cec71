"""A user's file with the name of one of our packages is named as the cause."""

import subprocess
import sys

import pytest


def python(folder, *arguments):
    return subprocess.run([sys.executable, *arguments], cwd=folder, capture_output=True, text=True)


@pytest.mark.parametrize("name", ["heatmap", "solitaire", "gameboard"])
def test_a_script_is_told_to_change_its_name_and_runs_only_once(name, tmp_path):
    (tmp_path / f"{name}.py").write_text("print('started')\nimport fleetfinder\nfleetfinder.heatmap({})\n")
    run = python(tmp_path, f"{name}.py")
    assert run.stdout == "started\n"
    assert f"{name}.py hides Fleetfinder's own package '{name}'. Rename it" in run.stderr


def test_the_command_names_a_package_that_hides_ours(tmp_path):
    (tmp_path / "heatmap").mkdir()
    (tmp_path / "heatmap" / "__init__.py").touch()
    run = python(tmp_path, "-m", "fleetfinder", "--help")
    assert run.returncode == 2
    assert run.stderr.startswith(f"Error: {tmp_path / 'heatmap'} hides")


def test_a_folder_of_data_with_such_a_name_does_no_harm(tmp_path):
    (tmp_path / "heatmap").mkdir()
    assert python(tmp_path, "-m", "fleetfinder", "--help").returncode == 0
