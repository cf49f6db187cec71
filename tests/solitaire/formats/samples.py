"""Two small puzzles in every format, and random puzzles for property tests."""

from urllib.parse import quote

from hypothesis import strategies as st

from solitaire.bimaru.puzzle import Bimaru
from solitaire.formats import read_text
from solitaire.nurikabe.puzzle import Nurikabe

# Neither is square, and no two totals agree by position, so a swapped axis cannot pass.
SHIPS = Bimaru((2, 1), (2, 0, None), (1, 1, 0, 1), ("<???", "??~?", "???o"))
ISLANDS = Nurikabe(((1, 0, 0, 0), (0, 0, 0, -1), (0, 12, 0, 0)))
WHOLE = Bimaru((2, 1), (2, 0, 1), (1, 1, 0, 1), SHIPS.givens)
"""For the formats that cannot hide a total."""
LISTED = Bimaru(
    (4, 3, 3, 2, 2, 2, 1, 1, 1, 1),
    (5, 0, 4, 0, 3, 0, 3, 0, 3, 2),
    (4, 3, 2, 1, 0, 2, 2, 2, 2, 2),
    ("<?????????", "??????~???", *["??????????"] * 7, "??o???????"),
)

SHIP_TEXTS = {
    "own": "fleetfinder bimaru v1\nfleet: 2 1\n   1 1 0 1\n2  < . . .\n0  . . ~ .\n?  . . . o",
    "newspaper": "< . . . 2\n. . ~ . 0\n. . . o ?\n1 1 0 1\nFleet: 1, 2",
    "packed": "fleet [2, 1]\n  1101\n2 <...\n0 ..~.\n? ...o",
    "spreadsheet": "fleet,2,1,,\n,1,1,0,1\n2,<,,,\n0,,,~,\n?,,,,o",
    "listing": "Fleet: 2 1\nRows: 2 0 ?\nColumns: 1 1 0 1\nHINT 0 0 L\nHINT 1 2 W\nHINT 2 3 C",
    "janko": "3 4 1 1 0\n1 1 0 1\n2 0 -\nw - - -\n- - x -\n- - - o",
    "link": "https://puzz.link/p?battleship/4/3/110120g3k0j6/2/11g/21o",
    "boats": "4x3f2,1,1:1,1,0,1,2,0,-,LeWdS",
    "saved boats": "GAME    :5:Boats\nPARAMS  :9:4x3f2,1,1\nDESC    :19:1,1,0,1,2,0,-,LeWdS",
    "pzprv3": "pzprv3\nbattleship\n3\n4\n2\n11g\n21o\n. 1 1 0 1\nc2 3 . . .\n0 . . 0 .\n. . . . 6\n"
    ". # . .\n+ . . .\n. . . .\n0 0",
    "json": '{"fleet": [1, 2], "rows": [2, 0, null],\n "columns": [1, 1, 0, 1],'
    ' "grid": ["<???", "??~?", "???o"]}',
}
WHOLE_TEXTS = {
    "digits": "201\n1101\n1100\n<000\n00.0\n000S",
    "minizinc": "height = 3;\nwidth = 4;\nmaxship = 2;\nship = [1,1];\n"
    "hint = [|\n3, 0, 0, 0 |\n0, 0, 1, 0 |\n0, 0, 0, 2 |];\n"
    "rowsum = [2,0,1]; % ship = [9]\ncolsum = [1,1,0,1];",
    "grand total": "< . . . 2\n. . ~ . 0\n. . . o 1\n1 1 0 1 3\nFleet: 1, 2",
}
ISLAND_TEXTS = {
    "own": "fleetfinder nurikabe v1\n3 4\n 1  .  .  .\n .  .  .  ?\n . 12  .  .",
    "dots": "1 . . .\n. . . ?\n. 12 . .",
    "janko": "3 4\n1 - - -\n- - - ?\n- 12 - -",
    "zeros": "3 4\n1 0 0 0\n0 0 0 -1\n0 12 0 0",
    "csv": "1,,,\n,,,?\n,12,,",
    "packed": "1...\n...?\n.12..",
    "pzprv3": "pzprv3\nnurikabe\n3\n4\n1 # . .\n# + . -\n. 12 . .",
    "pencilbox": "3\n4\n1 # . .\n# + . ?\n. 12 . .",
    "link": "https://puzz.link/p?nurikabe/4/3/1l.gch",
    "json": '{"kind": "nurikabe",\n "clues": [[1, 0, 0, 0], [0, 0, 0, -1], [0, 12, 0, 0]]}',
}
LISTED_TEXT = (
    "ROW\t5\t0\t4\t0\t3\t0\t3\t0\t3\t2\nCOLUMN\t4\t3\t2\t1\t0\t2\t2\t2\t2\t2\n3\n"
    "HINT\t0\t0\tL\nHINT\t1\t6\tW\nHINT\t9\t2\tC"
)
SAMPLES = {
    **{f"ships, {name}": (text, SHIPS) for name, text in SHIP_TEXTS.items()},
    **{f"islands, {name}": (text, ISLANDS) for name, text in ISLAND_TEXTS.items()},
    **{f"ships, {name}": (text, WHOLE) for name, text in WHOLE_TEXTS.items()},
    "ships, hints": (LISTED_TEXT, LISTED),
}

WRAPPINGS = {
    form: form.replace("{}", "{0}").format
    for form in (
        *("[url]{}[/url]", "[URL={}]Try this[/URL]", '[url="{}"]this[/url]', "[b][url]{}[/url][/b]"),
        *("**{}**", "*{}*!", "_{}_", "__{}__.", "~~{}~~", "||{}||", "`{}`", "> {}"),
        *("({})", "[{}]", "<{}>", "<{}|this one>", "\u00ab{}\u00bb", "\u300c{}\u300d\u3002"),
        *("[here]({})", "[{}]({})", '<a href="{}">{}</a>', 'See "{}", and go.', "My puzzle:\n\n{}"),
        *("{}.", "{}...", "{}!", "Tried {}?", "{}, anyone?", "{}\U0001f642"),
        *("{}&s=09", "{}&amp;utm_source=x", "{}?utm_source=x&utm_medium=y", "{}&embed=true#top"),
    )
} | {
    "redirected": lambda link: f"https://example.org/l.php?u={quote(link, safe='')}&h=AT0",
    "escaped": lambda link: link.replace("_", "\\_").replace(".", "\\."),
    "abridged": lambda link: f"[{link[:-3]}\u2026]({link})",
}
"""How forums, chats and mail hand a link on."""

SCRAPS = [
    *'\n\n ,;\t./-?#:0019{}[]"\\%&=xzWé²\ud800',
    "99999999999",
    "fleet: ",
    "HINT ",
    "pzprv3\n",
    "null",
    "%2F",
]


def read_puzzle(text):
    return read_text(text).puzzle


def damaged(text, chance):
    """A few characters dropped, added, repeated or taken from another sample."""
    for _ in range(chance.randint(1, 3)):
        start = chance.randrange(len(text) + 1)
        end = start + chance.choice([0, 1, 1, 2, 8, 99])
        other = chance.choice(list(SAMPLES.values()))[0]
        patch = chance.choice(["", chance.choice(SCRAPS), text[start:end] * 2, other[start:end]])
        text = text[:start] + patch + text[end:]
    return text


@st.composite
def ship_puzzles(draw, smallest=1):
    """Well formed, and hardly ever solvable."""
    rows, columns = draw(st.integers(smallest, 30)), draw(st.integers(smallest, 30))
    random = draw(st.randoms(use_true_random=True))
    blanks = draw(st.sampled_from([0, 8, 400]))
    totals = [random.choice([None, 0, 1, random.randint(0, 30)]) for _ in range(rows + columns)]
    givens = ["".join(random.choices("~#o<>^v+" + "?" * blanks, k=columns)) for _ in range(rows)]
    fleet = draw(st.lists(st.integers(1, 9), min_size=1, max_size=60) | st.just([3, 2, 2, 1, 1, 1]))
    return Bimaru(fleet, totals[:rows], totals[rows:], givens)


@st.composite
def island_puzzles(draw, largest=64, clues=(-1, 1, 2, 9, 15, 16, 255, 256, 4095, 4096)):
    """Clues lie on squares of one colour of a chessboard, so none touch. The last corner always has one."""
    rows, columns = draw(st.integers(2, largest)), draw(st.integers(2, largest))
    random, share = draw(st.randoms(use_true_random=True)), draw(st.sampled_from([0, 0.05, 0.5]))
    last = rows + columns - 2

    def clue(row, column):
        is_clue = row + column == last or ((row + column + last) % 2 == 0 and random.random() < share)
        return random.choice(clues) if is_clue else 0

    return Nurikabe([[clue(row, column) for column in range(columns)] for row in range(rows)])
