"""What the panel draws. The browser knows no rules: it shows this, and sends back each `Action` by name."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, is_dataclass
from typing import Literal, NamedTuple

from gameboard import Board, Cell, Grid, Line, Squares

HEAT_LEVELS = 8


@dataclass(frozen=True)
class Action:
    """What a button or a key sends. The browser adds the selected square."""

    do: str
    value: str | int | None = None
    paints: str | None = None
    """A mark to show on the selected square at once, before the answer arrives."""
    then_follow: bool = False
    """Afterwards the selection goes to whichever square the answer advises."""
    wait: str = ""
    """What to say beside a progress bar if the answer is slow."""


@dataclass(frozen=True)
class Button:
    label: str
    action: Action
    style: str = ""
    mark: str = ""
    """A mark or a ship's piece to draw on it."""
    say: str = ""
    """Its spoken name, if the label is not enough."""
    pressed: bool | None = None
    points_at: Sequence[int] = ()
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


@dataclass(frozen=True)
class ShipGroup:
    label: str
    hulls: Sequence[Hull]


@dataclass(frozen=True)
class Menu:
    say: str
    do: str
    options: Sequence[str]
    chosen: str


@dataclass(frozen=True)
class Notice:
    """A message with choices, and what it points at on the board. The next edit clears it."""

    title: str
    text: str = ""
    choices: Sequence[Button] = ()
    tone: Literal["plain", "good", "bad", "win"] = "plain"
    outlines: Mapping[str, Squares] = field(default_factory=dict, metadata={"sent": False})
    """The squares to draw in each style."""
    lines: Sequence[Line] = field(default=(), metadata={"sent": False})
    supposed: Board | None = field(default=None, metadata={"sent": False})
    """A board to show in place of the player's, such as the middle of a what-if."""
    beneath: Board | None = field(default=None, metadata={"sent": False})
    """The part of `supposed` that is fact."""
    shares: Sequence[Sequence[float]] | None = field(default=None, metadata={"sent": False})

    def styles(self, square: Squares) -> list[str]:
        return [style for style, squares in self.outlines.items() if squares & square]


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
    drags: bool = False
    selected: int | None = None
    following: bool = False
    """The selection is the advice, and moves with it."""
    title: str = ""
    menu: Menu | None = None
    tools: Sequence[Button] = ()
    buttons: Sequence[Button] = ()
    keypad: Sequence[Button] = ()
    notice: Notice | None = None
    fleet: Sequence[ShipGroup] = ()
    drawers: Sequence[Button] = ()
    extras: Sequence[Button] = ()
    keys: Mapping[str, Action] = field(default_factory=dict)
    pending: bool = False
    """A better answer is on its way, so the browser should ask again."""
    recalls: int = 0
    """Each time this changes, the page scrolls back to the board."""
    reveals: int = 0
    """Each time this changes, the page scrolls to the open drawer."""


class Event(NamedTuple):
    """An action that came back from the browser, checked against the board."""

    do: str
    cell: Cell | None = None
    value: str | int | None = None


def index_of(grid: Grid, cell: Cell) -> int:
    return cell.row * grid.columns + cell.column


def heat(chance: float, low: float = 0, top: float = 1) -> str:
    """The style for a chance, on a scale from the palest green at `low` to the darkest at `top`."""
    return f"heat-{min(int(HEAT_LEVELS * (chance - low) / (top - low)), HEAT_LEVELS - 1) if top > low else 0}"


def hull_shape(ship: Squares, square: Squares) -> str:
    """How one square of a whole ship is drawn."""
    if ship == square:
        return "single"
    across = bool(ship & ship << 1)
    if square == ship & -ship:
        return "left" if across else "top"
    if square.bit_length() == ship.bit_length():
        return "right" if across else "bottom"
    return "across" if across else "down"


def as_json(part: object) -> object:
    """A view as plain data, without the fields that hold their defaults."""
    if isinstance(part, str | int) or part is None:
        return part
    if is_dataclass(part):
        sent = ((each, getattr(part, each.name)) for each in fields(part) if each.metadata.get("sent", True))
        return {each.name: as_json(value) for each, value in sent if value != each.default}
    if isinstance(part, Mapping):
        return {key: as_json(value) for key, value in part.items()}
    assert isinstance(part, Sequence)
    return [as_json(value) for value in part]
