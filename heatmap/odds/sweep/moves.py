"""What the sweep can do at each square, and how it keeps count of the ships used.

A usage is how many ships of each group are used, written as one number with a digit for each group. For
one ship of 3 and two of 2, the strides may be 3 and 1: usage 4 is one of each, and usage 5 is the fleet.
"""

from typing import NamedTuple

import numpy as np

from gameboard.arrays import Flags, Floats, Ints, Words, as_ints, packed
from heatmap.odds.problem import Problem

WATER = -1


class Moves(NamedTuple):
    """Each move starts one of the candidates at a square, or leaves that square water."""

    first: Ints
    """The moves at square s are `first[s]` up to `first[s + 1]`."""
    slot: Ints
    """By move: its candidate, or `WATER`."""
    needs: Words
    """By move: the squares that must be open."""
    closes: Words
    stride: Ints
    """By move: what it adds to the usage."""
    digit: Ints
    """By move: its row of `room`."""
    weight: Floats
    """By move: its candidate's weight, or 1."""
    room: Words
    """By digit: the usages that have room for one more ship. The last row, for no ship, has them all."""


def usage_strides(problem: Problem) -> tuple[Ints, int]:
    """What a ship of each group adds to the usage, and how many usages there are.

    A ship that is tied to a hit needs no digit, since covering that hit places it exactly once. Groups
    with few candidates get the high digits, so that the usages of one skyline lie close together.
    """
    candidates = problem.candidates
    owns_a_hit = (candidates.exceeds[:, :1] == candidates.of_group).all(axis=2).any(axis=0)
    tied = owns_a_hit & (candidates.ships == 1)
    strides, usages = np.zeros(len(tied), np.int64), 1
    for group in np.argsort(np.bitwise_count(candidates.of_group).sum(axis=1), kind="stable")[::-1]:
        if not tied[group]:
            strides[group] = usages
            usages *= candidates.ships.item(group) + 1
    return strides, usages


def moves_for(problem: Problem, strides: Ints, usages: int) -> Moves:
    """The squares are numbered afresh, in the order of the sweep, and a move is made at its first."""
    candidates, slots = problem.candidates, problem.open_slots
    body = problem.table.body[candidates.placement[slots]]
    zone = problem.table.zone[candidates.placement[slots]]
    squares = _squares_in_order(problem, body)
    water = np.eye(len(squares), dtype=np.bool_)[~problem.hits[squares]]
    needs = np.vstack((water, body[:, squares]))
    closes = np.vstack((water, zone[:, squares]))
    made_at = needs.argmax(axis=1)
    order = np.argsort(made_at, kind="stable")
    slot = np.concatenate((np.full(len(water), WATER), slots))[order]
    digit = np.where(slot == WATER, len(strides), candidates.group[slot])
    strides, ships = np.append(strides, 0), np.append(candidates.ships, 0)
    return Moves(
        first=as_ints(np.searchsorted(made_at[order], np.arange(len(squares) + 2))),
        slot=slot,
        needs=packed(needs[order]),
        closes=packed(closes[order]),
        stride=strides[digit],
        digit=digit,
        weight=np.where(slot == WATER, 1.0, problem.weigh(slot[:, None])),
        room=packed(_room(strides[:, None], ships[:, None], usages)),
    )


def _squares_in_order(problem: Problem, bodies: Flags) -> Ints:
    """The squares that some ship could take, along the board's shorter side."""
    grid = problem.grid
    board = np.arange(bodies.shape[1]).reshape(grid.rows, -1)
    squares = (board if grid.columns <= grid.rows else board.T).ravel()
    return squares[bodies[:, squares].any(axis=0)]


def _room(strides: Ints, ships: Ints, usages: int) -> Flags:
    used = np.arange(usages) // np.maximum(strides, 1) % (ships + 1)
    room: Flags = (strides == 0) | (used < ships)
    return room
