import re

import pytest
from playwright.sync_api import expect

from tests.browser.phone.driver import Table

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("game", ["describe", "liar", "clues"])
def test_a_paste_that_shrinks_says_so_beside_start(new_page, game):
    page = new_page(size={"width": 320, "height": 553}, service_workers="block")
    table = Table(page).open(f"/play/{game}/?lists=LIBRARY&age=7")
    table.paste("dog\napple\nphotosynthesis")
    table.expect_text("Words in play on this phone: 2 of 3.")
    table.tap("Why?")
    table.expect_text("Why fewer words?")
    heights = page.locator("dialog .tiers button").evaluate_all("all => all.map(each => each.offsetHeight)")
    assert heights == [54] * 4  # a level's name that broke would make them taller


def test_a_links_words_are_not_called_left_out_while_the_hub_grades_them(new_page):
    page, held = new_page(service_workers="block"), []
    page.route("**/api/v1/inspect/**", lambda route: held.append(route))
    with page.expect_request("**/api/v1/inspect/**"):
        page.goto("/play/describe/?lists=&age=7#title=Mine&words=dog%0Aapple%0Aphotosynthesis")
    expect(page.get_by_text("Grading…")).to_be_visible()
    expect(page.get_by_text(re.compile("left out|Ungraded|Words in play"))).to_have_count(0)
    held[0].continue_()
    expect(page.get_by_text("Words in play on this phone: 2 of 3.")).to_be_visible()
