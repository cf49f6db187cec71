import pytest

from fleetfinder.page.battleship import analysis
from fleetfinder.page.battleship.spec import BATTLESHIP
from tests.fleetfinder.page.player import Player


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """What is exact must not depend on how busy the machine is."""
    for limit in "_CLICK_SECONDS", "_DIAGNOSIS_SECONDS", "_VOLLEY_SECONDS":
        monkeypatch.setattr(analysis, limit, 30)


@pytest.fixture
def player():
    return Player(BATTLESHIP)
