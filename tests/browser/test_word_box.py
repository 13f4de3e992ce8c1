import pytest
from playwright.sync_api import expect

from tests.support.pages import sign_up
from tests.support.screens import DESKTOP

WORDS = ["walrus", "salt, pepper", "고슴도치"]


@pytest.mark.slow
def test_guests_fill_a_surprise_that_only_a_game_shows(hub, new_page, assert_accessible):
    host = sign_up(new_page(size=DESKTOP, reduced_motion="reduce"), "quizmaster")
    host.get_by_role("link", name="Word boxes").click()
    host.get_by_label("What should they write?").fill("Our party")
    host.get_by_label("Keep the words a surprise").check()
    host.get_by_role("button", name="Open the box").click()
    code = host.locator("figcaption b").inner_text()
    assert_accessible(host)

    guest = new_page(java_script_enabled=False, reduced_motion="reduce")
    guest.goto(f"/box/{code}/")
    for count, text in enumerate(["mistake", *WORDS], 1):
        guest.fill("#text", text)
        guest.get_by_role("button", name="Drop it in").click()
        expect(guest.locator(".slips bdi")).to_have_count(count)
    guest.get_by_role("button", name="Take back mistake").click()
    expect(guest.locator(".slips bdi")).to_have_text(WORDS)
    expect(host.locator("#count b")).to_have_text("3")

    host.get_by_role("button", name="Close the box").click()
    host.get_by_label("Two of us").check()
    host.locator(".way[href^='/play/describe/']:visible").click()
    expect(host.get_by_text("Our party").first).to_be_visible()
    expect(host.get_by_text("3 new words").first).to_be_visible()
    expect(host.get_by_text("See or edit")).to_have_count(0)
    assert not any(text in host.content() + host.url for text in WORDS)
    # No control takes a tap just after it appears.
    for label in ("Start", "Start the turn"):
        host.wait_for_timeout(700)
        host.get_by_role("button", name=label).last.click()
    expect(host.locator(".big-word")).to_be_visible()
    assert host.locator(".big-word").inner_text() in WORDS
