"""A date or a seed gives the puzzle that it gave in version 1.0. Never change a digest to pass."""

import datetime
import hashlib
import json

import pytest

from solitaire.bimaru.generator import daily, generate

WEEK = ["f06f638adb", "31181871ed", "93e70717ee", "f5f05c084e", "3e6c4d593c", "4e78f04b18", "50fb1bbf17"]
SEED_ONE = {"easy": "ed05ef2e52", "medium": "3dedce5939", "hard": "4ebd33b01d", "expert": "a6bdb67a0e"}


def digest(made):
    return hashlib.sha1(json.dumps(made.puzzle.to_json()).encode()).hexdigest()[:10]


def test_the_dailies_of_a_week():
    monday = datetime.date(2026, 12, 28)
    assert [digest(daily(monday + datetime.timedelta(day))) for day in range(7)] == WEEK


@pytest.mark.parametrize("level", SEED_ONE)
def test_a_seed_of_each_level(level):
    assert digest(next(generate(level=level, seed=1, seconds=600))) == SEED_ONE[level]
