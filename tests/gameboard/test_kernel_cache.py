"""A kernel comes from the disk only while every source that went into it is unchanged."""

import os
import subprocess
import sys
from pathlib import Path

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


def ask(folder):
    """The kernel's answer in a new process, and whether it came from the disk."""
    settings = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2]), "PYTHONDONTWRITEBYTECODE": "1"}
    run = subprocess.run(
        [sys.executable, "-c", ASK], cwd=folder, env=settings, capture_output=True, text=True
    )
    assert run.returncode == 0, run.stderr
    answer, hits = map(int, run.stdout.split())
    return answer, bool(hits)


def test_a_change_to_any_source_of_a_kernel_compiles_it_again(tmp_path):
    def edit(name, old, new):
        (tmp_path / "toy" / name).write_text(SOURCES[name].replace(old, new))

    (tmp_path / "toy").mkdir()
    for name, text in SOURCES.items():
        (tmp_path / "toy" / name).write_text(text)
    assert ask(tmp_path) == (20, False)

    edit("unrelated.py", "'a'", "'b'")
    assert ask(tmp_path) == (20, True)

    edit("parts.py", "+ 0", "+ 1")
    assert ask(tmp_path) == (21, False)

    edit("sizes.py", "2", "3")
    assert ask(tmp_path) == (31, False)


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
