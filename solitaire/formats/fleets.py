"""A fleet as other tools write it: how many ships there are of each length."""

from collections.abc import Sequence

from gameboard import Fleet, InputError, limits


def fleet_of(counts: Sequence[int]) -> Fleet:
    """The fleet with `counts[0]` ships of length 1, `counts[1]` of length 2, and so on."""
    if sum(counts) > limits.BIMARU_SHIPS:
        raise InputError(f"A fleet must have 1 to {limits.BIMARU_SHIPS} ships, not {sum(counts)}.")
    return tuple(length for length in range(len(counts), 0, -1) for _ in range(counts[length - 1]))


def counts_of(fleet: Fleet) -> list[int]:
    return [fleet.count(length) for length in range(1, max(fleet) + 1)]


def triangular_fleet(longest: int) -> Fleet:
    """One ship of this length, two of the next, and so on. From 4 it is the newspaper fleet."""
    return fleet_of(range(longest, 0, -1))
