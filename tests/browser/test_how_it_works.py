import pandas as pd
from playwright.sync_api import expect


def test_monte_carlo_is_watched_on_the_players_game_which_outlasts_a_reload(new_tab):
    tab = new_tab(phone=True).tap("C3", "C3", "G7")
    tab.press("More").button("How it works").tap()
    page = tab.page
    expect(page.locator(".drawn-fleets svg")).to_have_count(4)
    page.reload()
    expect(page.locator(".drawn-fleets svg").first).to_contain_text("×")
    expect(page.locator(".legendtext")).to_have_text(["Rejection", "Our sampler", "Exact"])

    page.get_by_text("Five hits").tap()
    expect(page.locator(".legendtext")).to_have_text(["Our sampler", "Exact"])
    tab.script_done().page.get_by_text("The table behind the chart").tap()
    with page.expect_download() as saving:
        page.get_by_role("button", name="Save as CSV").tap()
    table = pd.read_csv(saving.value.path())
    assert table.groupby("method")["estimate"].count().astype(bool).to_dict() == {
        "rejection": False,
        "sample": True,
    }

    page.get_by_role("link", name="Back to the board").tap()
    assert tab.settled().marks() == {"C3": "hit", "G7": "miss"}
