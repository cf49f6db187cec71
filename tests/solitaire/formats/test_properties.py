"""Seeded round trips, and damage that must never crash a reader or pass for another puzzle."""

import contextlib
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gameboard import InputError
from solitaire.bimaru.puzzle import Bimaru
from solitaire.formats import write_puzzle
from solitaire.nurikabe.puzzle import Nurikabe
from tests.solitaire.formats.samples import (
    ISLAND_TEXTS,
    ISLANDS,
    SAMPLES,
    SHIP_TEXTS,
    SHIPS,
    damaged,
    island_puzzles,
    read_puzzle,
    ship_puzzles,
)


def spelled(puzzle, empty, separator):
    return [separator.join({0: empty, -1: "?"}.get(clue, str(clue)) for clue in row) for row in puzzle.clues]


@pytest.mark.parametrize(
    ("puzzle", "to", "text"),
    [
        (SHIPS, "text", SHIP_TEXTS["own"]),
        (SHIPS, "puzzlink", SHIP_TEXTS["link"]),
        (SHIPS, "boats", SHIP_TEXTS["boats"]),
        (ISLANDS, "text", ISLAND_TEXTS["own"]),
        (ISLANDS, "puzzlink", ISLAND_TEXTS["link"]),
    ],
)
def test_what_is_written(puzzle, to, text):
    assert write_puzzle(puzzle, to) == text


def test_a_preset_fleet_and_long_ships_in_a_link():
    assert write_puzzle(Bimaru((3, 2, 2, 1, 1, 1), (1,), (1,)), "puzzlink").endswith("/1/1/11g//c")
    assert write_puzzle(Bimaru((10, 7, 5), (1,), (1,)), "puzzlink").endswith("/3/51v/71vo/a1vv")


@pytest.mark.parametrize(
    ("puzzle", "to"),
    [(ISLANDS, "boats"), (Bimaru((10,), (1, 1), (1, 1)), "boats"), (Bimaru((1,), (256,), (1,)), "puzzlink")],
)
def test_a_format_that_cannot_hold_the_puzzle_says_so(puzzle, to):
    with pytest.raises(InputError, match=r"Boats|puzz\.link"):
        write_puzzle(puzzle, to)


@given(ship_puzzles() | island_puzzles(), st.sampled_from(["json", "puzzlink", "text"]))
@settings(max_examples=200)
def test_round_trip(puzzle, to):
    assert read_puzzle(write_puzzle(puzzle, to)) == puzzle


@given(ship_puzzles(smallest=2))
def test_round_trip_through_boats(puzzle):
    assert read_puzzle(write_puzzle(puzzle, "boats")) == puzzle


@pytest.mark.parametrize(
    "clues", [[[0]], [[1]], [[0, 0], [0, 0]], [[2], [2], [0]], [[3, 3], [1, 2]], [[-1, 9999]]]
)
@pytest.mark.parametrize("to", ["json", "puzzlink", "text"])
def test_round_trip_of_odd_boards(clues, to):
    assert read_puzzle(write_puzzle(Nurikabe(clues), to)) == Nurikabe(clues)


@given(
    island_puzzles(largest=12),
    st.sampled_from(
        [(".", " "), ("-", " "), ("0", " "), ("0", ","), ("", ","), ("", ";"), ("", "\t"), (".", "")]
    ),
    st.booleans(),
)
@settings(max_examples=300)
def test_a_grid_of_clues_reads_in_every_style(puzzle, style, sized):
    size = [f"{puzzle.grid.rows} {puzzle.grid.columns}"] if sized else []
    assert read_puzzle("\n".join(size + spelled(puzzle, *style))) == puzzle


@given(
    island_puzzles(largest=8),
    st.sampled_from([(".", " "), ("-", " "), ("0", ","), ("", ",")]),
    st.sampled_from(["oops", "n/a", "#REF!", "x", "l2"]),
    st.data(),
)
@settings(max_examples=300)
def test_a_slip_in_one_square_never_gives_a_puzzle(puzzle, style, slip, data):
    rows = [row.split(style[1]) for row in spelled(puzzle, *style)]
    row = data.draw(st.integers(0, len(rows) - 1))
    # In a spreadsheet, a word alone in the first square of a row is how a title is saved.
    rows[row][data.draw(st.integers(int(not style[0]), len(rows[0]) - 1))] = slip
    with pytest.raises(InputError):
        read_puzzle("\n".join(map(style[1].join, rows)))


@pytest.mark.parametrize("sample", SAMPLES)
def test_damaged_text_is_read_or_refused_and_never_crashes(sample):
    chance, read = random.Random(sample), []
    for _ in range(300):
        with contextlib.suppress(InputError):
            read.append(read_puzzle(damaged(SAMPLES[sample][0], chance)))
    assert 0 < len(read) < 300
    assert all(read_puzzle(write_puzzle(puzzle, "text")) == puzzle for puzzle in set(read))
