"""Answering each input in turn: ids, errors and the exit status."""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple, NoReturn, TypeAlias

import typer

from fleetfinder.cli.source import Input, inputs
from fleetfinder.reading import Question, parse_file
from gameboard import InputError
from gameboard.errors import quoted
from gameboard.text import decode, parse_json, plain

BAD_INPUT = 2


class Reply(NamedTuple):
    """One answer in both forms. Only the form that was asked for is built."""

    to_json: Callable[[], Mapping[str, Any]]
    show: Callable[[], None] | None
    """Left out where people are to get the JSON too."""
    warnings: tuple[str, ...] = ()
    """What was assumed in reading the input. They follow the answer, on standard error."""


Respond: TypeAlias = Callable[[Question], Reply]


def converse(source: str, respond: Respond, *, as_json: bool, headings: bool = True) -> None:
    """Answer and flush each input before the next is read. Exits with status 2 if any was bad."""
    all_good = True
    with refusing(as_json=as_json):
        for item in inputs(source):
            all_good &= _answer(item, respond, as_json=as_json, headings=headings)
    if not all_good:
        raise typer.Exit(BAD_INPUT)


def emit(answer: Mapping[str, Any]) -> None:
    """Write one line of JSON."""
    print(json.dumps(answer, separators=(",", ":"), allow_nan=False), flush=True)


def refuse(reason: str, *, as_json: bool = False) -> NoReturn:
    """End the command on input that cannot be used."""
    if as_json:
        emit({"status": "error", "reason": reason})
    _complain(reason)
    raise typer.Exit(BAD_INPUT)


@contextmanager
def refusing(*, as_json: bool = False) -> Iterator[None]:
    """End the command on an `InputError`."""
    try:
        yield
    except InputError as error:
        refuse(str(error), as_json=as_json)


def _answer(item: Input, respond: Respond, *, as_json: bool, headings: bool) -> bool:
    echo: dict[str, Any] = {}
    place = f"line {item.line}: " if item.line else ""
    try:
        question = _question(item)
        if isinstance(question, Mapping) and "id" in question:
            echo = {"id": question["id"]}
        reply = respond(question)
        if as_json or not reply.show:
            emit({**echo, **reply.to_json()})
        else:
            if headings and (echo or (item.line or 1) > 1):
                print("\n" * ((item.line or 1) > 1) + plain(f"[{echo.get('id', f'line {item.line}')}]"))
            reply.show()
    except InputError as error:
        if as_json:
            emit({**echo, "status": "error", "reason": str(error)})
        _complain(f"{place}{error}")
        return False
    for warning in reply.warnings:
        _complain(f"{place}warning: {warning}")
    return True


def _question(item: Input) -> Question:
    if item.line is None:
        return parse_file(item.data)
    value = parse_json(decode(item.data))
    if not isinstance(value, Mapping):
        raise InputError(f"Each line must be a JSON object, not {quoted(value)}.")
    return value


def _complain(reason: str) -> None:
    typer.echo(f"fleetfinder: {plain(reason)}", err=True)
