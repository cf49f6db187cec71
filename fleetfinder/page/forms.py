"""Reading what a player filled in. An error names its field, and the panel shows it there."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import TypeVar

from fleetfinder.page.view import Field
from gameboard import Fleet, Grid, InputError
from gameboard.errors import quoted, whole_number

Value = TypeVar("Value")


class FieldError(InputError):
    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field = field


@contextmanager
def blaming(field: str) -> Iterator[None]:
    """An `InputError` from within is shown beside this field."""
    try:
        yield
    except InputError as error:
        raise FieldError(field, str(error)) from None


class Answers(dict[str, str]):
    """The text of each of a form's fields, by its name."""

    def text(self, field: str) -> str:
        return self.get(field, "").strip()

    def is_on(self, field: str) -> bool:
        return bool(self.text(field))

    def read(self, field: str, reader: Callable[[str], Value]) -> Value:
        with blaming(field):
            return reader(self.text(field))

    def number(self, field: str, what: str, low: int, high: int) -> int:
        if not (text := self.text(field)):
            raise FieldError(field, f"{what}: give a whole number from {low} to {high}.")
        with blaming(field):
            return whole_number(int(text) if re.fullmatch(r"\d{1,9}", text) else text, what, low, high)

    def choice(self, field: str, options: Mapping[str, Value]) -> Value:
        """What the chosen words stand for."""
        if self.text(field) not in options:
            raise FieldError(field, f"{quoted(self.text(field))} is not one of the choices.")
        return options[self.text(field)]

    def size(self, largest: int) -> Grid:
        """From the `size_fields`."""
        return Grid(self.number("rows", "Rows", 1, largest), self.number("columns", "Columns", 1, largest))


def choice(name: str, label: str, options: Mapping[str, Value], chosen: Value, hint: str = "") -> Field:
    """A field for `Answers.choice`. `options` has what the words of each choice stand for."""
    words = next(words for words, value in options.items() if value == chosen)
    return Field(name, label, "choice", words, list(options), hint=hint)


def switch(name: str, label: str, is_on: bool, hint: str = "") -> Field:
    return Field(name, label, "switch", "on" if is_on else "", hint=hint)


def size_fields(grid: Grid | None, example: str = "") -> list[Field]:
    rows, columns = (str(grid.rows), str(grid.columns)) if grid else ("", "")
    return [
        Field("rows", "Rows", "number", rows, example=example, half=True),
        Field("columns", "Columns", "number", columns, example=example, half=True),
    ]


def lengths_field(fleet: Fleet) -> Field:
    return Field("lengths", "Ship lengths", value=", ".join(map(str, fleet)), example="4, 3, 3, 2")
