import pytest
from playwright.sync_api import expect

from tests.support.cast import graded

ODD = ["moon cheese sandwich", "purple sock tree"]
WORDS = graded(("heron", 2, 9), *((text, 1, 4) for text in ODD))


def expect_to_read(person, text, count):
    expect(person.page.locator("main")).to_contain_text(person.says(text, count=count))


@pytest.mark.slow
def test_the_host_alone_reviews_words_and_the_ticks_follow_to_another_game(hub, guest, assert_accessible):
    body = {"title": "Odd things", "language": "en", "visibility": "unlisted", "words": WORDS}
    code = hub.api(hub.moderator_token).post("/api/v1/lists/", json=body).json()["code"]
    host, friend, heard = guest("Mina"), guest("Joon"), []
    friend.page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: heard.append(frame)))
    friend.page.on("request", lambda request: heard.append(request.url))
    room = host.opens_a_room(f"?lists={code}&age=7")
    friend.joins(room)
    guest("Ada").joins(room)
    expect_to_read(host, "%(count)s words that nobody has checked are left out.", 2)
    expect(host.button("Start")).to_be_disabled()
    host.shoot("unchecked")
    host.button("Review").click()
    host.button("Tick all (%(count)s)", count=2).click()
    assert_accessible(host.page)
    host.button("Done").click()
    expect_to_read(host, "%(count)s words are vouched for.", 2)
    host.button("Review").click()
    host.page.get_by_label(ODD[1]).uncheck()
    host.page.keyboard.press("Escape")
    expect_to_read(host, "%(count)s word that nobody has checked is left out.", 1)
    expect(host.button("Start")).to_be_enabled()
    assert any("unchecked_count" in each for each in heard)
    assert not [each for each in heard if any(text in each for text in [*ODD, "/unchecked/"])]

    host.opens_a_room(f"?game=closing-argument&lists={code}")
    host.page.get_by_label("Youngest player").select_option("7")
    expect_to_read(host, "%(count)s word that nobody has checked is left out.", 1)
    host.shoot("court-unchecked")
    host.button("Review").click()
    expect(host.page.get_by_label(ODD[0])).to_be_checked()
