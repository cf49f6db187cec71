import pytest

from fleetfinder.page.puzzles.how_to_play import sections
from solitaire.kinds import KINDS


@pytest.mark.parametrize("name", KINDS)
def test_the_rules_come_first_and_the_techniques_are_left_to_the_drills(name):
    parts, kind = sections(name), KINDS[name]
    assert all(rule in parts[0].text for rule in kind.rules)
    assert [part.title for part in parts if part.picture] == ["A solved puzzle"]
    assert all(family.name in parts[-1].text for family in kind.families)
