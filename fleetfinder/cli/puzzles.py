"""The commands for a given puzzle: `solve`, `explain` and `convert`."""

from typing import Literal

from fleetfinder.cli.conversation import Reply, converse
from fleetfinder.cli.game import _once
from fleetfinder.cli.options import AsJson, Seconds, Source
from fleetfinder.reading import Question, read_puzzle


def solve(source: Source, count: bool = False, seconds: Seconds = 10, as_json: AsJson = False) -> None:
    """Solve a puzzle, and say whether the solution is the only one."""

    def respond(question: Question) -> Reply:
        puzzle = read_puzzle(question)
        _once(puzzle.warm_up)
        answer = puzzle.solve(seconds, count=count)
        found = {"status": answer.status, "solution": answer.solution and answer.solution.to_rows()}
        if answer.reason:
            found["reason"] = answer.reason
        if count:
            found |= {"solutions": answer.count, "at_least": answer.at_least}
        return Reply(lambda: found, lambda: print(found))

    converse(source, respond, as_json=as_json)


def explain(source: Source, seconds: Seconds = 30, as_json: AsJson = False) -> None:
    """Solve a puzzle one reasoned step at a time."""

    def respond(question: Question) -> Reply:
        puzzle = read_puzzle(question)
        from solitaire.explanation import explain

        _once(puzzle.warm_up)
        explanation = explain(puzzle, seconds)
        return Reply(explanation.to_json, lambda: print(explanation.to_json()))

    converse(source, respond, as_json=as_json)


def convert(
    source: Source, to: Literal["json", "puzzlink", "boats", "text"] = "json", as_json: AsJson = False
) -> None:
    """Write a puzzle in another format."""

    def respond(question: Question) -> Reply:
        from solitaire.formats import write_puzzle

        puzzle = read_puzzle(question)
        return Reply(puzzle.to_json, lambda: print(write_puzzle(puzzle, to)))

    converse(source, respond, as_json=as_json, headings=False)
