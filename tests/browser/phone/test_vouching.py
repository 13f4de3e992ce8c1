from itertools import product

import pytest
from playwright.sync_api import expect

from tests.browser.phone.test_words import offer_of_next_round
from tests.support.cast import graded
from tests.support.pages import sign_up

pytestmark = pytest.mark.slow

ODD = ["moon cheese sandwich", "purple sock tree"]
WORDS = graded(("frog", 1, 3), ("duck", 1, 3), ("heron", 2, 9), *((text, 1, 4) for text in ODD))
FIT = ["frog", "duck", "apple", "rabbit"]
UNFIT = ["kitten in a blender", "drink bleach", "your parents don't love you", "buttstuff", "Mike Hunt"]
# As the release stored them.
STRIP_MARKS = """async code => {
    const {shelf} = await import("/static/supply/js/phone/shelf.js");
    const {unchecked_count, words, ...list} = shelf.value.lists[code];
    await shelf.restock([{...list, words: words.map(({text, tier, age}) => ({text, tier, age}))}], []);
    const text = "cat\\nwine";
    const graded = [{text: "cat", tier: 1, age: 3}, {text: "wine", tier: 1, age: 10}];
    const paste = {code: "pasted-1", title: "Old", text, graded: true, words: graded};
    (await import("/static/supply/js/phone/pasted.js")).pasted.set([paste]);
    const {changeSetup} = await import("/static/magic_word/js/phone/game/settings.js");
    changeSetup({lists: [code, "pasted-1"], everyWord: true});
}"""


@pytest.fixture
def unlisted(hub):
    def make(words=WORDS, token=None, **fields):
        body = {"title": "Odd things", "language": "en", "visibility": "unlisted", "words": words} | fields
        return hub.api(token or hub.moderator_token).post("/api/v1/lists/", json=body).json()["code"]

    return make


def test_an_uploaded_file_is_shared_by_link_and_played_at_seven_with_nothing_unfit(new_page, new_table):
    author = sign_up(new_page(), "prankster")
    author.goto("/lists/new/")
    rows = "".join(f"{text},easy,5\r\n" for text in FIT + UNFIT) + "tractor,hard,15\r\n"
    sheet = f"word,tier,age\r\n{rows}".encode()
    author.set_input_files("#id_file", {"name": "Party.csv", "mimeType": "text/csv", "buffer": sheet})
    author.get_by_role("button", name="Preview").click()
    author.check("[name=visibility][value=unlisted]")
    author.get_by_role("button", name="Save list").click()
    link = f"/play/?lists={author.locator('.facts code').inner_text()}"

    stranger = new_table(f"{link}&players=3&mode=cards&tiers=1,2,3,4&offer=5&everyWord=true")
    stranger.page.get_by_label("Youngest player").select_option("7")
    stranger.expect_text("that nobody has checked")
    stranger.expect_new_words(len(FIT))
    stranger.tap("Start")
    stranger.tap("Play with what is left")
    assert sorted(stranger.offer()) == sorted(FIT)
    stranger.wait_for("day")
    assert stranger.round["word"] in FIT
    assert not [text for text in UNFIT if text in str(stranger.round)]


def test_a_tick_lets_one_word_in_and_is_remembered_but_never_shared(open_table, unlisted, assert_accessible):
    table = open_table(f"/play/?players=3&mode=cards&age=7&lists={unlisted()}")
    table.expect_text("2 words that nobody has checked are left out.")
    table.expect_text("1 word is left out, because it is graded for older players.")
    table.tap("Review")
    table.page.get_by_label(ODD[0]).check()
    assert_accessible(table.page)
    table.tap("Done")
    table.open(f"/play/?lists={unlisted()}")
    table.expect_text("1 word that nobody has checked is left out.")
    table.tap("Share this set-up", exact=False)
    assert "moon" not in table.page.locator("#link").input_value()
    table.tap("Close")
    assert sorted(offer_of_next_round(table)) == ["duck", "frog", ODD[0]]


def test_a_link_can_lower_the_age_but_only_the_host_can_raise_it(open_table, unlisted):
    code = unlisted()
    table = open_table(f"/play/?age=9&lists={code}")
    table.expect_new_words(3)
    table.open(f"/play/?players=3&age=7&everyWord=true&lists={code}")
    table.expect_new_words(2)
    table.open(f"/play/?players=3&age=18&unchecked=include&lists={code}#title=Mine&words=cat,red spoon dance")
    table.expect_text("The link asks for a higher age")
    table.expect_new_words(3)
    table.tap("Use that age")
    expect(table.page.get_by_label("Youngest player")).to_have_value("18")


def test_a_check_in_one_list_counts_for_its_own_spelling_only(open_table, unlisted, graded_list):
    code = unlisted(graded(("moon sock", 1, 4), ("duck", 1, 3)))
    other = graded_list("Approved", ("moonsock", 1, 5))
    table = open_table(f"/play/?players=3&mode=cards&age=7&offer=2&lists={code},{other}")
    assert sorted(offer_of_next_round(table)) == ["duck", "moonsock"]


def test_thousands_of_unchecked_words_are_paged_searched_and_ticked_at_once(open_table, unlisted):
    things = [
        "red",
        "sock",
        "moon",
        "frog",
        "spoon",
        "hat",
        "tree",
        "duck",
        "cup",
        "star",
        "bed",
        "egg",
        "bus",
    ]
    words = graded(*((" ".join(parts) + " song", 1, 4) for parts in product(things, repeat=3)))
    table = open_table(f"/play/?age=7&lists={unlisted(words)}")
    table.tap("Start")
    table.expect_text("2,197 words that nobody has checked are left out.")
    table.tap("Review")
    expect(table.page.locator("dialog li")).to_have_count(100)
    table.tap("Tick all (2,197)")
    table.page.get_by_role("searchbox").fill("Red sock MOON")
    table.tap("Untick all (1)")
    table.expect_text("2,196 of 2,197 ticked")
    table.tap("Done")
    table.expect_text("2,196 new words")


def test_a_shelved_list_follows_its_owner_signing_in_and_out_and_an_approval(hub, new_table, unlisted):
    token = hub.add_user("shelver")
    code = unlisted(token=token, visibility="public")
    table = new_table(f"/play/?age=7&lists={code}")
    table.expect_new_words(2)
    for headers, count in (({"Authorization": f"Bearer {token}"}, 4), ({}, 2)):
        table.page.context.set_extra_http_headers(headers)
        table.reload()
        table.expect_new_words(count)
    ruling = {"decision": "approve", "version": 1}
    hub.api(hub.moderator_token).post(f"/api/v1/moderation/{code}/", json=ruling).raise_for_status()
    table.reload()
    table.expect_new_words(4)


def test_what_the_release_stored_is_unchecked_until_the_hub_is_asked_again(open_table, unlisted):
    code = unlisted()
    table = open_table(f"/play/?players=3&mode=cards&age=7&offer=2&lists={code}")
    table.tap("Start")
    table.rig({"checked": None})
    table.page.evaluate(STRIP_MARKS, code)
    table.page.expected_errors.append("ERR_FAILED")
    table.page.route("**/api/**", lambda route: route.abort())
    table.reload()
    assert table.screen == "setup"
    table.expect_text("5 words that nobody has checked are left out.")
    table.expect_new_words(0)
    table.page.unroute_all()
    table.reload()
    table.expect_new_words(4)


def test_a_page_of_an_older_version_is_reloaded_into_the_new_one(new_page):
    page, loads = new_page(service_workers="allow"), []
    page.goto("/play/rules/")
    page.evaluate("caches.open('wordhub.table.older').then(() => null)")
    page.on("load", lambda _page: loads.append(page.url))
    page.goto("/play/")
    if len(loads) < 2:
        page.wait_for_event("load")
    assert [url.endswith("/play/") for url in loads] == [True, True]
