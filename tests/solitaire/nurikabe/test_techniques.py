"""Each technique on a board where it fires, and on a similar one where it must not."""

import pytest

from solitaire.nurikabe.facts.board import NurikabeFacts
from solitaire.nurikabe.lessons import position
from solitaire.nurikabe.techniques.broken import contradiction
from solitaire.nurikabe.techniques.fixed import FixedLogic
from solitaire.nurikabe.techniques.ladder import LADDER

# The technique, a board, that board after all its steps, and a board on which it must find nothing.
CASES = [
    ("complete island", "2._ ___", "2.# ##_", "3._ ___"),
    ("complete island", "1_ __", "1# #_", "?_ __"),
    ("between islands", "2_2 ___", "2#2 ___", "3_. ___"),
    ("between islands", "2__ _?_", "2#_ #?_", "2__2 ____"),
    ("island's exit", "2_ #_", "2. #_", "?_ #_"),
    ("island's exit", ".#_ __5", ".#_ ._5", ".__ __5"),
    ("three walls", "##_ #_3", "##_ #.3", "#_# #_3"),
    ("wall's exit", "#___ 2__#", "##__ 2__#", "2.#_"),
    ("out of reach", "2___", "2_##", "?___"),
    ("out of reach", "3__2___", "3__2_##", "3____3_"),
    ("corner", "2__ ___", "2__ _#_", "3__ ___"),
    ("cut off", "_3_#", ".3_#", "_3__"),
    ("wall bottleneck", "#_# _3_", "### _3_", "#_# _3_ ___"),
    ("island's room", "3__#", "3..#", "_2_"),
    ("island's room", "_3___ ##___", "_3.__ ##___", "__3___ ###___"),
    ("too big to join", "3__.__4", "3_#.__4", "4__.__4"),
    ("only route", "3_. ___", "3.. ___", "3__ _._"),
    ("only route", "#_2 #__", "#.2 #__", "#_3 #__"),
    ("diagonal land", "#4# ___ ___", "#4# #_# ###", "_4# ___ ___"),
    ("diagonal land", "_#___ #1#__ _#5__ _____", "_##__ #1#__ ##5__ _____", "_____ _1#__ _##__ __7__"),
    ("wall's passage", "##..4 1#_#_ ##_2_ 2_##_ _#_.3", "##..4 1###_ ##_2# 2_##_ _#_.3", "#___ _2__ ___#"),
    ("way into a block", "4#_ ___", "4#_ .._", "4__ ___"),
    ("island shapes", "2_ __", "2_ _#", "___ _2_ ___"),
    ("no shape covers", "3__ _._ ___", "3_# _._ #__", "3__ ___ __?"),
    ("harmless shapes", "___ 3_# ##_ 2_#", ".#_ 3.# ##_ 2_#", "___ _2_ ___"),
]


def steps_of(technique, diagram):
    [one] = [one for one in LADDER if one.name == technique]
    return list(one.find(NurikabeFacts(*position(diagram))))


def test_every_technique_has_a_case():
    assert {case[0] for case in CASES} == {one.name for one in LADDER}


@pytest.mark.parametrize(("technique", "before", "after"), [case[:3] for case in CASES])
def test_it_fires(technique, before, after):
    _, board = position(before)
    for step in steps_of(technique, before):
        assert step.technique == technique
        board = step.applied(board)
    assert str(board) == str(position(after)[1])


@pytest.mark.parametrize(("technique", "diagram"), [(case[0], case[3]) for case in CASES])
def test_it_must_not_fire(technique, diagram):
    assert [step.reason for step in steps_of(technique, diagram)] == []


def test_only_the_fixed_techniques_weigh_more_than_a_dozen_shapes():
    puzzle, board = position("___#1 __4_# _____ _____ 5__5_")
    facts = NurikabeFacts(puzzle, board)
    [step] = FixedLogic.ladder[-1].find(facts)
    assert step.applied(board) == position("___#1 __4_# _____ .____ 5__5_")[1]
    assert len(step.shapes) > 12
    assert all(len(step.shapes) <= 12 for one in LADDER for step in one.find(facts))


@pytest.mark.parametrize(
    ("diagram", "reason"),
    [
        ("##1 ##_", "The 2x2 block from R1C1 to R2C2 is all wall, which is not allowed."),
        ("2.?", "The 2 at R1C1 is joined to the ? at R1C3, but an island holds only one clue."),
        ("2..", "The 2 at R1C1 has 3 squares, which is too many."),
        ("#1#", "Land cuts the wall at R1C1 off from the wall at R1C3, but the wall must be one piece."),
        ("3_#", "The 3 at R1C1 can add only R1C2, and 2 squares are too few."),
        ("2__.", "No island can reach the land at R1C4, but all land must be joined to a clue."),
    ],
)
def test_a_broken_rule_is_named(diagram, reason):
    assert contradiction(NurikabeFacts(*position(diagram))).reason == reason


def test_a_step_that_lists_shapes_counts_them_and_can_show_them():
    [step] = steps_of("island shapes", "2_ __")
    assert step.reason == "The 2 at R1C1 has two possible shapes. Each borders R2C2, so that is wall."
    assert set(step.shapes) == {position(shape)[1].empty for shape in ("2. __", "2_ ._")}
