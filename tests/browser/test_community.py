import re

import pytest
from playwright.sync_api import expect

from tests.support.cast import FARM, graded
from tests.support.pages import sign_up
from tests.support.screens import DESKTOP


@pytest.mark.slow
def test_a_report_is_decided_from_the_keyboard_and_appealed(hub, new_page, assert_accessible):
    author = sign_up(new_page(), "shepherd")
    author.goto("/lists/new/")
    author.fill("#id_text", "cow\nscarecrow\nharvest")
    author.get_by_role("button", name="Preview").click()
    author.fill("#id_title", "Spooky farm")
    author.check("[value=unlisted]")
    author.get_by_role("button", name="Save list").click()
    code = author.locator(".facts code").inner_text()

    parent = new_page()
    parent.goto(f"/lists/{code}/")
    parent.get_by_role("link", name="Report").click()
    parent.get_by_label("Not fit for its age").check()
    parent.get_by_label("Word", exact=True).fill("Scarecrow")
    assert_accessible(parent)
    parent.get_by_role("button", name="Send report").click()
    expect(parent.get_by_text("A moderator will look")).to_be_visible()

    keeper = sign_up(new_page(size=DESKTOP), "warden")
    hub.run("set_moderator", "warden")
    keeper.goto("/moderation/")
    expect(keeper.get_by_role("link", name="Spooky farm")).to_be_focused()
    with keeper.expect_navigation():
        keeper.keyboard.press("Enter")
    assert_accessible(keeper)
    keeper.keyboard.type("j eToo scary")
    for key in ("Escape", "c", "Enter"):
        keeper.keyboard.press(key)
    expect(keeper.get_by_text("Changed by a moderator: Spooky farm")).to_be_visible()
    assert hub.api().get(f"/api/v1/lists/{code}/export/txt/").text == "cow\nharvest\n"

    author.goto("/")
    author.get_by_role("link", name="1 new notice").click()
    expect(author.get_by_text("Too scary")).to_be_visible()
    assert_accessible(author)
    author.get_by_role("link", name="Appeal").click()
    author.fill("#id_text", "It is made of straw")
    author.get_by_role("button", name="Send appeal").click()
    expect(author.get_by_text("Your appeal is with")).to_be_visible()

    keeper.goto(f"/moderation/{code}/")
    expect(keeper.get_by_text("It is made of straw").first).to_be_visible()
    keeper.get_by_role("button", name="Leave as it is").click()
    expect(keeper.locator(".notice.success")).to_be_visible()
    author.reload()
    expect(author.get_by_text("is final")).to_be_visible()
    expect(author.get_by_role("link", name="Appeal")).to_have_count(0)


@pytest.mark.slow
def test_a_list_is_rated_forked_and_exported(hub, new_page, assert_accessible):
    made = hub.publish(title="Barnyard", language="en", words=[*FARM, *graded(("salt, pepper", 1, 4))])
    page = sign_up(new_page(permissions=["clipboard-read", "clipboard-write"]), "borrower")
    page.goto(made["page"])
    page.get_by_role("button", name="4 out of 5").click()
    expect(page.get_by_text("★ 4.0 (1)")).to_be_visible()
    page.get_by_role("button", name="Favourite").click()
    expect(page.get_by_role("button", name="Favourite", pressed=True)).to_be_visible()

    page.get_by_role("link", name="Copy or merge").click()
    page.fill("#id_title", "My barn")
    page.get_by_role("button", name="Create my copy").click()
    expect(page.locator("#rating").get_by_role("link", name="Barnyard")).to_be_visible()

    page.get_by_role("link", name="Export").click()
    page.get_by_label("skribbl.io").check()
    page.select_option("#id_age", "6")
    expect(page.locator("#outcome h2")).to_have_text("skribbl.io · 3 words")
    expect(page.locator("#outcome")).to_contain_text(re.compile("Too few words.*Has a comma", re.S))
    assert_accessible(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    assert download.value.path().read_text() == "cow,tractor,scarecrow"
    page.get_by_role("button", name="Copy the words").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == "cow,tractor,scarecrow"


@pytest.mark.slow
def test_a_words_boxes_in_a_review_agree_with_each_other(hub, new_page):
    fields = {"title": "Bar", "language": "en", "visibility": "public", "words": ["gin", "rum", "ale", "cat"]}
    code = hub.api(hub.moderator_token).post("/api/v1/lists/", json=fields).json()["code"]
    page = sign_up(new_page(), "ticker")
    hub.run("set_moderator", "ticker")
    page.goto(f"/moderation/{code}/")
    page.get_by_role("button", name="Strike all").click()
    expect(page.locator("[name=strike_words]:checked")).to_have_count(3)
    page.locator("[name=clear_words][value=gin]").check()
    expect(page.locator("[name=strike_words]:checked")).to_have_count(2)


@pytest.mark.slow
def test_one_key_approves_a_routine_edit_and_none_fires_while_typing(hub, new_page, assert_accessible):
    api = hub.api(hub.moderator_token)
    first, second = (hub.publish(title=title, language="en", words=FARM) for title in ("Owls", "Hens"))
    for made in (first, second):
        api.patch(made["url"], json={"words": [*FARM, "owl"]}).raise_for_status()
    page = sign_up(new_page(size=DESKTOP), "typist")
    hub.run("set_moderator", "typist")
    page.goto("/moderation/")
    assert_accessible(page)
    page.get_by_role("link", name="Owls").focus()
    page.keyboard.press("a")
    expect(page.get_by_text("Approved: Owls")).to_be_visible()
    page.goto(f"/moderation/{second['code']}/")
    page.keyboard.type("ra cat")
    expect(page.locator("#id_reason")).to_have_value("a cat")
    page.keyboard.press("Escape")
    page.keyboard.press("a")
    expect(page.get_by_text("Approved: Hens")).to_be_visible()
