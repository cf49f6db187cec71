"""What a reader does with a chain: check each link against the marks that they have seen so far."""

import re

from gameboard import union
from solitaire.reasoning.telling import spelled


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
            elif earlier := _referred_to(step, link):
                for again in earlier:
                    _assert_a_technique_says_so(logic, seen, again)
                    seen = again.applied(seen)
            else:
                _assert_a_technique_says_so(logic, seen, link)
            seen = link.applied(seen)


def _referred_to(step, link):
    """The steps of an earlier case that this link says follow here too."""
    if not (found := re.match(r"The last (\w+) steps of case (\d+)", link.reason)):
        return []
    case = step.by_case[int(found[2]) - 1]
    return next(case[-count:] for count in range(1, len(case)) if spelled(count) == found[1])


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
