from urllib.parse import urlsplit

import httpx
import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def saved_setup(table):
    return table.page.evaluate("JSON.parse(localStorage['wordhub.table.setup']).data")


def test_the_mix_follows_the_players_and_an_illegal_one_is_explained(open_table, assert_accessible):
    table = open_table("/play/?players=6")
    wolves = table.page.get_by_role("group", name="Werewolves")
    table.press(table.page.get_by_role("group", name="Players").get_by_label("Increase"))
    expect(wolves).to_contain_text("2")
    table.tap("Seer")
    expect(table.page.get_by_role("alert")).to_contain_text("add the Seer or the Fortune Teller")
    expect(table.button("Start")).to_be_disabled()
    assert_accessible(table.page)
    table.tap("Fortune Teller")
    expect(table.button("Start")).to_be_enabled()
    table.tap("Minion")
    table.press(wolves.get_by_label("Increase"))
    expect(table.page.get_by_role("alert")).to_contain_text("must outnumber")


def test_settings_and_names_are_remembered(open_table, assert_accessible):
    table = open_table("/play/?players=4&mode=cards")
    table.name_players()
    table.tap("Times and tokens", exact=False)
    table.press(table.page.get_by_role("group", name="Day", exact=True).get_by_label("Decrease"))
    assert_accessible(table.page)
    table.tap("Done")
    table.tap("Voice and sound", exact=False)
    table.page.get_by_label("Narrator").select_option("Karen")
    table.page.get_by_role("slider", name="Voice").fill("0.5")
    assert_accessible(table.page)
    table.open()
    table.expect_text("Mina, Joon, Ada, Theo")
    table.expect_text("Day 3:30")
    table.tap("Start")
    assert (table.spoken[0]["voice"], table.spoken[0]["volume"]) == ("Karen", 0.5)


def test_a_link_carries_the_whole_set_up_and_pasted_words_to_another_table(new_table):
    query = "players=9&wolves=3&roles=fortune_teller,mason&mode=cards&age=8&offer=2&warnings="
    host = new_table(f"/play/?{query}", language="ko")
    host.paste("사과\n광합성")
    host.page.get_by_label(host.text("Play every word")).check()
    host.expect_new_words(2)
    host.tap("Share this set-up", exact=False)
    guest = new_table(host.page.locator("#link").input_value())
    guest.speak("ko")
    guest.expect_new_words(1)  # for children, only their own host lifts the age
    guest.page.get_by_label(guest.text("Play every word")).check()
    guest.expect_new_words(2)
    assert saved_setup(guest) | {"lists": 0} == saved_setup(host) | {"lists": 0}
    assert urlsplit(guest.page.url)[2:] == ("/play/", "", "")
    guest.reload()
    guest.expect_new_words(2)
    guest.page.goto("/")
    expect(guest.page.locator("html")).to_have_attribute("lang", "en")


def test_a_mangled_link_is_brought_within_the_limits(open_table):
    table = open_table(
        "/play/?players=99&wolves=x&roles=mayor,seer&mode=?&tiers=9&age=-1&offer=0&lists=,<i>&language=__proto__"
    )
    setup = saved_setup(table)
    assert [setup[name] for name in ("players", "roles", "age", "lists")] == [20, ["seer"], 3, ["LIBRARY"]]
    table.expect_text("A list in the link could not be read.")
    table.tap("Start")
    assert table.screen == "pass-0"


def test_offline_the_installed_page_switches_language_and_words_and_has_the_rules(
    new_table, assert_accessible
):
    table = new_table(installs=True)
    table.wait_until_installed()
    obstacles = table.page.context.new_cdp_session(table.page).send("Page.getInstallabilityErrors")
    assert {error["errorId"] for error in obstacles["installabilityErrors"]} <= {"in-incognito"}
    table.page.context.set_offline(True)
    table.page.expected_errors.append("ERR_INTERNET_DISCONNECTED")
    table.tap("한국어")
    table.speak("ko")
    table.open("/play?players=3&mode=cards")
    table.expect_text("8세 (초2)")
    table.expect_text("You are offline. The lists on this phone still play.")
    table.tap("Help")
    table.page.get_by_role("link", name=table.text("Read the full rules")).click()
    expect(table.page.get_by_role("heading", name="점술가†")).to_be_visible()
    assert_accessible(table.page)
    table.page.get_by_role("link", name=table.text("Back to the game")).click()
    table.tap("Start")
    assert all("가" <= max(word) <= "힣" for word in table.offer())


def test_over_plain_http_it_plays_without_the_features_that_need_https(new_table, hub):
    def from_the_hub(route):
        # Not `route.fetch`, whose reply a closing page throws away, with an error in the next test.
        request = route.request
        reply = httpx.request(request.method, request.url.replace("http://phone.test", hub.url), timeout=60)
        route.fulfill(
            status=reply.status_code, content_type=reply.headers["Content-Type"], body=reply.content
        )

    table = new_table()
    # To the browser this name is an insecure origin; the test's own hub answers for it.
    table.page.route("http://phone.test/**", from_the_hub)
    table.open("http://phone.test/play/?players=3&mode=cards")
    assert table.page.evaluate("[isSecureContext, 'wakeLock' in navigator]") == [False, False]
    table.expect_text("This page cannot keep the screen on here.")
    table.tap("Help")
    table.expect_text("Here the page needs a connection to open.")
    table.tap("Done")
    table.tap("Start")
    table.wait_for("point")


def test_a_browser_that_refuses_storage_still_plays_and_says_so(new_table):
    table = new_table()
    table.page.add_init_script("""
        for (const name of ["localStorage", "indexedDB"])
            Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError") }});
    """)
    table.open()
    table.expect_text("This browser is not letting the page save.")
    table.tap("Start")
    assert table.screen == "pass-0"


@pytest.mark.parametrize(("language", "role"), [("en", "Fortune Teller†"), ("ko", "점술가†")])
def test_the_rules_page_illustrates_every_role_and_marks_our_readings(
    new_page, assert_accessible, language, role
):
    page = new_page(locale=language)
    page.goto("/play/rules/")
    expect(page.get_by_role("heading", name=role)).to_be_visible()
    expect(page.locator(".rules-cards img")).to_have_count(11)
    assert_accessible(page)


def test_a_first_game_is_two_taps_from_the_home_page(open_table):
    table = open_table()
    table.page.goto("/")
    table.page.locator("a[href='/play/']:visible").first.click()
    table.button("Start").click()
    table.expect_text("Pass the phone to Player 1")
