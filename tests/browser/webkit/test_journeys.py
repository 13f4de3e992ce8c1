"""One short journey of each game in WebKit, the engine of every browser on an iPhone."""

import pytest
from selenium.webdriver import Keys

from tests.browser.phone.driver import TOWARDS


def magic_word(phone):
    def wait_for(screen):
        assert phone.run(f"return ({TOWARDS})(arguments)", screen, 40) == screen

    phone.open("/play/?players=4&mode=phone")
    phone.find("button", "Start")
    phone.look("magic-word-setup")
    phone.tap("Start")
    for _seat in range(4):
        phone.tap("Tap to see your card")
        phone.look("magic-word-card")
        phone.tap("Hide and pass on")
    phone.tap("Begin the night")
    wait_for("night-mayor_picks")
    word = phone.text(".offer .choice")
    phone.tap(word)
    wait_for("night-seer")
    assert phone.text(".big-word") == word
    phone.look("magic-word-night")
    wait_for("day")
    phone.reload()
    phone.look("magic-word-day")
    phone.tap("Correct!")
    phone.tap(selector=".names button")
    phone.tap("Yes, it was found")
    wait_for("point-0")
    phone.tap(selector=".names button")
    phone.tap("Reveal the winner")
    phone.sees("The word was found")
    phone.look("magic-word-result")


def describe(phone):
    phone.open("/play/describe/?teams=1&rounds=1&seconds=15")
    phone.find("button", "Start")
    phone.look("describe-setup")
    phone.tap("Start")
    phone.wait(1)
    phone.look("describe-ready")
    phone.tap("Start the turn")
    phone.wait(3)
    word = phone.text(".big-word")
    phone.wait(1)
    phone.look("describe-turn")
    phone.tap("Got it")
    assert phone.text(".big-word") != word
    phone.wait(15)
    phone.wait(1)
    phone.sees(word)
    phone.look("describe-review")
    phone.tap("See the result")
    assert phone.text("tfoot td") == "1"
    phone.look("describe-result")


def clues(phone):
    words = {"Striped": "zebra", "Tusked": "walrus"}
    entries = [{"text": text, "hint": hint, "age": 5} for hint, text in words.items()]
    code = phone.hub.publish(title="Zoo", language="en", words=entries)["code"]
    phone.open(f"/play/clues/?lists={code}&age=8")
    phone.sees("Only 2 words fit")
    phone.look("clues-setup")
    phone.tap("Start")
    for onward in ("Next word", "See the results"):
        phone.tap("Another clue")
        phone.look("clues-clue")
        phone.type("form input", words[phone.text(".hint-clue")] + Keys.ENTER)
        phone.sees("Right! +80")
        phone.look("clues-answer")
        phone.tap(onward)
    phone.sees("Case closed")
    assert phone.text(".final-score") == "160 points"
    phone.look("clues-results")


def liar(phone):
    phone.open("/play/liar/?lists=LIBRARY&age=8")
    phone.find("button", "Start")
    phone.look("liar-setup")
    phone.tap("Start")
    phone.look("liar-pass")
    cards = []
    for onward in [*["Pass it on"] * 3, "Start describing"]:
        with phone.holding("[data-hold]"):
            cards.append(phone.text(".face > .part + *"))
            phone.look("liar-card")
        assert not phone.look_for(".face")
        phone.wait(2)
        phone.tap(onward)
    phone.look("liar-describing")
    for onward in [*["Next player"] * 3, "On to the vote"]:
        phone.tap(onward)
    seat = cards.index("You are the liar")
    phone.tap(f"{seat + 1}Player {seat + 1}")  # The badge, then the name.
    phone.look("liar-vote")
    phone.tap("Unmask")
    phone.look("liar-guess")
    phone.tap("Show the word")
    phone.sees(cards[seat - 1])
    phone.tap("Right guess")
    phone.sees("The liar guessed it")
    phone.look("liar-result")


# Whatever is asked of a player who just wants the trial over, best first.
COURT_MOVES = [
    (".moves .gold", ""),
    ("button", "No more deals"),
    (".talk button:last-child", ""),
    ("button", "Call Hidden"),
    (".held.playable", ""),
    ("button", "Draw two"),
    ("button", "Let my side play"),
]


def closing_argument(phone):
    def verdict_or_move():
        phase = phone.find(".courtroom").get_dom_attribute("data-phase")
        if phase == "verdict":
            return True
        phone.look(f"closing-argument-{phase}")
        for selector, label in COURT_MOVES:
            if control := phone.look_for(selector, label):
                phone.touch(control)
                break
        return False

    phone.open("/rooms/?game=closing-argument")
    phone.type("[name=nickname]", "Mina")
    phone.look("room-start")
    phone.tap("Open the room")
    for bot in ("Ada", "Bori"):
        phone.tap("Add a bot")
        phone.sees(bot)
    phone.look("closing-argument-lobby")
    phone.tap("Start")
    phone.until(verdict_or_move, "the verdict")
    phone.find(".reckoning")
    phone.look("closing-argument-verdict")
    phone.tap("Continue")
    phone.until(lambda: not phone.look_for(".reckoning"), "the next trial")
    phone.reload()
    phone.tap("Trial record")
    phone.find(".tried")
    phone.look("closing-argument-record")


@pytest.mark.slow
def test_each_game_plays_in_webkit_without_a_script_error(phone, subtests):
    """One test, so that one worker starts one browser."""
    for journey in (magic_word, describe, clues, liar, closing_argument):
        with subtests.test(journey.__name__):
            journey(phone)
            assert phone.take_errors() is None
