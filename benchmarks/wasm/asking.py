"""Calls of the API. This runs in the browser, and as a script that answers a line of JSON at a time."""

import json
import sys
import time
from typing import Any

import fleetfinder


def ask_all(name: str, subjects: list[object], options: dict[str, Any]) -> None:
    for subject in subjects:
        answer = getattr(fleetfinder, name)(subject, seconds=600, **options)
        if answer.get("status") == "unknown":
            raise RuntimeError(f"{name} gave no answer for {subject}: {answer['reason']}")


def outcome(name: str, subject: object, seconds: float) -> str:
    try:
        answer = getattr(fleetfinder, name)(subject, seconds=seconds)
    except MemoryError:
        return "too large here"
    if answer["status"] == "unknown":
        return str(answer["reason"])
    return str(answer.get("method", answer["status"]))


if __name__ == "__main__":
    for line in sys.stdin:
        start = time.thread_time()
        ask_all(*json.loads(line))
        print(time.thread_time() - start, flush=True)
