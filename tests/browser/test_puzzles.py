import pypdf
from playwright.sync_api import expect

from fleetfinder.stored import read_document
from solitaire.kinds import solver_for

CLUES = {"R1C4": "4", "R2C2": "1", "R3C1": "5", "R4C5": "4"}


def press_until_solved(tab, label):
    for _ in range(200):
        if tab.text("headline") == "Solved!":
            break
        tab.press(label)
    assert tab.text("notice").startswith("Solved, with")


def test_a_ship_puzzle_is_entered_on_a_phone_and_finished_by_hints(new_tab):
    tab = new_tab("/solitaire", phone=True).press("Enter my puzzle")
    tab.panel.get_by_label("Size", exact=True).select_option("6x6, 6 ships")
    tab.settled().press(*"30412")
    assert tab.text("detail").startswith("top: 10 of 10")
    tab.press(*"0223030").press("Single").tap("R1C5").press("Done")
    assert tab.text("notice").startswith("Exactly one solution")
    press_until_solved(tab, "Hint")
    assert tab.panel.locator(".hull.done").count() == 6


def test_a_nurikabe_is_typed_and_stepped_to_its_end(new_tab):
    tab = new_tab("/nurikabe").press("Enter my puzzle")
    tab.panel.get_by_label("Size", exact=True).select_option("5x5")
    tab.settled()
    for name, clue in CLUES.items():
        tab.square(name).click()
        tab.page.keyboard.type(clue)
    assert tab.settled().press("Done").text("notice").startswith("Exactly one solution")
    press_until_solved(tab.press("More", "Explain the next step"), "Next step")


def test_a_generated_puzzle_is_played_by_hand_to_its_end(new_tab):
    tab = new_tab("/solitaire").press("More", "New puzzle", "Easy")
    assert tab.text("title") == "Easy, grade 1"
    puzzle = read_document(tab.page.url).puzzle
    for cell in puzzle.grid.cells(solver_for(puzzle).solve(60).solution.filled & ~puzzle.start.filled):
        tab.square(str(cell)).click(button="right")
    assert tab.settled().text("notice").startswith("Solved, with no hints!")
    assert "called for" in tab.text("notice")


def test_a_drag_paints_and_is_one_undo(new_tab):
    tab = new_tab("/nurikabe")
    row = [f"R6C{column}" for column in range(1, 6)]
    tab.square(row[0]).drag_to(tab.square(row[-1]))
    assert tab.settled().marks() == dict.fromkeys(row, "wall")
    assert tab.press("Undo").marks() == {}


def test_a_finger_paints_too(new_tab):
    tab = new_tab("/nurikabe", phone=True)
    finger = tab.page.context.new_cdp_session(tab.page)
    for kind, name in ("touchStart", "R2C4"), ("touchMove", "R5C4"):
        box = tab.square(name).bounding_box()
        finger.send(
            "Input.dispatchTouchEvent",
            {"type": kind, "touchPoints": [{"x": box["x"] + 9, "y": box["y"] + 9}]},
        )
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(tab.square("R5C4")).to_have_attribute("data-mark", "wall")
    assert tab.settled().marks() == {f"R{row}C4": "wall" for row in range(2, 6)}


def test_a_pasted_address_opens_and_is_exported_again(new_tab):
    tab = new_tab("/nurikabe").press("More")
    tab.page.get_by_role("textbox").fill("https://puzz.link/p?nurikabe/3/1/2h")
    tab.page.get_by_role("button", name="Open it").click()
    expect(tab.panel.locator(".cell")).to_have_count(3)
    tab.press("More").topic("Share")
    expect(tab.page.locator("code").first).to_have_text("https://puzz.link/p?nurikabe/3/1/2h")


def test_the_print_form_makes_a_pdf(new_tab):
    tab = new_tab("/solitaire").press("More").topic("Print")
    tab.page.get_by_role("spinbutton", name="Puzzles").fill("2")
    tab.page.get_by_role("button", name="Make the PDF").click()
    with tab.page.expect_download() as download:
        tab.page.get_by_role("button", name="Download the PDF of 2 puzzles").click()
    assert len(pypdf.PdfReader(download.value.path()).pages) >= 2
