import json

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

MANY = [(f"word {a}{b}", 1, 5) for a in "abcdefghijk" for b in "abcdefghij"]
ANIMALS = [("cat", 1, 3), ("dog", 1, 3), ("otter", 2, 7), ("tapir", 3, 12)]


def offer_of_next_round(table):
    table.tap("Start")
    offer = table.offer()
    table.wait_for("night-mayor")
    table.abandon()
    return offer


def test_offered_words_do_not_come_back_on_later_evenings_even_from_another_list(open_table, graded_list):
    first = graded_list("Many", *MANY[:6], *[(text, 4, age) for text, _, age in MANY[6:]])
    second = graded_list(
        "Many again", *[(text.title(), 1 if n < 6 else 4, 5) for n, (text, *_) in enumerate(MANY)]
    )
    table = open_table(f"/play/?players=3&mode=cards&tiers=1&lists={first},{second}")
    table.expect_new_words(6)
    offered = offer_of_next_round(table)
    table.wait(7 * 24 * 3600)
    table.open(f"/play/?players=3&mode=cards&tiers=1&lists={second}")
    offered += offer_of_next_round(table)
    assert sorted(word.lower() for word in offered) == [text for text, *_ in MANY[:6]]
    table.expect_new_words(0)


def test_a_short_list_uses_up_only_the_picked_word_and_widening_never_passes_the_age(open_table, graded_list):
    table = open_table(
        f"/play/?players=3&mode=cards&tiers=1&age=7&offer=2&lists={graded_list('Pets', *ANIMALS)}"
    )
    assert sorted(offer_of_next_round(table)) == ["cat", "dog"]
    table.tap("Start")
    table.expect_text("1 word here has not come up yet.")
    table.tap("Add the other levels (+1)")
    table.tap("Start")
    assert "otter" in table.offer()
    table.wait_for("night-mayor")
    table.abandon()
    table.tap("Start")
    table.tap("Let earlier words come up again")
    table.expect_text("3 words here have not come up yet.")


def test_a_word_that_was_passed_over_waits_until_the_rest_have_been_offered(open_table, graded_list):
    table = open_table(f"/play/?players=3&mode=cards&offer=5&lists={graded_list('Fifteen', *MANY[:15])}")
    offers = [offer_of_next_round(table) for _ in range(4)]
    assert len({word for offer in offers[:3] for word in offer}) == 15
    assert set(offers[0][1:]) < set(offers[3])


def test_every_word_that_a_link_loses_is_accounted_for_and_the_switch_that_helps_is_offered(open_table):
    table = open_table("/play/?players=3&age=6")
    table.open("/play/?players=3&mode=cards&tiers=1&lists=#title=Lesson&words=cat,Cat,photosynthesis")
    table.expect_text("Words in play on this phone: 1 of 2.")
    table.tap("Why?")
    for reason in ("1 word is left out, because its level is switched off.", "1 pasted entry is left out."):
        expect(table.page.locator("dialog")).to_contain_text(reason)
    table.tap("Done")
    table.tap("Start")
    table.tap("Play with what is left")
    table.wait_for("night-mayor")
    table.abandon()
    table.expect_text("1 word has come up on this phone already.")
    table.tap("See or edit: Lesson")
    expect(table.page.locator("textarea")).to_have_value("cat,Cat,photosynthesis")
    table.page.locator("textarea").fill("cat\nphotosynthesis sock parliament")
    table.tap("Use these words")
    expect(table.page.locator("dialog")).to_be_hidden()
    table.tap("Start")
    table.expect_text("Every word that fits these settings has come up.")
    for label in ("Play every word", "Review", "Tick all (1)", "Done"):
        table.tap(label)
    table.expect_new_words(1)
    assert table.page.evaluate("JSON.parse(localStorage['wordhub.table.pasted']).data.length") == 1


def test_age_filters_word_by_word_and_every_word_lifts_it_but_not_for_adult_words_or_later_lists(
    open_table, graded_list
):
    code = graded_list("Mixed ages", *ANIMALS, *[(text, 1, 3) for text, *_ in MANY[:16]], ("mortgage", 2, 18))
    stricter = graded_list("Stricter", ("Otter", 2, 10))
    table = open_table(f"/play/?lists={code}")
    table.expect_new_words(21)
    age = table.page.get_by_label("Youngest player")
    for years, words in (("18", 21), ("17", 20), ("6", 18), ("7", 19)):
        age.select_option(years)
        table.expect_new_words(words)
    table.open(f"/play/?lists={code},{stricter}")
    table.expect_new_words(18)
    table.page.get_by_label("Play every word").check()
    table.expect_new_words(20)
    table.tap("Word lists", exact=False)
    table.page.get_by_role("checkbox", name="Stricter").uncheck()
    table.expect_new_words(20)
    table.page.get_by_role("checkbox", name="Stricter").check()
    table.expect_new_words(18)


def test_a_seer_mayor_is_offered_easier_words_within_the_age(open_table, graded_list):
    code = graded_list(
        "Levels", ("cat", 1, 3), ("dog", 1, 3), ("tax", 1, 12), ("otter", 2, 7), ("heron", 2, 7)
    )
    table = open_table(f"/play/?players=3&mode=cards&tiers=2&age=7&offer=1&lists={code}")
    for role, words in (("Seer", {"cat", "dog"}), ("Werewolf", {"otter", "heron"})):
        table.tap("Start")
        table.wait_for("night-mayor_role")
        table.tap(role)
        offered = table.offer()
        table.tap("Other words (once)")
        assert {*offered, *table.offer()} == words
        expect(table.button("Other words (once)")).to_have_count(0)
        table.abandon()


def test_edits_and_removals_reach_the_phone_through_sync(open_table, hub):
    api = hub.api(hub.moderator_token)
    body = {"title": "Kitchen", "language": "en", "visibility": "unlisted", "words": ["spoon", "fork"]}
    code = api.post("/api/v1/lists/", json=body).json()["code"]
    table = open_table(f"/play/?lists={code.lower()}")
    table.expect_new_words(2)
    api.patch(f"/api/v1/lists/{code}/", json={"words": ["spoon", "fork", "kettle"]}).raise_for_status()
    with table.page.expect_response(lambda response: "/sync/" in response.url and code in response.url):
        table.reload()
    table.expect_new_words(3)
    api.delete(f"/api/v1/lists/{code}/").raise_for_status()
    table.set_hidden(False)
    table.expect_text("No longer available, or private to someone else: Kitchen")
    table.tap("Word lists", exact=False)
    expect(table.page.locator("dialog")).not_to_contain_text("Kitchen")


def test_lists_are_found_by_search_and_by_code_and_mix_with_themes(
    open_table, graded_list, assert_accessible
):
    graded_list("Zebra crossings <b>", *ANIMALS)
    code = graded_list("By code", ("kettle", 1, 5))
    table = open_table()
    table.tap("Word lists", exact=False)
    assert_accessible(table.page)
    table.tap("Search")
    for query, title in (("zebra cross", "Zebra crossings <b>"), (code.lower(), "By code")):
        table.page.get_by_role("searchbox").fill(query)
        table.page.get_by_role("checkbox", name=title).check()
    table.expect_new_words(4)
    table.tap("Themes")
    expect(table.page.locator("h3 + ul")).to_contain_text("for 5-year-olds")
    table.page.get_by_role("checkbox", name="Animals").first.check()
    table.tap("Done")
    table.expect_text("Zebra crossings <b>, By code, Animals")


def test_a_private_list_plays_for_its_owner_only(new_table, hub):
    token = hub.moderator_token
    body = {"title": "Family secrets", "language": "en", "words": ["spoon", "fork"]}
    code = hub.api(token).post("/api/v1/lists/", json=body).json()["code"]
    table = new_table(
        "/play/?players=3&tiers=1,2,3,4", extra_http_headers={"Authorization": f"Bearer {token}"}
    )
    table.open_my_lists()
    table.page.get_by_role("checkbox", name="Family secrets").check()
    table.expect_new_words(2)
    with table.page.expect_response(f"**/lists/{code}/*"):
        table.reload()
    table.expect_new_words(2)
    table.page.expected_errors.append("404")
    table.page.context.set_extra_http_headers({})
    table.reload()
    table.expect_text("No longer available, or private to someone else: Family secrets")


def test_a_pasted_list_is_graded_played_and_handed_to_the_upload_page(open_table):
    table = open_table("/play/?players=3&age=5")
    text = "1. cat\n2. Cat\n3. photosynthesis"
    table.page.evaluate("navigator.storage.persist = async () => window.askedToKeep = true; null")
    table.paste(text)
    table.expect_text("These entries were left out:")
    assert table.page.evaluate("askedToKeep")
    table.tap("Done")
    table.expect_new_words(1)
    table.page.get_by_label("Play every word").check()
    table.expect_new_words(2)
    table.tap("Word lists", exact=False)
    table.button("Publish").click()
    table.page.wait_for_url("**/*lists/new/")
    handoff = json.loads(table.page.evaluate("localStorage['wordhub.handoff']"))
    assert handoff == {"title": "Lesson", "text": text}


@pytest.mark.parametrize("age", [5, 15])
def test_a_list_pasted_offline_is_unchecked_until_the_network_returns(open_table, age):
    table = open_table(f"/play/?players=3&age={age}")
    table.page.expected_errors.append("ERR_INTERNET_DISCONNECTED")  # for a request under way
    table.page.context.set_offline(True)
    table.paste("cat, porn, CAT, dog")
    table.expect_text("Ungraded until the hub can be reached")
    table.expect_text("3 words that nobody has checked are left out.")
    table.expect_new_words(0)
    table.tap("Review")
    table.page.get_by_label("dog").check()
    table.tap("Done")
    table.expect_new_words(1)
    table.page.context.set_offline(False)
    table.expect_new_words(2)


def test_a_paste_that_the_hub_refuses_says_why_and_keeps_the_text(open_table):
    table = open_table()
    table.page.expected_errors.append("400")
    text = ",".join(f"{chr(ord('가') + number)}가" for number in range(5001))
    table.paste(text)
    table.expect_text("Paste 5,000 words at most here")
    assert table.page.locator("textarea").input_value() == text


def test_words_from_a_link_wait_for_a_busy_hub_rather_than_pass_the_age(open_table):
    table = open_table()
    table.page.expected_errors.append("429")
    table.page.route("**/inspect/*", lambda route: route.fulfill(status=429, json={"detail": "Slow down."}))
    table.open("/play/?players=3&age=5&lists=#title=Lesson&words=cat,photosynthesis")
    table.expect_text("The hub is too busy to grade words. Try again in a minute.")
    table.expect_new_words(0)
    table.page.unroute_all()
    table.tap("Try again")
    table.expect_new_words(1)


def test_words_that_the_release_stored_as_seen_stay_seen_in_any_spelling(open_table, graded_list):
    code = graded_list("Spellings", ("St Louis", 1, 9), ("don't", 1, 5), ("ice cream", 1, 5), ("cat", 1, 3))
    table = open_table(f"/play/?lists={code}")
    table.expect_new_words(4)
    seen = json.dumps({"version": 1, "data": ["st.louis", "don't", "icecream"]})
    table.page.evaluate("seen => localStorage.setItem('wordhub.table.seen', seen)", seen)
    table.reload()
    table.expect_new_words(1)
