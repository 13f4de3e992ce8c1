import pytest
from playwright.sync_api import expect

from tests.browser.phone.driver import SPEECH
from tests.games.rooms.client import gather, reach


@pytest.mark.slow
def test_a_stand_in_answers_each_question_that_they_chose_while_the_shared_screen_narrates(guest, hub):
    phones = gather([hub.url], 5, {"numbers": {"step_seconds": 3}})
    screen, helper = guest("", "en"), guest("", "ko")
    screen.page.add_init_script(f"({SPEECH})(false)")
    screen.page.goto(f"/rooms/{phones[0].code}/screen/")
    screen.shoot("narrator")
    screen.button("Turn the narrator on").click()
    phones[0].send("start", round=0)
    mayor = reach(phones, "day")
    word = mayor.round["hand"]["sight"]["word"]
    own, talker, asker, finder = (each for each in phones if each is not mayor)
    helper.page.context.add_cookies([{"name": "room_key", "value": own.key, "url": hub.url}])
    helper.page.goto(f"/rooms/{own.code}/")
    mayor.socket.close()
    expect(screen.page.locator(".absence")).to_contain_text("is away")
    screen.shoot("absence-screen")
    helper.shoot("absence")
    helper.button("I will stand in").click()
    prompt, yes = helper.page.locator(".answering"), helper.button_for_token("yes")

    helper.page.locator(f".places button[data-meaning='{talker.you['seat']}']").click()
    yes.click()
    asker.act("ask", text="Is it alive?")
    expect(prompt).to_contain_text("Is it alive?")
    talker.act("ask", text="Is it blue?")
    asker.act("drop", question=0)
    expect(prompt).to_have_text(helper.says("That question was withdrawn. Tap the next one."))
    expect(yes).to_be_disabled()

    helper.page.locator(".question button", has_text="Is it blue?").click()
    finder.act("ask", text=word)
    expect(helper.page.locator(".question.guess")).to_be_visible()
    helper.shoot("stand-in")
    helper.button("Correct!").click()
    helper.button("Yes, it was found").click()
    screen.sees("hunt")
    assert [(each["token"], each["to"]) for each in finder.catch_up().round["given"]] == [
        ("yes", talker.you["seat"]),
        ("correct", finder.you["seat"]),
    ]
    spoken = [line["text"] for line in screen.page.evaluate("spoken")]
    cues = ["hear me", "Night falls", "by heart", "Seer", "Werewolves", "sun is", "away", "Ask", "is found"]
    assert [cue for cue, line in zip(cues, spoken, strict=True) if cue not in line] == []
