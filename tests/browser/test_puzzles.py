from dataclasses import replace

import pypdf
import pytest
from playwright.sync_api import expect

from fleetfinder.page.puzzles.spec import SPECS
from fleetfinder.stored import read_document
from fleetfinder.stored.progress import Progress
from solitaire.kinds import KINDS, solver_for
from solitaire.nurikabe.puzzle import Nurikabe
from tests.browser.screens import Finger, in_view, in_view_at_every_size, turn

CLUES = {"R1C4": "4", "R2C2": "1", "R3C1": "5", "R4C5": "4"}
SHIPS = KINDS["bimaru"].example()


def address(puzzle, board=None):
    page = {"bimaru": "/solitaire?s=", "nurikabe": "/nurikabe?n="}[puzzle.kind]
    return page + SPECS[puzzle.kind].link(Progress.fresh(puzzle).showing(board or puzzle.start))


def press_until_solved(tab, label):
    for _ in range(200):
        if tab.text("headline") == "Solved!":
            break
        in_view(tab.press(label))
    assert tab.text("notice").startswith("Solved, with")


def start(tab, label):
    return tab.press("New puzzle", label)


def test_a_ship_puzzle_is_entered_on_a_phone_and_finished_step_by_step(new_tab):
    tab = in_view_at_every_size(new_tab("/solitaire", phone=True))
    expect(tab.button("Enter my puzzle")).to_be_in_viewport(ratio=1)
    tab.press("Enter my puzzle")
    tab.panel.get_by_label("Size", exact=True).select_option("6x6, 6 ships")
    in_view_at_every_size(tab.settled().press(*"304121"))
    assert tab.text("notice").startswith("Check the totals")
    tab.press("Erase", *"0223030").press("Single").tap("R1C5")
    assert in_view_at_every_size(tab).press("Done").text("notice").startswith("Exactly one solution")
    for _ in range(3):
        in_view_at_every_size(tab.press("Hint"))
    press_until_solved(tab, "Next step")
    in_view_at_every_size(tab)


def test_a_nurikabe_is_typed_and_stepped_to_its_end_sideways(new_tab):
    tab = start(turn(new_tab("/nurikabe"), "sideways"), "Enter my puzzle")
    tab.panel.get_by_label("Size", exact=True).select_option("5x5")
    tab.settled()
    for name, clue in CLUES.items():
        tab.square(name).click()
        tab.page.keyboard.type(clue)
    assert in_view(tab.settled()).press("Done").text("notice").startswith("Exactly one solution")
    press_until_solved(tab.press("Explain"), "Next step")


def test_help_on_a_large_nurikabe_is_in_view(new_tab):
    clues = [[int(row % 2 == column % 2 == 0) for column in range(36)] for row in range(20)]
    clues[19][35] = 1
    tab = new_tab(address(Nurikabe(clues)), phone=True).tap("R1C2")
    for label in "Check", "Hint", "Explain":
        in_view_at_every_size(tab.press(label))
        assert tab.text("notice")


def test_a_swipe_paints_but_not_during_a_what_if(new_tab):
    [lesson] = [lesson for lesson in KINDS["nurikabe"].lessons() if lesson.technique == "what-if"]
    tab = new_tab(address(lesson.puzzle, lesson.board), phone=True).press("Explain")
    marks = tab.marks()
    in_view_at_every_size(tab.press("Walk through it")).panel.locator(".cell.supposed").tap()
    assert Finger(tab).swipe("R1C1", "R5C1").press("Back to my board").marks() == marks
    Finger(tab.open(address(KINDS["nurikabe"].example()))).swipe("R2C4", "R5C4")
    assert tab.marks() == {f"R{row}C4": "wall" for row in range(2, 6)}
    assert tab.press("Undo").marks() == {}


def test_a_typo_is_mended_and_a_missed_piece_gives_nothing_away(new_tab):
    tab = new_tab(address(replace(SHIPS, rows=(3, 2, 1, 4, 3, 1, 1, 2))), phone=True).press("Check")
    in_view_at_every_size(tab).press("Swap rows 4 and 5")
    assert read_document(tab.page.url).puzzle == SHIPS
    tab.open(address(replace(SHIPS, givens=()))).press("Check")
    numbers = in_view_at_every_size(tab).panel.locator(".cell[class*=heat]")
    expect(numbers).to_have_count(0)
    in_view_at_every_size(tab.press("Show the map", "Show it"))
    expect(numbers.first).to_be_visible()


def test_a_trial_outlasts_a_reload_and_a_shown_answer_is_owned_up_to(new_tab):
    tab = new_tab("/solitaire", phone=True).press("Try it").tap("R3C3")
    tab.page.reload()
    expect(in_view_at_every_size(tab.settled()).square("R3C3")).to_contain_class("supposed")
    assert "R3C3" not in tab.press("Discard").marks()
    tab.press("Solve", "Show the answer").page.reload()
    assert in_view_at_every_size(tab.settled()).text("viewing") == "The answer"
    assert "R3C3" not in tab.press("Back to my board").marks()
    assert tab.press("Solve", "Copy to my board").text("notice").startswith("Solved, after a look")


def test_going_over_the_steps_again_keeps_later_marks(new_tab):
    tab = new_tab("/nurikabe", phone=True).press("Explain", "Next step").tap("R5C1")
    marks = tab.marks()
    assert "R5C1" not in in_view_at_every_size(tab.press("More", "Steps so far", "Show step 1")).marks()
    assert tab.press("Next step", "Next step").marks() == marks


def test_todays_puzzle_resumes_after_another_is_played_to_its_end(new_tab):
    tab = start(new_tab("/solitaire"), "Today's puzzle").press("Explain")
    title, marks = tab.text("title"), tab.marks()
    assert start(tab, "Grade 1").text("title") == "6x6, grade 1"
    puzzle = read_document(tab.page.url).puzzle
    for cell in puzzle.grid.cells(solver_for(puzzle).solve(60).solution.filled & ~puzzle.start.filled):
        tab.square(str(cell)).click(button="right")
    assert tab.settled().text("notice").startswith("Solved, with no hints!")
    assert "called for" in in_view_at_every_size(tab).text("notice")
    expect(start(tab, "Today's puzzle").panel.locator(".title")).to_have_text(title)
    assert tab.marks() == marks


@pytest.mark.parametrize(("address", "said"), [("3/1/2h", "Exactly one solution"), ("3/1/2", "cut short")])
def test_a_pasted_address_opens_and_is_exported_again(new_tab, address, said):
    tab = start(new_tab("/nurikabe"), "Paste or open a file")
    tab.panel.get_by_role("textbox").fill(f"https://puzz.link/p?nurikabe/{address}")
    assert said in tab.press("Open it").text("notice")
    assert "https://puzz.link/p?nurikabe/3/1/2h" in tab.press("More", "Export").text("sheet")


def test_a_future_day_is_refused_in_view(new_tab):
    tab = start(new_tab("/nurikabe", phone=True), "Earlier days")
    tab.panel.get_by_label("Another day").fill("2999-01-01")
    refusal = tab.press("Open that day").panel.get_by_text("The puzzle of Tue 1 Jan 2999 is not out yet.")
    expect(refusal).to_be_in_viewport()


def test_a_tap_does_not_stop_a_pdf_or_bring_back_the_last(new_tab):
    tab = new_tab("/solitaire").press("More", "Print a set")
    for count in 1, 6:
        tab.panel.get_by_label("Puzzles", exact=True).fill(str(count))
        tab.button("Make the PDF").click()
        tab.tap("R3C3")
        with tab.page.expect_download() as download:
            tab.button(f"Download the PDF of {count} puzzle").click()
        tab.press("Make another set")
        expect(tab.panel.get_by_label("Puzzles", exact=True)).to_have_value(str(count))
    assert len(pypdf.PdfReader(download.value.path()).pages) == 3
