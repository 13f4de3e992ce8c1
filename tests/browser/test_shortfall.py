import pytest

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
