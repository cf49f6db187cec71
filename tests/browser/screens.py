"""The three screens that the page must fit, what must be in view on them, and a finger to touch them."""

from pathlib import Path

LAPTOP = {"viewport": {"width": 1366, "height": 680}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
SIZES = {"upright": PHONE["viewport"], "sideways": {"width": 740, "height": 360}, "wide": LAPTOP["viewport"]}

OUT_OF_VIEW = (Path(__file__).parent / "out_of_view.js").read_text(encoding="utf-8")


def turn(tab, layout):
    """Give the tab another of the `SIZES`."""
    tab.page.set_viewport_size(SIZES[layout])
    tab.page.locator(f'.panel[data-layout="{layout}"]').wait_for()
    return tab


def in_view(tab):
    """Assert that the board, the headline, the message and their buttons are whole and uncovered."""
    hidden = tab.panel.evaluate(OUT_OF_VIEW)
    assert not hidden, hidden
    return tab


def in_view_at_every_size(tab):
    first = tab.panel.get_attribute("data-layout")
    for layout in sorted(SIZES, key=lambda layout: layout == first):
        in_view(turn(tab, layout))
    return tab


class Finger:
    """Touches of a phone's screen, by the names of squares. The tab must have `phone=True`."""

    def __init__(self, tab):
        self.tab, self.screen = tab, tab.page.context.new_cdp_session(tab.page)

    def _points(self, names):
        boxes = [self.tab.square(name).bounding_box() for name in names]
        return [{"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2} for box in boxes]

    def _touch(self, kind, points):
        self.screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        return self

    def down(self, *names):
        """Two names are two fingers."""
        self.tab.square(names[0]).tap(trial=True)
        return self._touch("touchStart", self._points(names))

    def move(self, *names):
        return self._touch("touchMove", self._points(names))

    def up(self):
        self._touch("touchEnd", [])
        return self.tab.settled()

    def swipe(self, *names):
        """The squares are found first, since on a busy machine that takes as long as a long press."""
        self.tab.square(names[0]).tap(trial=True)
        start, *further = self._points(names)
        self._touch("touchStart", [start])
        for point in further:
            self._touch("touchMove", [point])
        return self.up()
