"""A form keeps what was typed, and says beside the field what is wrong with it."""

from playwright.sync_api import expect

from fleetfinder.stored import read_document
from tests.browser.drawers import post, send_photo


def house_rules(tab):
    tab.panel.get_by_role("combobox", name="Rules", exact=True).select_option("House rules…")
    return tab.settled()


def test_a_refused_form_shows_its_error_and_keeps_its_draft_until_it_is_accepted(new_tab):
    tab = house_rules(new_tab(phone=True))
    rows, error = tab.panel.get_by_label("Rows", exact=True), tab.panel.locator(".error:visible")
    rows.fill("26")
    tab.panel.get_by_label("Ship names").fill("<b>Ark</b>")
    tab.button("Use these rules").tap()
    expect(error).to_contain_text("26")
    for part in rows, error:
        expect(part).to_be_in_viewport(ratio=1)
    expect(rows).to_have_attribute("aria-invalid", "true")

    house_rules(tab.press("Close the drawer")).page.reload()
    expect(rows).to_have_value("26")
    rows.fill("8")
    expect(error).to_have_count(0)
    rules = read_document(tab.press("Use these rules").page.url).rules
    assert (rules.grid.rows, rules.names[0]) == (8, "<b>Ark</b>")
    house_rules(tab.press("Undo"))
    expect(rows).to_have_value("10")


def test_a_reply_takes_neither_the_focus_nor_the_caret(new_tab):
    tab = house_rules(new_tab())
    lengths = tab.panel.get_by_label("Ship lengths")
    lengths.fill("4, 2")
    lengths.press("ArrowLeft")
    post(tab, "select", cell=[0, 0]).page.keyboard.type("3, ")
    expect(lengths).to_have_value("4, 3, 2")


def test_a_crop_is_dragged_or_moved_by_keys_and_sent_in_percent(new_tab):
    tab = send_photo(new_tab("/nurikabe"), "nurikabe").press("Crop or")
    photo, corner = tab.panel.locator(".crop img").bounding_box(), tab.button("The frame's top left")
    corner.hover()
    tab.page.mouse.down()
    tab.page.mouse.move(photo["x"] + 0.04 * photo["width"], photo["y"] - 30)
    tab.page.mouse.up()
    tab.button("The frame's bottom right").press("Shift+ArrowUp")
    tab.press("Read it again")
    crop = post(tab, "drawer", name="Crop or set the size").panel.locator(".crop")
    assert crop.get_attribute("style") == "--window: 0% 0% 5% 4%;"


def test_a_form_with_no_button_is_sent_at_each_change(new_tab):
    tab = new_tab(phone=True).press("Odds")
    tab.panel.get_by_label("Expert advice").check()
    tab.settled().page.evaluate("sessionStorage.removeItem('fleetfinder:drafts:game')")
    tab.page.reload()
    expect(tab.panel.get_by_label("Expert advice")).to_be_checked()
