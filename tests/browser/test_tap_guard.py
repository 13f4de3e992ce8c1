"""The kit's guard against taps on what has only just come under the finger. Its timers run when told to."""

import pytest
from playwright.sync_api import expect

from tests.browser.phone.driver import Table, fit_out

pytestmark = pytest.mark.slow

HELD_TIMERS = """(() => {
    const timers = new Map();
    let count = 0;
    window.setTimeout = (run, ms) => (timers.set(++count, [run, ms]), count);
    window.clearTimeout = (id) => timers.delete(id);
    window.runTimers = (upTo) => timers.forEach(([run, ms], id) => ms <= upTo && timers.delete(id) && run());
})()"""
BENCH = """async () => {
    const {h, onRedraw, redraw} = await import("/static/kit/js/dom.js");
    const {button} = await import("/static/kit/js/controls.js");
    const {showScreen} = await import("/static/kit/js/screen.js");
    const shown = {labels: [], about: null, own: null, banner: false};
    const one = (label) => button(label, () => pressed.push(label),
        {key: shown.key, "data-meaning": shown.own});
    onRedraw(() => showScreen(h("div", {key: "bench", "data-meaning": shown.about},
        shown.banner && h("div", button("Banner", () => {})),
        shown.labels.map((label) => h("div", one(label))))));
    window.show = (changes) => (Object.assign(shown, changes), redraw());
}"""


@pytest.fixture
def table(new_page):
    page = new_page(reduced_motion="reduce", service_workers="block")
    fit_out(page, "works")
    table = Table(page).open("/play/?players=3")
    expect(page.locator("[data-settling]")).to_have_count(0)
    page.evaluate(HELD_TIMERS)
    return table


def tap(control):
    """At once, where Playwright's own click would wait."""
    box = control.bounding_box()
    control.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def test_a_control_waits_when_it_is_new_has_moved_or_means_something_else(table):
    page = table.page
    page.evaluate(BENCH)
    for change, is_taken in [
        ({"labels": ["Continue", "Skip in 9"]}, False),
        ({"labels": ["Continue", "Skip in 8"]}, True),
        ({"labels": ["Continue", "Prosecute"]}, False),
        ({"about": "the next question"}, False),
        ({"banner": True}, False),
        ({"key": "again"}, False),
        ({"own": "Mina"}, False),
        ({"labels": ["Continue", "Mina, who has voted"]}, True),
    ]:
        page.evaluate("change => { window.pressed = []; show(change) }", change)
        tap(page.get_by_role("button").last)
        assert (change, page.evaluate("pressed.length")) == (change, is_taken)
        page.evaluate("runTimers(1000)")
        tap(page.get_by_role("button").last)
        assert page.evaluate("pressed.length") == is_taken + 1


def test_a_double_tap_neither_shuts_a_new_sheet_nor_reaches_under_it_and_a_late_tap_is_lost(table):
    page, sheet = table.page, table.page.locator("dialog[open]")
    table.tap("Names", exact=False)
    page.mouse.click(180, 5)
    assert sheet.count() == 1
    page.evaluate("runTimers(1000)")
    tap(table.button("Done"))
    tap(table.button("Start"))
    assert (sheet.count(), table.screen) == (0, "setup")

    table.tap("Start")
    deal = {"mayor": 0, "cards": ["villager", "seer", "werewolf"], "copied": None}
    table.rig({"phase": "day", "deadline": table.now + 240_000, "word": "walrus", "deal": deal})
    page.evaluate("performance.now = () => Infinity; null")
    table.wait_for("debate")
    for milliseconds, screen in ((500, "debate"), (1000, "point-0")):
        page.evaluate("runTimers", milliseconds)
        tap(table.button("Vote now"))
        assert table.screen == screen
