"""What the panel draws. The browser knows no rules: it shows this, and sends back each `Action`.

static/types.d.ts describes the same types for the browser, and a test holds the two together.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from fleetfinder.page.values import NOT_SENT
from gameboard import Board, Cell, Grid, Line, Squares

HEAT_LEVELS = 8


@dataclass(frozen=True)
class Action:
    """What a button or a key sends: the name of a page's function, and the arguments to call it with."""

    do: str
    args: Mapping[str, object] = field(default_factory=dict)
    cell: Cell | None = None
    """The argument `cell`. Without one, the browser sends the square that it shows selected."""
    paints: str | None = None
    """A mark to show on that square at once, before the answer arrives."""
    once: bool = False
    """It rests on what is on show, so the browser drops it while an earlier press is unanswered."""
    upload: Literal["", "picture", "file"] = ""
    """The browser asks for one, and adds it in base 64 as the argument of that name. A picture is shrunk."""
    wait: str = ""
    """What to say beside a progress bar if the answer is slow."""


@dataclass(frozen=True)
class Button:
    label: str
    action: Action | None
    """None disables it."""
    style: str = ""
    note: str = ""
    """Smaller words with the label, such as the square that it will mark."""
    mark: str = ""
    """A mark or a ship's piece to draw on it."""
    say: str = ""
    """Its spoken name, if the label is not enough."""
    pressed: bool | None = None
    points_at: Sequence[Cell] = ()
    """Squares to outline while it has the pointer or the focus."""


@dataclass(frozen=True)
class Square:
    mark: str = ""
    say: str = ""
    """Spoken after its name: `21 percent, best shot`."""
    text: str = ""
    shape: str = ""
    style: str = ""
    locked: bool = False
    """A tap sends `touch`, and changes no mark."""


@dataclass(frozen=True)
class Label:
    """A heading beside a row or above a column. With an action, it is a button."""

    text: str
    style: str = ""
    say: str = ""
    action: Action | None = None


@dataclass(frozen=True)
class Hull:
    length: int
    done: bool
    say: str
    action: Action | None = None
    rows: Sequence[str] = ()
    """A ship that is not straight, drawn in `#` and `.`."""


@dataclass(frozen=True)
class ShipGroup:
    label: str
    hulls: Sequence[Hull]


@dataclass(frozen=True)
class Menu:
    """A list to choose from. The choice is sent as the argument `option`."""

    say: str
    do: str
    options: Sequence[str]
    chosen: str


@dataclass(frozen=True)
class Field:
    """One of the browser's own controls. Its value is always text: a switch has "on" or nothing."""

    name: str
    label: str
    kind: Literal["text", "lines", "number", "date", "choice", "switch", "crop"] = "text"
    value: str = ""
    """Of a crop: its left, top, right and bottom edges in percent, parted by spaces."""
    options: Sequence[str] = ()
    """What there is to choose from or, for text, what is suggested."""
    example: str = ""
    """Shown while it is empty."""
    hint: str = ""
    half: bool = False
    """It shares its line with the next."""
    photo: str = ""
    """A `data:` address of the picture that a crop is of."""


@dataclass(frozen=True)
class Form:
    """Its action gets the fields' values as `answers`. The browser keeps a draft until they are accepted."""

    action: Action
    fields: Sequence[Field]
    button: str = ""
    """With none, each change is sent at once."""
    keeps_draft: bool = False
    """The draft stays even then, since the next request is likely to be much the same."""


@dataclass(frozen=True)
class Notice:
    """A message with choices, and what it points at on the board. The next edit clears it."""

    title: str
    text: str = ""
    choices: Sequence[Button] = ()
    tone: Literal["plain", "good", "bad", "win", "speech"] = "plain"
    outlines: Mapping[str, Squares] = field(default_factory=dict, metadata=NOT_SENT)
    """The squares to draw in each style."""
    lines: Sequence[Line] = field(default=(), metadata=NOT_SENT)
    supposed: Board | None = field(default=None, metadata=NOT_SENT)
    """A board to show in place of the player's, such as the middle of a what-if."""
    beneath: Board | None = field(default=None, metadata=NOT_SENT)
    """The part of `supposed` that is fact."""
    shares: Sequence[Sequence[float]] | None = field(default=None, metadata=NOT_SENT)
    form: Form | None = None
    conclusion: str = ""
    """The end of `text`, which stays in view if the rest must scroll."""
    keeps_fleet: bool = False
    """Whether it speaks of the fleet, which a crowded screen then keeps."""
    counted_on: Board | None = field(default=None, metadata=NOT_SENT)
    """The board whose missing ships it counts, if that is not the one on show."""

    def styles(self, square: Squares) -> list[str]:
        return [style for style, squares in self.outlines.items() if squares & square]


@dataclass(frozen=True)
class Balance:
    """A slim bar that shows who is ahead."""

    label: str
    share: float | None = None
    """The player's part of it, from 0 to 1, once that is known."""
    note: str = ""
    action: Action | None = None


@dataclass(frozen=True)
class View:
    game: str
    squares: Sequence[Square]
    top: Sequence[Label]
    side: Sequence[Label]
    names: Sequence[str]
    """Each square's name, for screen readers."""
    viewing: str = ""
    """What the board shows, if that is not the player's own as it stands. Taps then mark nothing."""
    picking: bool = False
    """Such a view asks for squares: a tap adds one to its argument `picked`, or takes it out again."""
    headline: str = ""
    detail: str = ""
    on_demand: str = ""
    """Shown in place of `detail` when that is pressed."""
    cycle: Sequence[str] = ()
    """The marks that taps go through. With none, a tap sends `touch`."""
    tap: Action | None = None
    """What a tap sends with its square, in place of `touch`. It works in a view too."""
    right_click: str = ""
    """The mark that a right click or a long press makes."""
    drags: bool = False
    selected: Cell | None = None
    menu: Menu | None = None
    tools: Sequence[Button] = ()
    buttons: Sequence[Button] = ()
    keypad: Sequence[Button] = ()
    notice: Notice | None = None
    fleet: Sequence[ShipGroup] = ()
    drawers: Sequence[Button] = ()
    starters: Sequence[Button] = ()
    """The ways to start another entry. They stand above the list of saved ones."""
    keys: Mapping[str, Action | None] = field(default_factory=dict)
    paste: Action | None = None
    """What to send, with the argument `picture`, when a picture is pasted or dropped on the page."""
    photo: str = ""
    """A `data:` address of a picture to compare the board with: the grid, and one square's margin."""
    pending: bool = False
    """A better answer is on its way, so the browser should ask again."""
    board: str = ""
    """Which of two boards this is. Each event names it, so that it acts on the board that it was made on."""
    other: "View | None" = None
    """The second board, captioned by its `headline` and `detail`. It is small unless both fit."""
    stands_left: bool = False
    """Where both boards are shown in full, this one is on the left."""
    balance: Balance | None = None
    subject: object = field(default=None, metadata=NOT_SENT)
    """The puzzle that it shows, which in a lesson is not the player's."""


@dataclass(frozen=True)
class Row:
    cells: Sequence[str]
    action: Action | None = None
    current: bool = False
    """It is the one that the board shows."""


@dataclass(frozen=True)
class Table:
    headings: Sequence[str]
    rows: Sequence[Row]


@dataclass(frozen=True)
class Progress:
    label: str
    share: float | None = None
    """How much is done, from 0 to 1, if that is known."""


@dataclass(frozen=True)
class Section:
    """A part of a drawer, or of a page to read. What it has is drawn in the order of these fields."""

    title: str = ""
    text: str = ""
    picture: View | None = None
    """A board to look at."""
    quote: str = ""
    """Text to copy."""
    form: Form | None = None
    progress: Progress | None = None
    """Work that is under way. The browser asks again until it is gone."""
    buttons: Sequence[Button] = ()
    chart: Mapping[str, object] | None = None
    """A Plotly figure's `data` and `layout`. The panel adds the colours of its theme.

    A trace's `customdata` may hold an `Action` for each point, which a tap near that point sends.
    """
    table: Table | None = None
    style: Literal["", "chapter", "folded", "alarm"] = ""
    """A chapter has a larger title. A folded section shows only its title, until that is pressed."""
    columns: int = 0
    """If not 0, the buttons are the small squares of a grid this wide."""
    stays: bool = False
    """A phone's sheet stays open when one is pressed, as it does for a grid and for a switch."""


@dataclass(frozen=True)
class OpenDrawer:
    title: str
    sections: Sequence[Section]
    parent: str = ""


@dataclass(frozen=True)
class Download:
    """A file for the browser to save."""

    id: str
    """A reply may be repeated, and the browser saves each download once."""
    name: str
    type: str
    data: str
    """In base 64."""


@dataclass(frozen=True)
class Refusal:
    """Why a form's answers were not accepted."""

    seq: int
    """The number of the event that carried them."""
    text: str
    field: str = ""


@dataclass(frozen=True)
class Cursor:
    """Where the player is looking: one of a page's `views` by its name, and its arguments."""

    view: str
    args: Mapping[str, object] = field(default_factory=dict)


def open_drawer(name: str) -> Action:
    return Action("drawer", {"name": name})


def drawer_links(*names: str) -> list[Button]:
    return [Button(name, open_drawer(name)) for name in names]


def look_at(view: str, **args: object) -> Action:
    """Show one of the page's `views` on the board. That changes nothing."""
    return Action("look", {"view": view, "args": args})


def heat(chance: float, low: float = 0, top: float = 1) -> str:
    """The style for a chance, on a scale from the faintest green at `low` to the strongest at `top`."""
    return f"heat-{min(int(HEAT_LEVELS * (chance - low) / (top - low)), HEAT_LEVELS - 1) if top > low else 0}"


_STRAIGHT = {"": "single", "e": "left", "w": "right", "s": "top", "n": "bottom", "ew": "across", "ns": "down"}


def hull_shape(grid: Grid, ship: Squares, square: Squares) -> str:
    """How one square of a whole ship is drawn. A bend or a block names the sides that it joins."""
    beside = {"n": square >> grid.stride, "e": square << 1, "s": square << grid.stride, "w": square >> 1}
    joins = "".join(side for side, neighbour in beside.items() if neighbour & ship)
    return _STRAIGHT.get(joins, f"joins-{'-'.join(joins)}-")
