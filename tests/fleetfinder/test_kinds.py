import subprocess
import sys

import pytest

from fleetfinder.cli.show.puzzle_faces import FACES
from fleetfinder.page.puzzles.looks import LOOKS
from fleetfinder.printing.diagrams import DIAGRAMS
from gameboard import InputError
from solitaire.formats import read_text, write_puzzle
from solitaire.kinds import KINDS, kind_of

NURIKABE_LINK = "nurikabe/5/5/i4h1i5n4k"


@pytest.mark.parametrize("drawings", [FACES, DIAGRAMS, LOOKS], ids=["terminal", "paper", "page"])
def test_every_kind_can_be_drawn(drawings):
    assert set(drawings) == set(KINDS)


@pytest.mark.parametrize("form", ["json", "text"])
@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_every_kind_reads_back(kind, form):
    assert kind_of(kind.example()) is kind
    assert read_text(write_puzzle(kind.example(), form)).puzzle == kind.example()


def test_a_kind_owns_only_its_own_puzzles():
    ships, nurikabe = KINDS["bimaru"], KINDS["nurikabe"]
    assert ships.own(ships.example()) is ships.example()
    with pytest.raises(InputError, match="needs a Battleship solitaire"):
        ships.own(nurikabe.example())


@pytest.mark.parametrize("arguments", [["--help"], ["convert", NURIKABE_LINK], ["solve", NURIKABE_LINK]])
def test_light_commands_load_no_compiler(arguments):
    command = [sys.executable, "-X", "importtime", "-m", "fleetfinder", *arguments]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "solitaire.kinds" in imports
    assert "numba" not in imports
