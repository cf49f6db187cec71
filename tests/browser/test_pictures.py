import base64

from playwright.sync_api import expect

from fleetfinder.stored import read_document
from solitaire.kinds import KINDS
from tests.browser.screens import in_view_at_every_size
from tests.solitaire.formats.picture import photos

PASTE = """async (data) => {
  const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
  const clipboardData = new DataTransfer();
  clipboardData.items.add(new File([bytes], "screenshot.png", { type: "image/png" }));
  document.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""


def test_a_photo_leads_to_a_hint(new_tab):
    puzzle = KINDS["nurikabe"].example()
    tab = new_tab("/nurikabe", phone=True).press("Enter my puzzle")
    with tab.page.expect_file_chooser() as chooser:
        tab.button("From a photo").tap()
    chooser.value.set_files(
        {"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": photos.photo_of(puzzle)}
    )
    expect(tab.panel.locator(".notice")).to_contain_text("Read as 7x7")
    in_view_at_every_size(tab).press("Crop or size")
    expect(tab.panel.locator(".sheet img")).to_be_visible()
    tab.press("Read it again")
    expect(tab.page.get_by_role("button", name="Read it again")).to_have_count(0)
    assert tab.settled().press("Looks right").text("notice").startswith("Exactly one solution")
    assert read_document(tab.page.url).puzzle == puzzle
    assert tab.press("Hint").text("notice").startswith("Where to look")


def test_a_pasted_screenshot_becomes_a_draft_beside_its_picture(new_tab):
    puzzle, tab = KINDS["bimaru"].example(), new_tab("/solitaire")
    tab.page.evaluate(PASTE, base64.b64encode(photos.file_of(photos.printed(puzzle))).decode())
    expect(tab.panel.locator(".notice")).to_contain_text("Read as 8x8")
    expect(tab.panel.locator("img.photo")).to_be_visible()
    assert read_document(tab.settled().page.url).puzzle == puzzle
