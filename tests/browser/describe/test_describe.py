"""Whole games, played as a table would. Time stands still until a test lets it pass."""

import pytest
from playwright.sync_api import expect

from tests.browser.phone.driver import Table, fit_out
from tests.support.screens import DESKTOP

pytestmark = pytest.mark.slow

AN_IPHONE_THAT_ALLOWS_TILT = """
    addEventListener("deviceorientation", event => event.isTrusted && event.stopImmediatePropagation());
    DeviceOrientationEvent.requestPermission = async () => (window.allowed = true) && "granted";
"""
NOD = """betas => betas.forEach(beta => window.allowed &&
    dispatchEvent(new DeviceOrientationEvent("deviceorientation", {beta, gamma: 0})))"""


class Players(Table):
    @property
    def word(self):
        return self.page.locator(".big-word").inner_text()

    def go(self, label):
        self.wait(1)
        self.tap(label)

    def begin(self, label="Start the turn"):
        self.go(label)
        expect(self.page.locator(".count")).to_be_visible()
        self.wait(3)

    def mark(self, *labels):
        """The words that were marked."""
        words = []
        for label in labels:
            words.append(self.word)
            self.go(label)
        return words

    def expect_totals(self, *totals):
        expect(self.page.locator("tfoot td")).to_have_text(list(map(str, totals)))


@pytest.fixture
def sit_down(new_page):
    def sit_down(query, language="en", script="", **options):
        page = new_page(locale=language, reduced_motion="reduce", **options)
        fit_out(page, "missing")
        page.add_init_script(script)
        return Players(page, language).open(f"/play/describe/?{query}")

    return sit_down


def test_two_teams_explain_draw_and_tilt_through_a_list(hub, sit_down, assert_accessible):
    own = {"text": "zorblat", "forbidden": ["alien", "green"]}
    texts = ["penguin", "quuxle", *(f"thing {letter}" for letter in "abcdefghij")]
    words = [word | {"tier": 1, "age": 5} for word in [own, *({"text": text} for text in texts)]]
    code = hub.publish(title="Odds and ends", language="en", words=words)["code"]
    query = f"lists={code}&age=8&teams=2&kinds=explain,draw,forehead&rounds=3"
    table = sit_down(query, script=AN_IPHONE_THAT_ALLOWS_TILT, service_workers="block")
    page = table.page
    table.expect_text("Words given forbidden words by the hub: 1.")
    table.expect_text("11 words have no forbidden words.")
    assert_accessible(page)
    table.go("Start")
    assert_accessible(page)

    table.begin()
    assert_accessible(page)
    forbidden = {}
    for label in ("Got it", "Foul"):
        forbidden[table.word] = page.locator(".forbidden li").all_inner_texts()
        table.mark(label)
    assert forbidden["zorblat"] == ["alien", "green"]
    assert forbidden["penguin"]
    on_the_buzzer = table.word
    table.reload()
    table.wait(500)
    table.expect_text("0:58 left on the clock")
    table.begin("Resume")
    assert table.word == on_the_buzzer
    table.wait(58)
    table.wait(1)
    assert_accessible(page)
    table.press(page.get_by_role("group", name=on_the_buzzer).get_by_role("button", name="Got it"))
    expect(page.locator("output")).to_have_text("+1")
    shown = [*forbidden, on_the_buzzer]

    for kind in ("explain", "draw", "draw", "forehead", "forehead"):
        table.go("Next turn")
        table.begin()
        shown.append(table.word)
        if kind == "forehead":
            table.wait(1)
            page.evaluate(NOD, [90, 140, 150])
        elif kind == "draw":
            table.wait(5)
            expect(page.locator(".big-word")).to_have_count(0)
            table.tap("Got it")
        else:
            table.go("Got it")
        shown.append(table.word)
        table.wait(120)
    assert sorted(shown) == sorted(word["text"] for word in words)

    table.go("See the result")
    table.expect_totals(3, 3)
    assert_accessible(page)
    table.go("Settle it with one more round")
    table.expect_text("earlier ones will return")
    for marks in (["Pass"], ["Got it"]):
        table.begin()
        table.mark(*marks)
        if marks == ["Pass"]:
            table.wait(60)
            table.expect_text("Time's up!")
            table.go("Next turn")
    table.reload()
    table.go("End the turn")
    table.expect_text("Turn over")
    table.go("See the result")
    table.expect_text("Frogs win!")


def test_young_children_empty_the_bowl_offline_in_korean_before_a_scoreboard(sit_down, assert_accessible):
    table = sit_down("age=5&teams=1&bowl=true&bowlWords=5&large=true", "ko", size=DESKTOP)
    page = table.page
    table.wait_until_installed()
    table.lose_signal()
    table.open("/play/describe/")
    table.tap("Projector and sound", exact=False)
    table.wait(1)
    with page.expect_popup() as opened:
        table.tap("Open a scoreboard window")
    board = opened.value
    table.go("Done")
    table.go("Start")

    table.begin()
    expect(page.locator(".emoji")).to_be_visible()
    got, passed = table.mark("Got it", "Pass")
    expect(board.locator(".guessed bdi")).to_have_text([got])
    assert table.word not in board.locator("main bdi").all_inner_texts()
    assert_accessible(board)
    table.wait(60)
    expect(page.locator(".review bdi")).to_have_text([got])

    rounds = []
    for left in (4, 5, 5):
        table.go("Next turn")
        table.begin()
        rounds.append(set(table.mark(*["Got it"] * left)))
        table.expect_text("The bowl is empty!")
    assert passed in rounds[0]
    assert rounds[0] | {got} == rounds[1] == rounds[2]
    table.go("See the result")
    table.expect_totals(15)
    expect(board.locator("h1")).to_have_text(table.text("Mind readers!"))
