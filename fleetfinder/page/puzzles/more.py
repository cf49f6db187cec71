"""The drawers of a puzzle's page. More is sorted by what the player wants to do."""

from collections.abc import Mapping
from dataclasses import replace

from fleetfinder.page import files
from fleetfinder.page.puzzles import exporting, printing, starting
from fleetfinder.page.puzzles.coaching import steps
from fleetfinder.page.puzzles.coaching.verdict import EDIT_CLUES
from fleetfinder.page.puzzles.entering import picture, sizes
from fleetfinder.page.puzzles.learning import record
from fleetfinder.page.puzzles.looks import LOOKS
from fleetfinder.page.puzzles.state import PuzzleState
from fleetfinder.page.state import Drawer
from fleetfinder.page.view import Action, Button, Section, drawer_links
from solitaire.formats import EXAMPLES


def drawers(kind: str) -> Mapping[str, Drawer[PuzzleState]]:
    pasting = files.drawer(f"Paste {LOOKS[kind].formats}", EXAMPLES[kind])
    return {
        "More": Drawer(_menu),
        record.DRAWER: Drawer(record.drawer, parent="More"),
        "Steps so far": Drawer(steps.log, parent="More"),
        "Export": Drawer(exporting.drawer, parent="More"),
        "Print this": Drawer(exporting.print_form, parent="More"),
        "Print a set": Drawer(printing.drawer, parent="More"),
        "New puzzle": Drawer(starting.menu),
        "Custom puzzle": Drawer(starting.custom_form, parent="New puzzle"),
        "Earlier days": Drawer(starting.earlier_days, parent="New puzzle"),
        files.DRAWER: replace(pasting, parent="New puzzle"),
        sizes.DRAWER: Drawer(sizes.form),
        picture.DRAWER: Drawer(picture.crop_form),
    }


def _menu(state: PuzzleState) -> list[Section]:
    look = LOOKS[state.spec.name]
    faster = [Button(f"Skip to the next {look.filled} square", Action("skip"))]
    if look.has_obvious_empties:
        faster.append(Button(f"Fill the obvious {look.empty}", Action("obvious")))
    amiss = [Button("Check the clues", Action("verdict")), EDIT_CLUES, Button("Start again", Action("again"))]
    return [
        Section("Go faster", buttons=faster),
        Section("Put something right", buttons=amiss),
        Section(
            "Learn",
            buttons=[*drawer_links(record.DRAWER, "Steps so far"), Button("How to play", Action("help"))],
        ),
        Section("Take it elsewhere", buttons=drawer_links("Export", "Print this", "Print a set")),
    ]
