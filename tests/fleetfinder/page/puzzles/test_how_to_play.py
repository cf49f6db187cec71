import pytest

from fleetfinder.page.puzzles.how_to_play import sections
from solitaire.kinds import KINDS


@pytest.mark.parametrize("name", KINDS)
def test_the_rules_come_first_and_every_technique_has_a_board_under_its_grade(name):
    parts, kind = sections(name), KINDS[name]
    assert all(rule in parts[0].text for rule in kind.rules)
    chapters = [part.title[:7] for part in parts[1:] if part.style == "chapter"]
    assert chapters == ["Grade 1", "Grade 2", "Grade 3", "Grade 4"]
    pictured = [part.title.lower() for part in parts if part.picture]
    assert pictured == ["a solved puzzle", *(lesson.technique.lower() for lesson in kind.lessons())]
    assert any(part.style == "folded" and "Suppose" in part.text for part in parts)
