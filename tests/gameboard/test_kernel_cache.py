"""A kernel comes from the disk only if its file is whole, and every source that went into it is unchanged."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

SOURCES = {
    "__init__.py": "",
    "sizes.py": "FACTOR = 2\n",
    "unrelated.py": "NAME = 'a'\n",
    "parts.py": """
from gameboard.compiled import inlined
from toy import (
    sizes,
)

@inlined
def scaled(number):
    return number * sizes.FACTOR + 0
""",
    "entry.py": """
from gameboard.compiled import kernel
from toy.parts import scaled

@kernel
def answer(number):
    return scaled(number)
""",
}
ASK = "import toy.unrelated; from toy.entry import answer; print(answer(10), len(answer.stats.cache_hits))"


@pytest.fixture(autouse=True)
def toy(tmp_path):
    (tmp_path / "toy").mkdir()
    for name, text in SOURCES.items():
        (tmp_path / "toy" / name).write_text(text)


def run_in(folder, script):
    settings = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2]), "PYTHONDONTWRITEBYTECODE": "1"}
    run = subprocess.run(
        [sys.executable, "-c", script], cwd=folder, env=settings, capture_output=True, text=True
    )
    assert run.returncode == 0, run.stderr
    return run


def ask(folder):
    """The kernel's answer in a new process, and whether it came from the disk."""
    answer, hits = map(int, run_in(folder, ASK).stdout.split())
    return answer, bool(hits)


def test_a_change_to_any_source_of_a_kernel_compiles_it_again(tmp_path):
    def edit(name, old, new):
        (tmp_path / "toy" / name).write_text(SOURCES[name].replace(old, new))

    assert ask(tmp_path) == (20, False)

    edit("unrelated.py", "'a'", "'b'")
    assert ask(tmp_path) == (20, True)

    edit("parts.py", "+ 0", "+ 1")
    assert ask(tmp_path) == (21, False)

    edit("sizes.py", "2", "3")
    assert ask(tmp_path) == (31, False)


def test_a_damaged_file_is_compiled_again_and_replaced(tmp_path):
    ask(tmp_path)
    [file] = tmp_path.rglob("*.nb?")
    whole = file.read_bytes()
    code = whole.index(b"ELF") if sys.platform == "linux" else len(whole) // 2
    for damaged in b"", whole[:code] + bytes(64) + whole[code + 64 :]:
        file.write_bytes(damaged)
        assert ask(tmp_path) == (20, False)
    assert ask(tmp_path) == (20, True)


@pytest.mark.skipif(sys.platform == "win32", reason="It has no limit on the size of files.")
def test_with_no_room_on_the_disk_a_kernel_answers_and_the_cause_is_named(tmp_path):
    no_room = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))"
    run = run_in(
        tmp_path, f"{no_room}; {ASK}; from gameboard.compiled import cache; print(cache.is_writable())"
    )
    assert run.stdout.split() == ["20", "0", "False"]
    assert run.stderr.startswith("The compiled engines cannot be kept (File too large)")
    assert not list(tmp_path.rglob("*.nb*"))


WARMING = """
from gameboard.compiled import kernel

@kernel
def first():
    return 1

@kernel
def second():
    return 2

def warm_up(name):
    globals()[name]()
"""
SHARE = """
import warming
from gameboard.compiled.second_process import in_second_process

warming.first()
with in_second_process(warming.warm_up, "second", urgent=False):
    pass
print(warming.second(), len(warming.second.stats.cache_hits))
"""


def test_on_a_first_start_a_second_process_leaves_its_kernels_on_disk(tmp_path):
    (tmp_path / "warming.py").write_text(WARMING)
    settings = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (Path(__file__).parents[2], tmp_path)))}
    run = subprocess.run([sys.executable, "-c", SHARE], env=settings, capture_output=True, text=True)
    assert run.stdout.split() == ["2", "1"], run.stderr
