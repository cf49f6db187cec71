"""How to play: a first puzzle, and each technique on a small board of our own."""

from gameboard import Board, Fleet
from solitaire.bimaru.puzzle import Bimaru
from solitaire.reasoning.lesson import Lesson

EXAMPLE = Bimaru(
    fleet=(4, 3, 3, 2, 2, 1, 1, 1),
    rows=(3, 2, 1, 3, 4, 1, 1, 2),
    columns=(2, 2, 1, 5, 0, 4, 1, 2),
    givens=("?<??????", "???????o", "????????", "???^????", "????????", "???+????", "????????", "o???????"),
)


def _position(fleet: Fleet, rows: str, columns: str, squares: str) -> tuple[Bimaru, Board]:
    """A total is a digit, or `-` if hidden. A square is a given, or the player's `#` or `.`, or `?`."""
    down, across = (tuple(None if sign == "-" else int(sign) for sign in side) for side in (rows, columns))
    givens = squares.translate(str.maketrans("#.", "??")).split()
    marks = squares.translate(str.maketrans("o<>^v+", "######")).split()
    return Bimaru(fleet, down, across, tuple(givens)), Board.from_rows(marks)


LESSONS = (
    Lesson(
        "zero line",
        "A row or column with a total of 0 is all water.",
        *_position((3, 2, 1, 1), "20401", "12301", "????? ????? ????? ????? ?????"),
    ),
    Lesson(
        "given piece",
        "A single has water all round it. An end shows which way its ship goes on.",
        *_position((3, 2, 1, 1), "03112", "21121", "..... ????? ????? ???o? ?????"),
    ),
    Lesson(
        "full line",
        "Once a line has as many ship squares as its total, the rest of it is water.",
        *_position((4, 3, 2, 2, 1), "411141", "212115", "?????? ?????? ?????? ?????? ?????? ?????#"),
    ),
    Lesson(
        "finished ship",
        "A ship that cannot get any longer is finished, and has water all round it.",
        *_position((4, 3, 2, 2, 1), "232203", "311412", "???#?? ???#?? ???#?? ???#?? ...... ???.??"),
    ),
    Lesson(
        "flanks",
        "Two ship squares side by side fix the direction of a ship, so both its sides are water.",
        *_position((3, 2, 1, 1), "13111", "31111", "^.... #.??? ????? ????? ?????"),
    ),
    Lesson(
        "corners",
        "Whichever way a ship runs, the squares diagonally next to any part of it are water.",
        *_position((3, 2, 1, 1), "13102", "21211", "???.? ???+? ???.? ..... ???.?"),
    ),
    Lesson(
        "middle piece",
        "A middle piece has ship on two opposite sides. If one way is shut, it takes the other.",
        *_position((3, 2, 1, 1), "11203", "12121", "????? ????? ????? ..... ???+?"),
    ),
    Lesson(
        "forced line",
        "A line with just as many open squares as it still needs must use them all.",
        *_position((3, 2, 1, 1), "11302", "10114", "?.??? ?.??? ?.??? ..... ?.???"),
    ),
    Lesson(
        "fleet complete",
        "Once every ship is placed, the rest is water, even where the totals are hidden.",
        *_position((3, 2, 1, 1), "1--04", "22-0-", "#.... ....? .#>.? ..... ###.#"),
    ),
    Lesson(
        "hidden total",
        "Hidden rows hold what the other rows leave of the fleet, and the same goes for columns.",
        *_position((3, 2, 1, 1), "30121", "2131-", "????? ..... ????? ????? ?????"),
    ),
    Lesson(
        "must grow",
        "If no ship of its length is missing, a piece is part of something longer.",
        *_position((3, 3, 2, 2, 1), "403112", "221114", "?????# ...... ?????? ?????? ..???? o.????"),
    ),
    Lesson(
        "cannot grow",
        "A gap is water if filling it would make a ship longer than any that is missing.",
        *_position((4, 3, 2, 2, 1), "232212", "505002", "?.?..? #.#..# +.?..? #.?..? ?.?..? #.?..?"),
    ),
    Lesson(
        "run too long",
        "A line with one square to spare must use it to break up a run that would be too long.",
        *_position((3, 2, 1, 1), "21121", "10411", "?.??? ?.??? ?.??? ?.??? ?.???"),
    ),
    Lesson(
        "only berth",
        "Look for the longest missing ship. With just one place left for it, it lies there.",
        *_position((3, 2, 1, 1), "20221", "20401", "?.#.? ..... ?.#.? ?.#.? ..#.."),
    ),
    Lesson(
        "starved line",
        "A square is water if its corners would take more than the next line can spare.",
        *_position((3, 2, 1, 1), "21130", "31111", "????? ????? ????? ????? ....."),
    ),
    Lesson(
        "ways to finish",
        "List the missing ships that a piece could become. What they all agree on is true.",
        *_position((3, 3, 2, 2, 1), "303104", "123131", "??#?#. ...... ??#??. ?...?. ...... .##.<#"),
    ),
    Lesson(
        "no ship fits",
        "A square that no missing ship can cover is water.",
        *_position((4, 3, 2, 2, 1), "223113", "403122", "?.??.o ?.??.. ?.???? ?.???? ?.???? ?.????"),
    ),
    Lesson(
        "common squares",
        "What every place for a missing ship covers is ship. What every one touches is water.",
        *_position((3, 2, 1, 1), "30121", "02212", ".???? ..... .???? .???? .????"),
    ),
    Lesson(
        "too few berths",
        "Equal ships need a place each, so no square may spoil more places than can be spared.",
        *_position((3, 3, 2, 2, 1), "312041", "222212", "????.? ????.? ????.? ...... ????#> ???..."),
    ),
    Lesson(
        "one in each",
        "If some ships have one area each to lie in, and no area has room for two, every area is used.",
        *_position((3, 3, 2, 2, 1), "412031", "212312", "#.???? v..... ..???? ...... .????? .?????"),
    ),
    Lesson(
        "line fillings",
        "List the ways to meet one total, strike out those that fail, and compare the rest.",
        *_position((3, 2, 1, 1), "11122", "01303", ".??.? .??.? .??.? .??.? .??.?"),
    ),
    Lesson(
        "ships together",
        "List the ways to place several missing ships at once. What they all agree on is true.",
        *_position((3, 2, 2, 1, 1, 1), "212212", "204013", "?.?..o ?.?... ?...?# ?.#..? ..+... ?.#.??"),
    ),
    Lesson(
        "claimed line",
        "A square is water if a missing ship, wherever it lies, touches it or completes its line.",
        *_position((3, 2, 2, 1, 1, 1), "310303", "123031", "??#.?. ..?.?. ...... ?##.?. ...... ???.#>"),
    ),
    Lesson(
        "no room beside",
        "A ship needs water all round it, so it cannot lie beside a line with too few squares to spare.",
        *_position((3, 2, 2, 1, 1, 1), "311212", "120232", ".?.??? ??.... .?.??? ??.??? ??..?. ??.???"),
    ),
    Lesson(
        "two lines",
        "In neighbouring lines, two squares that meet at a corner hold one ship square at most. "
        "If that leaves just enough room for both totals, the other squares are ship.",
        *_position(
            (3, 3, 2, 2, 1, 1, 1),
            "0421222",
            "2313013",
            "....... ????.?? ??.?.?? ????.?? ????.?? ????.?? ????.??",
        ),
    ),
    Lesson(
        "spoken for",
        "If some lines need all the missing singles, none lies anywhere else. That holds for any length.",
        *_position(
            (3, 2, 2, 2, 1, 1),
            "1121303",
            "2003321",
            "?..???? ?.....? ?..???? #...... ?..???? ....... ?..????",
        ),
    ),
    Lesson(
        "cases",
        "List the places for a ship, or the ways to fill a line, and try them in turn. "
        "What the ones that break no rule agree on is true.",
        *_position(
            (3, 3, 2, 2, 1, 1, 1),
            "0403222",
            "2312140",
            "....... ?##??#. ....... ??.???. ??.?.?. ??.?.?. ??.???.",
        ),
    ),
    Lesson(
        "what-if",
        "Suppose a square is ship, or water, and follow the moves. If a rule breaks, it is the other.",
        *_position((3, 2, 2, 1, 1, 1), "122122", "203221", "?.???? ?.???? ?.?.?? ?.?.?? ?.???? ?.????"),
    ),
    Lesson(
        "nested what-if",
        "When a supposition stalls, a second one inside it may carry it on to a broken rule.",
        *_position(
            (4, 3, 3, 2, 2, 1, 1, 1),
            "21231314",
            "42214112",
            "??????.? ??????.? ??????.? ??????.? ???.?..? ??????.? ?????... ??????#>",
        ),
    ),
)
