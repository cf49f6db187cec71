"""What the site can show without Python: each page's opening board, and its page of help."""

import re
from collections.abc import Hashable
from typing import Any

from fleetfinder import compiling
from fleetfinder.hosts.browser.worker import spec_of
from fleetfinder.hosts.streamlit.how_it_works import ASSUMING, PLAYING
from fleetfinder.page.connection import Connection
from fleetfinder.page.host import Job, Product
from fleetfinder.page.puzzles import how_to_play
from fleetfinder.page.values import as_json
from fleetfinder.page.view import Section

_HERE = Section(
    "This copy needs no server",
    "All of it is worked out on your device, and nothing that you enter leaves it. After one visit it works "
    "offline, and Add to Home Screen, in the browser's menu, gives it an icon. It cannot read photos, and it "
    "has less memory than the app on a laptop, so on the largest boards it estimates sooner.",
)


class _NoJobs:
    have_more_memory = False

    def when_ready(
        self, kind: str, about: Hashable, job: Job[Product], patience: float = 0.0, **_how: bool
    ) -> Product | None:
        return None

    def cancel(self, kind: str) -> None:
        pass


def opening(page: str) -> dict[str, Any]:
    """The first reply to a newcomer. Its random words are taken out, so that a build repeats."""
    compiling.warm_up("Battleship" if page == "game" else "puzzles")
    connection = Connection(spec_of(page), _NoJobs())
    connection.receive({"epoch": connection.epoch, "hello": {}})
    reply = connection.reply()
    return reply | {"epoch": "", "entry": reply["entry"] | {"id": ""}}


def help_sections(page: str) -> object:
    if page != "game":
        return as_json(how_to_play.sections(page))
    return as_json([*_from_markdown(PLAYING + ASSUMING), _HERE])


def _from_markdown(text: str) -> list[Section]:
    """A section for each heading. The app's chart is left out, since it is drawn from live runs."""
    sections = []
    for level, title, body in re.findall(r"^(#+) ([^\n]*)(.*?)(?=^#|\Z)", text, re.MULTILINE | re.DOTALL):
        unwrapped = re.sub(r"(?<=\S)\n(?![\n-]) *", " ", body.strip())
        plain = re.sub(r"^- ", "• ", unwrapped.replace("*", ""), flags=re.MULTILINE)
        sections.append(Section(title, plain, style="chapter" if level == "##" else ""))
    return sections
