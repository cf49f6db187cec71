"""Small puzzles, and a player who has one open."""

from fleetfinder.page.puzzles.spec import SPECS
from fleetfinder.stored.progress import Progress
from solitaire.bimaru.puzzle import Bimaru
from tests.fleetfinder.page.player import JobsAtOnce, Player

# ###.
# ....
# #..#
# #...
SHIPS = Bimaru((3, 2, 1), (3, 0, 2, 1), (3, 1, 1, 1), ("<???", "????", "????", "????"))
TWO_WAYS = Bimaru((1, 1), (1, 0, 1), (1, 0, 1))


def playing(puzzle, board=None):
    progress = Progress.fresh(puzzle)
    return Player(SPECS[puzzle.kind], progress.showing(board) if board else progress)


def rows(player):
    return " ".join(player.document.board.to_rows())


class JobsOnHold(JobsAtOnce):
    """A host that gets to no job until it is released."""

    is_held = True

    def when_ready(self, *job, **options):
        return None if self.is_held else super().when_ready(*job, **options)
