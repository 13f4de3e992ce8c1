import json
import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.cast import FARM
from tests.support.pages import sign_up
from tests.support.screens import DESKTOP

SHEET = """우리 반 낱말,,
번호,단어,난이도,나이
1,솜사탕,어려움,5
2,똠양꿍,어려움,6
3,등대,보통,6
4,등대,보통,6
""".replace("\n", "\r\n")


@pytest.mark.slow
def test_a_korean_spreadsheet_is_uploaded_approved_found_and_synced(
    hub, new_page, tmp_path, assert_accessible
):
    def synced():
        hub.run("sync", hub.url, tmp_path, "--language", "ko", "--age", 6)
        path = tmp_path / f"{code}.json"
        return path.exists() and [word["text"] for word in json.loads(path.read_bytes())["words"]]

    def decide(button):
        keeper.goto(f"/moderation/{code}/")
        keeper.fill("#id_reason", "Checked")
        keeper.get_by_role("button", name=button, exact=True).click()
        expect(keeper.locator(".notice.success")).to_be_visible()

    teacher = sign_up(new_page("ko"), "선생님")
    teacher.get_by_role("link", name="올리기", exact=True).click()
    file = {"name": "햇살반.csv", "mimeType": "text/csv", "buffer": SHEET.encode("cp949")}
    teacher.set_input_files("#id_file", file)
    teacher.get_by_role("button", name="미리 보기").click()
    expect(teacher.locator(".scroll-box li bdi")).to_have_text(["솜사탕", "똠양꿍", "등대"])
    assert_accessible(teacher)
    teacher.check("[name=visibility][value=public]")
    teacher.get_by_role("button", name="목록 저장").click()
    code = teacher.locator(".facts code").inner_text()
    assert not synced()

    keeper = sign_up(new_page(size=DESKTOP), "reviewer")
    hub.run("set_moderator", "reviewer")
    keeper.goto("/moderation/")
    keeper.get_by_role("link", name="햇살반").click()
    assert_accessible(keeper)
    decide("Approve")

    parent = new_page("ko")
    parent.goto("/lists/")
    parent.get_by_text("필터", exact=True).click()
    parent.select_option("#id_language", "ko")
    parent.select_option("#id_age", "6")
    parent.get_by_label("어려움", exact=True).check()
    expect(parent.locator(".card .badge.tier", has_not_text="어려움")).to_have_count(0)
    expect(parent).to_have_url(re.compile("tier=3"))
    parent.reload()
    assert_accessible(parent)
    parent.get_by_role("link", name="햇살반").click()
    assert_accessible(parent)
    assert synced() == ["솜사탕", "똠양꿍", "등대"]

    teacher.get_by_role("link", name="단어 편집").click()
    teacher.locator("[name=text]").first.fill("구름")
    assert_accessible(teacher)
    teacher.get_by_role("button", name="변경 사항 저장").click()
    expect(teacher.locator(".notice.success")).to_be_visible()
    assert synced()[0] == "솜사탕"
    decide("Approve")
    assert synced()[0] == "구름"
    decide("Take down")
    assert not synced()


def test_live_search_waits_for_whole_hangul_and_keeps_the_url(hub, new_page):
    hub.publish(title="뭉게뭉게", language="ko", words=FARM)
    page = new_page("ko")
    page.clock.install()
    page.goto("/lists/")
    searches = []
    page.on("request", lambda request: "q=" in request.url and searches.append(request.url))
    page.focus("#id_q")
    keyboard = page.context.new_cdp_session(page)
    keyboard.send("Input.imeSetComposition", {"text": "뭉ㄱ", "selectionStart": 2, "selectionEnd": 2})
    page.clock.run_for(5000)
    keyboard.send("Input.insertText", {"text": "뭉게뭉"})
    expect(page.locator(".card h3").first).to_have_text("뭉게뭉게")
    page.clock.run_for(5000)
    expect(page.locator("#results.htmx-request")).to_have_count(0)
    assert searches == [page.url]


def test_the_column_picker_rereads_and_a_games_list_is_handed_over(new_page):
    page = new_page()
    page.goto("/")
    handoff = json.dumps({"title": "Week 3", "text": "word,meaning\ncat,고양이\ndog,강아지"})
    page.evaluate("list => localStorage.setItem('wordhub.handoff', list)", handoff)
    sign_up(page, "handover").goto("/lists/new/")
    page.get_by_role("button", name="Preview").click()
    page.get_by_role("combobox", name="meaning").select_option("word")
    expect(page.locator(".scroll-box li bdi")).to_have_text(["고양이", "강아지"])
    expect(page.locator("#id_language")).to_have_value("ko")
    expect(page.locator("#id_title")).to_have_value("Week 3")
    page.get_by_role("checkbox", name="Read row 2").uncheck()
    expect(page.locator(".entry-card strong")).to_have_text(["강아지"])
    page.reload()
    expect(page.locator(".entry-card p")).to_have_text(["dog"])


def test_the_pages_work_without_scripts(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("/lists/")
    page.fill("#id_q", "giraffe")
    page.get_by_role("button", name="Search").click()
    page.get_by_role("link", name="Animals", exact=True).click()
    page.get_by_role("link", name="Show the words").click()
    expect(page.get_by_text("giraffe", exact=True)).to_be_visible()


def test_the_home_page_is_accessible_in_the_dark_and_the_api_docs_load_locally(
    hub, new_page, assert_accessible
):
    page = new_page(color_scheme="dark")
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    page.goto("/")
    assert_accessible(page)
    page.get_by_role("link", name="API for game makers").click()
    expect(page.get_by_text("/api/v1/sync/")).to_be_visible()
    assert all(url.startswith((hub.url, "data:")) for url in requested)


@pytest.mark.slow
def test_the_api_docs_can_be_read_in_the_dark_while_a_request_is_tried(new_page):
    page = new_page(color_scheme="dark")
    page.expected_errors.append("escaping deep link")  # Swagger UI's remark on an underscore
    page.goto("/api/v1/docs/#/draw/draw_words")
    page.get_by_role("button", name="Try it out").click()
    page.get_by_role("button", name="Execute").click()
    expect(page.get_by_role("button", name="Download")).to_be_visible()
    assert (
        Axe().run(page, options={"runOnly": ["color-contrast"], "preload": False}).response["violations"]
        == []
    )


@pytest.mark.slow
def test_select_all_spans_pages_and_spares_what_is_unticked(new_page):
    page = sign_up(new_page(), "pruner")
    page.goto("/lists/new/")
    page.fill("#id_text", "\n".join(f"toy {number}" for number in range(60)))
    page.get_by_role("button", name="Preview").click()
    page.fill("#id_title", "Toys")
    page.get_by_role("button", name="Save list").click()
    page.get_by_role("link", name="Edit words").click()
    page.get_by_label("Select all 60").check()
    page.get_by_label("Select toy 7", exact=True).uncheck()
    page.get_by_role("button", name="Delete").click()
    expect(page.locator(".notice.success")).to_contain_text("59 deleted")
    expect(page.locator("[name=text]")).to_have_value("toy 7")


def test_the_age_given_on_the_home_page_reaches_the_game(new_page):
    page = new_page()
    page.goto("/")
    page.get_by_role("link", name="Age 7", exact=True).click()
    page.locator(".card h3 a").first.click()
    page.get_by_role("link", name="Play in a room").click()
    expect(page.locator("[name=age]")).to_have_value("7")
    page.get_by_role("navigation", name="Only one phone?").get_by_role("link", name="Liar").click()
    expect(page.get_by_label("Youngest player")).to_have_value("7")
