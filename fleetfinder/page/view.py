"""What the panel draws. The browser knows no rules: it shows this, and sends back each `Action`.

static/types.d.ts describes the same types for the browser.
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
    picture: bool = False
    """The browser asks for a picture, shrinks it, and adds it in base 64 as the argument `picture`."""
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
    """A line to type in, and its button. What is typed is sent as the argument `text`."""

    label: str
    action: Action
    suggestions: Sequence[str] = ()
    button: str = "OK"


@dataclass(frozen=True)
class Notice:
    """A message with choices, and what it points at on the board. The next edit clears it."""

    title: str
    text: str = ""
    choices: Sequence[Button] = ()
    tone: Literal["plain", "good", "bad", "win"] = "plain"
    outlines: Mapping[str, Squares] = field(default_factory=dict, metadata=NOT_SENT)
    """The squares to draw in each style."""
    lines: Sequence[Line] = field(default=(), metadata=NOT_SENT)
    supposed: Board | None = field(default=None, metadata=NOT_SENT)
    """A board to show in place of the player's, such as the middle of a what-if."""
    beneath: Board | None = field(default=None, metadata=NOT_SENT)
    """The part of `supposed` that is fact."""
    shares: Sequence[Sequence[float]] | None = field(default=None, metadata=NOT_SENT)
    field: Field | None = None

    def styles(self, square: Squares) -> list[str]:
        return [style for style, squares in self.outlines.items() if squares & square]


@dataclass(frozen=True)
class Section:
    """A heading in a drawer, with its buttons."""

    title: str
    buttons: Sequence[Button]
    text: str = ""
    columns: int = 0
    """If not 0, the buttons are the small squares of a grid this wide."""
    stays: bool = False
    """A phone's sheet stays open when one is pressed, as it does for a grid and for a switch."""


@dataclass(frozen=True)
class View:
    game: str
    squares: Sequence[Square]
    top: Sequence[Label]
    side: Sequence[Label]
    names: Sequence[str]
    """Each square's name, for screen readers."""
    headline: str = ""
    detail: str = ""
    on_demand: str = ""
    """Shown in place of `detail` when that is pressed."""
    cycle: Sequence[str] = ()
    """The marks that taps go through. With none, a tap sends `touch`."""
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


def open_drawer(name: str) -> Action:
    return Action("drawer", {"name": name})


def heat(chance: float, low: float = 0, top: float = 1) -> str:
    """The style for a chance, on a scale from the palest green at `low` to the darkest at `top`."""
    return f"heat-{min(int(HEAT_LEVELS * (chance - low) / (top - low)), HEAT_LEVELS - 1) if top > low else 0}"


_STRAIGHT = {"": "single", "e": "left", "w": "right", "s": "top", "n": "bottom", "ew": "across", "ns": "down"}


def hull_shape(grid: Grid, ship: Squares, square: Squares) -> str:
    """How one square of a whole ship is drawn. A bend or a block names the sides that it joins."""
    beside = {"n": square >> grid.stride, "e": square << 1, "s": square << grid.stride, "w": square >> 1}
    joins = "".join(side for side, neighbour in beside.items() if neighbour & ship)
    return _STRAIGHT.get(joins, f"joins-{'-'.join(joins)}-")
