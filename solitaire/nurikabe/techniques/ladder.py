"""The techniques in order, easiest first. This one table drives hints, what-ifs and grades."""

from solitaire.nurikabe.techniques import basic, by_shapes, links, passage, room, sentences
from solitaire.reasoning.logic import BASIC, DIRECT, Technique

BASICS = (
    Technique("complete island", BASIC, basic.complete_island, sentences.complete_islands),
    Technique("between islands", BASIC, basic.between_islands, sentences.all_between_islands),
    Technique("island's exit", BASIC, basic.island_exit, sentences.all_island_exits),
    Technique("three walls", BASIC, basic.three_walls, sentences.all_three_walls),
    Technique("wall's exit", BASIC, basic.wall_exit, sentences.all_wall_exits),
    Technique("out of reach", BASIC, basic.out_of_reach, sentences.all_out_of_reach),
)
ROOM = (
    Technique("corner", DIRECT, room.corner),
    Technique("cut off", DIRECT, room.cut_off, sentences.all_cut_off),
    Technique("wall bottleneck", DIRECT, room.wall_bottleneck),
    Technique("island's room", DIRECT, room.island_room),
    Technique("too big to join", DIRECT, room.too_big_to_join),
    Technique("only route", DIRECT, room.only_route),
)
_LINKS = (Technique("diagonal land", DIRECT, links.diagonal_land),)
_SHAPES = (
    Technique("island shapes", DIRECT, by_shapes.island_shapes),
    Technique("no shape covers", DIRECT, by_shapes.no_shape_covers),
    Technique("harmless shapes", DIRECT, by_shapes.harmless_shapes),
)
LADDER = (
    *BASICS,
    *ROOM,
    *_LINKS,
    *_SHAPES,
    Technique("wall's passage", DIRECT, passage.wall_passage),
    Technique("way into a block", DIRECT, room.way_into_a_block, in_chains=False),
)

UP_TO_BASIC = len(BASICS)
UP_TO_ROOM = UP_TO_BASIC + len(ROOM) + len(_LINKS)
UP_TO_FEW_SHAPES = UP_TO_ROOM + len(_SHAPES)
UP_TO_PASSAGE = UP_TO_FEW_SHAPES + 1
