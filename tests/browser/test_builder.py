from playwright.sync_api import expect

from tests.support.pages import sign_up
from tests.support.screens import DESKTOP


def test_a_host_builds_a_list_from_the_home_page_and_plays_it(new_page, assert_accessible):
    page = new_page()
    page.goto("/")
    page.get_by_label("Name a topic").fill("12 sea animals for age 6")
    page.keyboard.press("Enter")
    cards = page.locator(".built > li")
    expect(cards).to_have_count(12)
    page.get_by_role("button", name="Drop shark").click()
    expect(page.get_by_role("link", name="Put back 1 dropped")).to_be_visible()
    page.get_by_role("button", name="More like whale").click()
    expect(cards).to_have_count(17)
    assert_accessible(page)
    page.reload()
    expect(cards).to_have_count(17)
    expect(page.get_by_role("button", name="Drop shark")).to_have_count(0)
    page.locator(".built-bar").get_by_role("link", name="Play").click()
    expect(page.get_by_text("17 new words")).to_be_visible()


def test_a_curator_saves_a_built_list_and_edits_every_field_on_a_phone(new_page, assert_accessible):
    page = sign_up(new_page(), "builder")
    page.goto("/build/?topic=fruit&count=10")
    page.get_by_role("button", name="Save").click()
    page.get_by_role("link", name="Edit words").click()
    rows = page.locator(".word-rows > li")
    expect(rows.nth(3)).to_be_in_viewport()
    rows.first.get_by_label("All fields of").check()
    typed = {
        "Hint": "Crunchy",
        "Category": "Mine",
        "Emoji": "🍏",
        "Forbidden words": "tree, red",
        "Other answers": "pome",
    }
    for label, text in (typed | {"Related words": ""}).items():
        rows.first.get_by_label(label, exact=True).fill(text)
    assert_accessible(page)
    page.get_by_role("button", name="Save changes").click()
    expect(page.get_by_text("Saved: 1 changed, 0 deleted.")).to_be_visible()
    expect(rows.first.locator(".gist")).to_have_text("Crunchy · Mine · 🍏 · tree, red · pome")
    page.set_viewport_size(DESKTOP)
    boxes = [
        rows.first.locator(f"[name={name}]").bounding_box()
        for name in ("pick", "text", "hint", "tier", "age")
    ]
    assert boxes == sorted(boxes, key=lambda box: box["x"])
    assert max(boxes, key=lambda box: box["width"]) == boxes[2]
