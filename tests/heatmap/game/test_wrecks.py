from heatmap.game.wrecks import find_wrecks, sunk_ships
from heatmap.odds import placements_left
from tests.heatmap.replay import position, small_position, weighted_layouts


def wrecks(given):
    return find_wrecks(given, placements_left(given))


def drawn(given):
    return [" ".join(cell.call for cell in given.grid.cells(wreck.squares)) for wreck in wrecks(given)]


def test_a_wreck_with_two_placements_is_not_drawn():
    assert drawn(position(hits="C3 C4 C5", sunk=[4])) == [""]
    assert drawn(position(hits="C3 C4 C5", sunk_by={"C5": 4})) == ["C4 C5"]
    assert drawn(position(hits="C3 C4 C5", sunk_within={"4": "C4"})) == ["C3 C4"]


def test_two_equal_ships_fill_their_two_placements():
    assert drawn(position(hits="A1 A2 A3 C1 C2 C3", sunk=[2, 3])) == ["A1 A2 A3", "C1 C2 C3"]


def test_an_unnamed_wreck_ticks_off_one_ship_of_its_length():
    given = position(hits="A1 A2 A3", sunk_by={"A3": None}, gap="corners")
    assert list(sunk_ships(given, wrecks(given))) == [2]


def test_what_is_drawn_is_a_ship_in_every_layout():
    checked = 0
    for given in map(small_position, range(400)):
        layouts = weighted_layouts(given)
        for wreck in wrecks(given):
            if wreck.placement and layouts:
                assert all(frozenset(wreck.placement.cells) in layout for layout in layouts), given
                checked += 1
    assert checked > 100
