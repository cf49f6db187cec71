"""A view on the board says that it is one, changes nothing, and offers the way back."""

from playwright.sync_api import expect

from tests.browser.drawers import PLAYED
from tests.browser.screens import in_view_at_every_size


def test_a_view_outlasts_a_reload_takes_no_mark_and_leads_back(new_tab):
    tab = new_tab(PLAYED, phone=True)
    marks, address = tab.marks(), tab.page.url
    tab.press("More", "Review", "Step through", "Next", "Next")
    expect(tab.panel.locator(".viewing")).to_have_text("Before shot 3")
    tab.settled().page.reload()
    assert in_view_at_every_size(tab.settled()).text("viewing") == "Before shot 3"

    way_back = tab.button("Back to my game")
    is_pointed_out = "(button, square) => (square.click(), button.getAnimations().length > 0)"
    assert way_back.evaluate(is_pointed_out, tab.square("J10").element_handle())
    assert tab.tap("J9").marks() == {"A1": "miss", "A3": "miss"}
    assert (tab.press("Back to my game").marks(), tab.page.url) == (marks, address)
    expect(tab.panel.locator(".viewing")).to_be_empty()
