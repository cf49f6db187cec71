"""What a reader does with a chain: check each link against the marks that they have seen so far."""

from gameboard import union


def assert_can_be_followed(logic, board, step):
    for assumption, *links in step.by_case:
        seen = assumption.applied(board)
        assert assumption.decided
        assert not assumption.decided & ~board.undecided
        assert not links[-1].decided
        for link in links:
            assert not link.rests_on(seen.filled | seen.empty) & seen.undecided, link.reason
            assert not link.decided & ~seen.undecided
            if link.chain:
                assert_can_be_followed(logic, seen, link)
            else:
                _assert_a_technique_says_so(logic, seen, link)
            seen = link.applied(seen)


def _assert_a_technique_says_so(logic, board, link):
    facts = logic.facts(board)
    if link.decided:
        [technique] = [one for one in logic.ladder if one.name == link.technique]
        found = list(technique.find(facts))
        assert not link.filled & ~union(one.filled for one in found), link.reason
        assert not link.empty & ~union(one.empty for one in found), link.reason
    else:
        faults = list(logic.contradictions(facts)) or [
            step for one in logic.ladder for step in one.find(facts)
        ]
        assert link.reason in [fault.reason for fault in faults]


def links_of(step):
    """Every step in its chain, at any depth."""
    for link in step.chain:
        yield link
        yield from links_of(link)
