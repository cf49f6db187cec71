import base64
import re

from playwright.sync_api import expect

from benchmarks.puzzles import photos
from fleetfinder.stored import read_document
from solitaire.kinds import KINDS, solver_for
from solitaire.reasoning.explanation import explain
from tests.browser.screens import in_view_at_every_size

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


def test_a_pencilled_photo_leads_to_a_hint_that_starts_from_the_marks(new_tab):
    kind = KINDS["bimaru"]
    puzzle = kind.example()
    solution = kind.solve(puzzle, 600).solution
    top_half = puzzle.grid.squares(cell for cell in puzzle.grid.cells() if cell.row < 4)
    marks = solution.clearing(~(top_half & puzzle.start.undecided))
    photo = photos.file_of(photos.photographed(photos.shaded(photos.pencilled(puzzle, marks))), "JPEG")
    tab = new_tab("/solitaire", phone=True).press("Enter my puzzle")
    with tab.page.expect_file_chooser() as chooser:
        tab.button("From a photo").tap()
    chooser.value.set_files({"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": photo})
    expect(tab.panel.locator(".notice")).to_contain_text("taken as your own marks")

    in_view_at_every_size(tab).press("Which are printed?")
    ship = str(puzzle.grid.cells(marks.filled)[0])
    in_view_at_every_size(tab).square(ship).tap()
    expect(tab.square(ship)).to_have_accessible_name(re.compile("given"))
    tab.square(ship).tap()
    assert tab.settled().press("Done").text("notice").startswith("Exactly one solution")
    read = read_document(tab.page.url)
    assert (read.puzzle, read.marks) == (puzzle, marks)

    assert tab.press("Hint").text("notice").startswith("Where to look")
    after = read_document(tab.press("Explain").page.url).marks
    step = explain(solver_for(puzzle), 600, board=read.board).steps[0]
    assert after == marks.adding(step.filled, step.empty) != marks


def test_a_pasted_screenshot_becomes_a_draft_beside_its_picture(new_tab):
    puzzle, tab = KINDS["bimaru"].example(), new_tab("/solitaire")
    tab.page.evaluate(PASTE, base64.b64encode(photos.file_of(photos.printed(puzzle))).decode())
    expect(tab.panel.locator(".notice")).to_contain_text("Read as 8x8")
    expect(tab.panel.locator("img.photo")).to_be_visible()
    assert read_document(tab.settled().page.url).puzzle == puzzle


def test_the_board_takes_back_its_room_when_a_draft_is_to_be_corrected(new_tab):
    puzzle, tab = KINDS["bimaru"].example(), new_tab("/solitaire", phone=True)
    tab.page.evaluate(PASTE, base64.b64encode(photos.file_of(photos.printed(puzzle))).decode())
    expect(tab.panel.locator(".notice")).to_contain_text("Read as 8x8")
    beside_the_photo = tab.settled().square("R1C1").bounding_box()["width"]
    assert tab.press("Correct it").square("R1C1").bounding_box()["width"] > beside_the_photo
