"""The techniques in order, easiest first. This one table drives hints, what-ifs and grades."""

from solitaire.nurikabe.techniques import basic, by_shapes, room
from solitaire.reasoning.logic import BASIC, DIRECT, Technique

_BASIC = (
    Technique("complete island", BASIC, basic.complete_island),
    Technique("between islands", BASIC, basic.between_islands),
    Technique("island's exit", BASIC, basic.island_exit),
    Technique("three walls", BASIC, basic.three_walls),
    Technique("wall's exit", BASIC, basic.wall_exit),
    Technique("out of reach", BASIC, basic.out_of_reach),
)
_ROOM = (
    Technique("corner", DIRECT, room.corner),
    Technique("cut off", DIRECT, room.cut_off),
    Technique("wall bottleneck", DIRECT, room.wall_bottleneck),
    Technique("island's room", DIRECT, room.island_room),
    Technique("too big to join", DIRECT, room.too_big_to_join),
    Technique("only route", DIRECT, room.only_route),
)
_SHAPES = (
    Technique("island shapes", DIRECT, by_shapes.island_shapes),
    Technique("no shape covers", DIRECT, by_shapes.no_shape_covers),
    Technique("harmless shapes", DIRECT, by_shapes.harmless_shapes),
)
LADDER = (*_BASIC, *_ROOM, *_SHAPES, Technique("many shapes", DIRECT, by_shapes.many_shapes))

UP_TO_BASIC = len(_BASIC)
UP_TO_ROOM = UP_TO_BASIC + len(_ROOM)
UP_TO_FEW_SHAPES = UP_TO_ROOM + len(_SHAPES)
EVERY_TECHNIQUE = len(LADDER)
