"""Choices outlast what scripts do to a page, and a failed request leaves nothing misleading."""

import pytest
from playwright.sync_api import expect

from tests.support.pages import sign_up

pytestmark = pytest.mark.slow


def test_live_filters_outlast_a_change_of_language_and_reach_a_game(new_page):
    page = new_page(size={"width": 320, "height": 640})
    page.goto("/build/")
    page.locator("#id_topic").fill("animals for age 8")
    expect(page.locator("#id_age option:checked")).to_have_text("Age 8, as typed")
    page.goto("/lists/?tier=1")
    page.select_option("#id_age", "10")
    page.wait_for_url("**age=10**")
    page.get_by_role("button", name="한국어").click()
    page.get_by_role("button", name="English").click()
    expect(page.locator("#id_age")).to_have_value("10")
    page.locator(".card h3 a").first.click()
    page.get_by_label("Two of us").check()
    assert page.evaluate(
        "[...document.querySelectorAll('html, .pills label')].every(e => e.scrollWidth <= e.clientWidth)"
    )
    page.locator(".list-head").get_by_role("link", name="Play", exact=True).click()
    page.wait_for_function("() => Object.values(localStorage).some(each => each.includes('\"tiers\":[1]'))")


def test_a_failed_request_leaves_nothing_stale_to_download_or_copy(new_page):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.expected_errors += ["503", "Service Unavailable"]
    page.goto("/build/export/?topic=animals")
    page.route("**/build/export/**", lambda route: route.fulfill(status=503, body="Busy"))
    page.get_by_role("button", name="Copy the words").click()
    expect(page.get_by_text("Nothing was copied")).to_be_visible()
    page.select_option("#id_age", "7")
    expect(page.locator("#outcome")).to_have_attribute("inert", "")
    page.unroute("**/build/export/**")
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("#outcome:not([inert]) a.primary[href*='age=7']")).to_be_visible()
    expect(page.locator("#back[href*='age=7']")).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)
    page.get_by_role("button", name="Copy the words").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()


def test_a_preview_follows_its_boxes_and_outlasts_a_reload(new_page):
    page = sign_up(new_page(), "previewer")
    page.goto("/lists/new/")
    page.fill("#id_text", "otter\nfuck\nheron")
    page.get_by_role("button", name="Preview").click()
    page.get_by_label("Leave out all such words").check()
    expect(page.locator("#outcome h2").first).to_have_text("2 words")
    page.select_option("#id_language", "de")
    expect(page.get_by_text("carried over from English")).to_be_visible()
    with page.expect_response(lambda reply: reply.status == 204 and "Pond" in reply.request.post_data):
        page.fill("#id_title", "Pond")
    page.reload()
    expect(page.locator("#id_title")).to_have_value("Pond")
    expect(page.get_by_label("Leave out all such words")).to_be_checked()
