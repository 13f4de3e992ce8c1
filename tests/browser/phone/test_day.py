from itertools import product

import pytest
from playwright.sync_api import expect

from tests.support.screens import PHONE

pytestmark = pytest.mark.slow

DEAL = {"mayor": 0, "cards": ["villager", "seer", "werewolf"], "copied": None}


@pytest.fixture
def day(open_table):
    def begin(query=""):
        table = open_table(f"/play/?players=3&{query}")
        table.tap("Start")
        deal = None if "cards" in query else DEAL
        table.rig({"phase": "day", "deadline": table.now + 240_000, "word": "walrus", "deal": deal})
        return table

    return begin


def test_the_clock_runs_on_through_a_reload_stands_in_a_pause_and_warns_once(day):
    table = day("warnings=60,10")
    clock = table.page.get_by_role("timer")
    table.wait(30)
    table.reload()
    table.wait(30)
    expect(clock).to_have_text("3:00")
    table.tap("Pause")
    table.wait(900)
    table.reload()
    table.tap("Resume")
    expect(clock).to_have_text("3:00")
    for seconds in (120, 1, 29, 20, 1):
        table.wait(seconds)
    assert [line["text"] for line in table.spoken] == ["One minute left.", "10 seconds left."]


def test_a_peek_is_announced_first_and_lasts_only_while_the_button_is_held_and_the_tab_visible(day):
    table = day()
    word = table.page.get_by_text("walrus")
    table.button("Mayor: hold to peek").hover()
    table.page.mouse.down()
    table.wait(1)
    expect(word).to_have_count(0)
    table.wait(0.5)
    expect(word).to_be_visible()
    assert [line["text"] for line in table.spoken] == ["Only the Mayor may look."]
    table.page.mouse.up()
    expect(word).to_have_count(0)
    table.page.mouse.down()
    table.wait(2)
    table.set_hidden(True)
    expect(word).to_have_count(0)


def test_a_stray_double_tap_reveals_nothing_and_can_be_undone(day):
    table = day("mode=cards")
    for label, left in (("Correct!", "3:40"), ("Out of Yes/No tokens", "3:20")):
        table.button(label).dblclick()
        table.wait(20)
        assert table.screen == "claim"
        expect(table.page.get_by_text("walrus")).to_have_count(0)
        table.tap("No, keep playing")
        expect(table.page.get_by_role("timer")).to_have_text(left)


def test_one_vote_is_corrected_without_entering_the_rest_again_even_across_a_reload(day):
    table = day()
    table.wait_for("point-0")
    for target in ("Player 2", "Nobody in time", "Player 1"):
        table.tap(target)
    table.reload()
    table.tap("Player 1 → Player 2")
    table.tap("Player 3")
    table.tap("Player 2 → Nobody")
    table.tap("Player 3")
    table.tap("Reveal the winner")
    table.expect_text("The village wins!")


def test_play_again_never_deals_an_illegal_mix_that_a_link_brought_meanwhile(day):
    table = day("mode=cards")
    table.open("/play/?players=3&wolves=9")
    table.expect_text("The link's words and set-up are kept for the next one.")
    table.tap("Resume")
    table.wait_for("point")
    table.tap("A wolf was caught", exact=False)
    table.tap("Play again")
    expect(table.page.get_by_role("alert")).to_contain_text("one card more")


def test_tokens_are_counted_for_each_player_and_the_last_yes_or_no_ends_the_day(day):
    table = day("yes_no_tokens=3&maybe_tokens=1")
    for label in ("So close", "Player 2", "Yes", "Yes", "Maybe", "Player 3", "So close"):
        table.tap(label)
        table.wait(1)
    for label, given in (("So close", 6), ("Take back the last token", 5)):
        table.button(label).dblclick()
        assert len(table.round["given"]) == given
        table.wait(1)
    piles = table.page.locator(".pile")
    expect(piles).to_have_text(["Yes 2 Maybe 1", "So close 1", ""])
    expect(table.button("Maybe")).to_be_disabled()
    table.tap("No")
    table.expect_text("Out of Yes/No tokens?")
    table.tap("Take back the last token")
    expect(piles).to_have_text(["Yes 2 Maybe 1", "So close 1", ""])
    table.wait(1)
    table.tap("No")
    table.tap("Yes, end the day")
    table.expect_text("The village votes")


def test_a_guess_at_the_last_second_is_recorded_and_the_wolves_hunt_with_the_tokens_in_view(day):
    table = day()
    table.rig({"given": [{"token": "yes", "to": 1}, {"token": "way_off", "to": None}]})
    table.wait_for("point-0")
    table.tap("Player 2")
    for label in ("Guessed just in time?", "Player 2", "Yes, it was found"):
        table.tap(label)
    table.expect_text("The wolves hunt")
    expect(table.page.locator(".evidence .pile")).to_have_text(["Yes 1", "", "Way off 1"])
    assert table.round["pointings"] == [None] * 3


def test_a_result_can_be_corrected_or_left_alone_and_no_slip_loses_its_points(day):
    table = day("mode=cards")
    table.wait_for("point")
    table.tap("A wolf was caught", exact=False)
    table.tap("Player 1")
    score = table.page.locator(".score li")
    for label in ("Correct the result", "Guessed just in time?", "Yes, it was found", "Pause"):
        table.tap(label)
    table.expect_text("This round keeps the result that it has.")
    table.tap("Resume")
    table.reload()
    table.tap("Keep the result as it was")
    assert (table.screen, table.round["found"]) == ("result", False)
    table.tap("Correct the result")
    table.tap("No wolf was caught", exact=False)
    expect(score).to_have_text(["Player 11", "Player 20", "Player 30"])
    table.tap("No, the others are")
    for slip in (
        ("Play again", "Pause", "Back to the last result"),
        ("Back to start", "Reset score", "Bring it back", "Back to the last round"),
    ):
        for label in slip:
            table.tap(label)
        expect(score).to_have_text(["Player 21", "Player 31", "Player 10"])


MISFITS = """() => {
    const table = document.querySelector(".seats");
    const isBroken = (element) => [...element.childNodes].some((node) =>
        [...(node.nodeValue ?? "").matchAll(/\\S+/g)].some(({0: word, index}) => {
            const range = new Range();
            range.setStart(node, index);
            range.setEnd(node, index + word.length);
            return new Set([...range.getClientRects()].map(({top}) => top)).size > 1;
        }));
    const broken = [...document.querySelectorAll(".screen *")].filter(isBroken).map((e) => e.textContent);
    return table.scrollHeight > table.clientHeight ? [...broken, "the table scrolls"] : broken;
}"""


def test_on_small_phones_the_whole_table_shows_and_no_word_is_broken(day):
    table = day()
    for players, (width, height) in product((4, 6, 9, 12, 20), ((320, 568), (375, 553), (360, 645))):
        table.page.set_viewport_size({"width": width, "height": height})
        table.rig({"names": (["Mina", "Christopher", "김수한무거북이", "Ada"] * 5)[:players]})
        assert table.page.evaluate(MISFITS) == [], (players, width)
    table.page.set_viewport_size(PHONE)


def test_the_screen_is_kept_awake_during_a_round_and_again_after_the_tab_returns(open_table):
    table = open_table()
    table.page.evaluate("""() => {
        window.held = 0;
        navigator.wakeLock.request = async () => (held++, {release: () => held--});
    }""")
    held = []
    for act in (
        lambda: table.tap("Start"),
        lambda: table.set_hidden(True),
        lambda: table.set_hidden(False),
        table.abandon,
    ):
        act()
        held.append(table.page.evaluate("held"))
    assert held == [1, 0, 1, 0]


def test_no_card_lies_open_after_a_peek_that_outlasts_the_day_a_reload_or_a_hidden_tab(day):
    table = day()
    # As on an iPhone, the touch gives the button no focus, and it is gone before the finger lifts.
    table.button("Mayor: hold to peek").dispatch_event("pointerdown")
    table.rig({"claim": "spent"})
    table.tap("Take back the last token")
    table.wait(2)
    expect(table.page.get_by_text("walrus")).to_have_count(0)
    table.button("Mayor: hold to peek").dispatch_event("pointerdown")
    table.wait_for("debate")
    table.rig({"phase": "deal"})
    assert table.screen == "pass-0"
    for interrupt in (table.reload, lambda: table.set_hidden(True)):
        table.tap("Tap to see your card")
        interrupt()
        assert table.screen == "pass-0"
