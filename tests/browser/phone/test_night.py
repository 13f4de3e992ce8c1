import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def narration_since(table, first):
    lines = table.spoken[first:]
    return tuple((line["text"], line["at"] - lines[0]["at"]) for line in lines)


def test_the_script_and_its_timing_are_the_same_whatever_the_mayor_taps(open_table):
    table = open_table("/play/?players=5&mode=cards&roles=seer,apprentice")
    nights, apprentice_saw = set(), {}
    for role in ("Seer", "Werewolf", "Apprentice"):
        first = len(table.spoken)
        table.tap("Start")
        table.wait_for("night-mayor_role")
        table.tap(role)
        if role != "Apprentice":
            table.offer()
            table.tap("Other words (once)")
            table.press(table.page.locator(".offer .choice").last)
        table.wait_for("night-apprentice")
        apprentice_saw[role] = table.page.locator(".big-word").last.inner_text() == table.round["word"]
        table.wait_for("day")
        nights.add(narration_since(table, first))
        table.abandon()
    assert [len(night) for night in nights] == [13]
    assert apprentice_saw == {"Seer": True, "Werewolf": False, "Apprentice": False}


def test_the_night_waits_for_the_mayors_role_and_a_pause_gives_no_second_pick(open_table):
    table = open_table("/play/?players=5&mode=cards&roles=seer,apprentice")
    table.tap("Start")
    table.wait_for("night-mayor_role")
    for _ in range(3):
        table.wait_out_the_clock()
    assert table.screen == "night-mayor_role"
    assert table.spoken[-1]["text"].startswith("Mayor, the night is waiting.")
    table.tap("Seer")
    word = table.offer()[0]
    for paused_at in ("night-mayor", "night-mayor_sleeps"):
        table.wait_for(paused_at)
        table.tap("Pause")
        table.tap("Resume")
        for screen in ("night-mayor_wakes", "night-mayor"):
            table.wait_out_the_clock()
            assert table.screen == screen
    table.wait_for("night-apprentice")
    expect(table.page.locator(".big-word")).to_have_text([word, word])
    table.wait_for("night-dawn")
    assert table.spoken[-1]["text"].endswith("Mayor, pick up the phone.")
    table.wait(600)
    table.tap("Begin the day")
    expect(table.page.get_by_role("timer")).to_have_text("4:00")


def test_a_doppelganger_who_taps_nobody_is_shown_a_copy_in_a_night_of_the_usual_length(open_table):
    table = open_table("/play/?players=4&roles=seer,doppelganger")
    nights = set()
    for mayor, news in ((0, "the phone chose Player"), (1, "counts as a Villager")):
        first = len(table.spoken)
        table.tap("Start")
        deal = {"mayor": mayor, "cards": ["seer", "doppelganger", "werewolf", "villager"], "copied": None}
        table.rig({"deal": deal, "phase": "ready"})
        table.tap("Begin the night")
        table.wait_for("night-doppelganger")
        assert "tap a name" in table.spoken[-1]["text"]
        table.wait(12)
        table.expect_text(news)
        table.wait(5)
        assert table.screen == "night-doppelganger"
        table.wait_for("day")
        assert table.round["deal"]["copied"] in ([None] if mayor else [2, 3])
        nights.add(narration_since(table, first))
        table.abandon()
    assert len(nights) == 1


def test_the_script_and_its_timing_are_the_same_whatever_the_deal(open_table):
    table = open_table("/play/?players=3")
    nights = set()
    for cards in (["seer", "werewolf", "villager"], ["werewolf", "villager", "seer"]):
        first = len(table.spoken)
        table.tap("Start")
        table.rig({"deal": {"mayor": 0, "cards": cards, "copied": None}, "phase": "ready"})
        table.tap("Begin the night")
        table.wait_for("day")
        nights.add(narration_since(table, first))
        table.abandon()
    assert [len(night) for night in nights] == [10]


def test_a_doppelganger_copies_on_the_screen_and_the_fortune_teller_sees_only_initials(open_table):
    table = open_table("/play/?players=4&roles=fortune_teller,doppelganger")
    table.tap("Start")
    deal = {"mayor": 0, "cards": ["villager", "doppelganger", "werewolf", "fortune_teller"], "copied": None}
    table.rig({"deal": deal, "phase": "ready", "offer": [{"text": "ice cream"}]})
    table.tap("Begin the night")
    table.wait_for("night-doppelganger")
    expect(table.page.locator(".names .choice")).to_have_text(["Player 3", "Player 4"])
    table.tap("Player 3")
    table.wait_for("night-fortune_teller")
    expect(table.page.locator(".big-word")).to_have_text(["I C", "I C"])
    table.wait_for("day")
    table.tap("Correct!")
    table.tap("Player 4")
    table.tap("Yes, it was found")
    expect(table.page.locator(".unmasked b")).to_have_text("Player 2, Player 3")


def test_stalled_speech_times_out_and_the_sound_check_says_so(new_table):
    table = new_table("/play/?players=3&mode=cards", speech="stalls")
    table.tap("Voice and sound", exact=False)
    table.tap("Sound check")
    table.expect_text("Open the page in Chrome or Safari")
    table.tap("Done")
    table.tap("Start")
    table.expect_text("The narrator is silent.")
    table.wait_for("day")
    table.page.evaluate("finishLine()")
    table.wait(1)
    expect(table.page.get_by_role("timer")).to_have_text("3:59")


def test_an_interrupted_night_hides_the_word_and_closes_all_eyes_before_going_on(open_table):
    table = open_table("/play/?players=3&mode=cards")
    table.tap("Start")
    word = table.offer()[0]
    table.wait_for("night-seer")
    for interrupt in (table.reload, lambda: table.set_hidden(True)):
        interrupt()
        table.set_hidden(False)
        table.wait(600)
        assert table.screen == "paused"
        expect(table.page.locator(".big-word")).to_have_count(0)
        table.tap("Resume")
        assert table.screen == "night-dusk"
        table.wait_out_the_clock()
        assert table.screen == "night-seer"
        expect(table.page.locator(".big-word")).to_have_text([word, word])


def test_with_no_voice_a_silent_night_tells_each_player_their_part_in_equal_time(new_table):
    table = new_table("/play/?players=5&roles=seer,minion&mode=cards", speech="missing")
    table.tap("Start")
    table.expect_text("Open the page in Chrome or Safari")
    table.tap("Play a silent night")
    cards = ["villager", "seer", "werewolf", "minion", "villager"]
    table.rig({"deal": {"mayor": 0, "cards": cards, "copied": None}})
    table.tap("The Mayor has the phone")
    table.tap("Tap to see the words")
    table.press(table.page.locator(".offer .choice").last)
    word = table.round["word"]
    table.tap("Hide and pass on")
    news = []
    for _ in cards:
        table.tap("Tap to see your card")
        news.append(table.page.locator(".plate p").all_inner_texts())
        table.wait(5)
        expect(table.button("Keep looking", exact=False)).to_be_disabled()
        table.wait(1)
        table.tap("Hide and pass on")
    reads = ["The magic word is", word]
    assert news == [
        reads,
        reads,
        reads,
        ["In the dark you recognise: Player 3"],
        ["You sleep soundly and learn nothing."],
    ]
    table.tap("Begin the day")
    assert table.screen == "day"


def test_the_ambience_plays_through_the_night_and_stops_by_day(open_table):
    table = open_table("/play/?players=3&mode=cards")
    table.page.evaluate("""() => {
        window.noise = [];
        for (const name of ["start", "stop"]) {
            const real = AudioBufferSourceNode.prototype[name];
            AudioBufferSourceNode.prototype[name] = function (at) { noise.push(name); real.call(this, at) };
        }
    }""")
    table.tap("Start")
    table.wait_for("night-werewolf")
    assert table.page.evaluate("noise") == ["start"]
    table.wait_for("day")
    assert table.page.evaluate("noise") == ["start", "stop"]
