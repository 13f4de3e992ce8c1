"""Whole rounds, played as a table would."""

import pytest
from playwright.sync_api import expect

from tests.browser.phone.driver import Table, fit_out
from tests.browser.rooms.party import Guest
from tests.games.liar.cases import CASES
from wordhub.words.lexicon import lexicon

pytestmark = pytest.mark.slow

RUN_CASES = """async cases => {
    const rules = {...await import("/static/liar/js/rules.js"),
        ...await import("/static/kit/js/giveaways.js")};
    return cases.map(([name, given]) => rules[name.replace(/_(.)/, (_, c) => c.toUpperCase())](...given));
}"""
DECOYS = """async () => {
    const {playable} = await import("/static/supply/js/phone/pool.js");
    const {chosenWords} = await import("/static/supply/js/phone/setup.js");
    return () => playable(chosenWords()).flatMap(word => word.related ?? []);
}"""
COUNT_NOTES = """window.notes = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (...given) { notes++; start.apply(this, given) };"""
# All that a neighbour could make out without reading: each element, its colours, and the card's place.
LOOKS = """() => [
    [...document.querySelectorAll(".card *, .actions *")].map(each => {
        const {color, background} = getComputedStyle(each);
        return [each.tagName, each.className, each.src, each.disabled, color, background];
    }),
    document.querySelector(".face").getBoundingClientRect().toJSON(),
]"""


def read_card(page):
    page.locator("[data-hold]").focus()
    page.keyboard.down(" ")
    lines, looks = page.locator(".face > :not(.part)").all_inner_texts(), page.evaluate(LOOKS)
    page.keyboard.up(" ")
    expect(page.locator(".face")).to_have_count(0)
    return lines, looks


def pass_round(table, players):
    """Each card's lines. Every seat has the same looks, the same wait and no sound."""
    cards, glimpses = [], []
    for seat in range(players):
        onward = table.button("Pass it on" if seat + 1 < players else "Start describing")
        notes = table.page.evaluate("notes")
        table.wait(5)
        expect(onward).to_be_disabled()
        lines, looks = read_card(table.page)
        cards.append(lines)
        glimpses.append(looks)
        table.wait(1.9)
        expect(onward).to_be_disabled()
        table.wait(0.1)
        assert seat == 0 or table.page.evaluate("notes") == notes
        table.press(onward)
    assert glimpses == [glimpses[0]] * players
    return cards


@pytest.fixture
def sit_down(new_page):
    def sit_down(address, language="en", **options):
        page = new_page(locale=language, reduced_motion="reduce", **options)
        fit_out(page, "missing")
        page.add_init_script(COUNT_NOTES)
        return Table(page, language).open(address)

    return sit_down


def pick(table, seat):
    table.tap(table.text("Player %(number)s", number=seat + 1))


def test_one_phone_plays_pasted_places_with_roles_and_a_spy(sit_down, assert_accessible):
    table = sit_down("/play/liar/")
    page = table.page
    assert page.evaluate(RUN_CASES, CASES) == [expected for *_case, expected in CASES]
    table.press(page.get_by_role("group", name="Players").get_by_label("Increase"))
    table.tap("Roles")
    table.tap("Try our places")
    table.tap("Use these words")
    table.tap("Done")
    table.expect_text("20 new words")
    page.get_by_role("switch", name="A spy").press(" ")
    assert_accessible(page)
    table.tap("Start")
    assert_accessible(page)

    cards = pass_round(table, 5)
    words = [lines[0] for lines in cards]
    liar = words.index("You are the liar")
    [word] = set(words) - {words[liar]}
    assert len({lines[1] for lines in cards}) == 5
    assert sum("win with the liar" in lines[2] for lines in cards) == 1
    assert word not in page.locator("main").inner_html()

    page.wait_for_function("() => navigator.serviceWorker.controller")
    page.expected_errors.append("ERR_INTERNET_DISCONNECTED")
    page.context.set_offline(True)
    table.reload()
    table.tap("See a card again")
    pick(table, liar)
    assert read_card(page)[0] == cards[liar]
    table.tap("Done")
    table.expect_text(f"Cards opened again: Player {liar + 1}")
    assert_accessible(page)
    for _turn in range(4):
        table.tap("Next player")
    table.tap("On to the vote")
    pick(table, liar)
    assert_accessible(page)
    table.tap("Unmask")
    assert word not in page.locator("main").inner_html()
    table.tap("Show the word")
    table.tap("Wrong guess")
    expect(page.locator(".score b")).to_have_text(["1", "1", "1", "0", "0"])
    assert_accessible(page)
    table.tap("Judge again")
    table.tap("Right guess")
    table.reload()
    expect(page.locator(".score b")).to_have_text(["2", "1", "0", "0", "0"])

    table.tap("Play again")
    assert word not in [lines[0] for lines in pass_round(table, 5)]


def test_one_phone_holds_a_secret_ballot_on_a_decoy_in_korean(sit_down):
    table = sit_down("/play/liar/?lists=LIBRARY&age=8", "ko", service_workers="block")
    table.tap("Decoy")
    table.page.wait_for_function(
        "decoys => decoys().length", arg=(decoys := table.page.evaluate_handle(DECOYS))
    )
    graded = map(lexicon("ko").senses, table.page.evaluate("decoys => decoys()", decoys))
    assert max(senses[0].age for senses in graded if senses) == 8
    table.page.get_by_role("switch", name=table.text("Secret ballot")).press(" ")
    table.tap("Start")
    cards = pass_round(table, 4)
    words = [lines[0] for lines in cards]
    assert sorted(map(words.count, words)) == [1, 3, 3, 3]
    assert len({lines[1] for lines in cards}) == 1
    for label in [*["Next player"] * 3, "On to the vote"]:
        table.tap(label)
    for _count in ("vote", "runoff"):
        table.tap("Start voting")
        for seat in (1, 0, 0, 1):
            pick(table, seat)
            table.tap("Cast my vote")
        table.reload()
    table.expect_text("The liar got away")


def test_a_room_catches_the_liar_and_overrules_the_hub(new_page, assert_accessible):
    people = {"Mina": "en", "Joon": "ko", "Ada": "en"}
    guests = [Guest(new_page(code, reduced_motion="reduce"), code, name) for name, code in people.items()]
    host = guests[0]
    code = host.opens_a_room("?game=liar")
    for guest in guests[1:]:
        guest.joins(code)
    # Compression would undo the padding that makes all cards one size.
    extensions = """() => new Promise(resolve => {
        const {room} = JSON.parse(document.getElementById("page").textContent);
        const socket = new WebSocket(`ws://${location.host}${room.urls.socket}?screen`);
        socket.onopen = () => { resolve(socket.extensions); socket.close() };
    })"""
    assert host.page.evaluate(extensions) == ""
    host.button("Start").click()

    cards = {}
    for guest in guests:
        guest.sees("look")
        cards[guest] = read_card(guest.page)
        guest.button("I am ready").click()
    assert len({str(looks[0]) for _lines, looks in cards.values()}) == 1
    [liar] = [guest for guest in guests if cards[guest][0][0] == guest.says("You are the liar")]
    judges = [guest for guest in guests if guest is not liar]
    host.sees("describe")
    for turn in range(3):
        expect(host.page.locator(".lineup small")).to_have_count(turn)
        current = host.page.locator(".lineup [aria-current=step] bdi").inner_text()
        next(guest for guest in guests if guest.name == current).types(f"I like it {turn}")
    for guest in guests:
        guest.sees("vote")
        guest.page.locator(".ballot button", has_text=(judges[0] if guest is liar else liar).name).click()
        if guest is host:
            assert_accessible(host.page)
        guest.button("Cast my vote").click()
    liar.sees("guess")
    liar.page.reload()
    liar.types("that thing")
    judges[0].sees("ruling")
    expect(judges[0].page.get_by_text(judges[0].says("As it stands, it does not count."))).to_be_visible()
    assert_accessible(judges[0].page)
    for judge in judges:
        judge.page.get_by_role("button", name=judge.says("Right guess")).click()
    expect(host.page.locator("h1")).to_have_text("The liar guessed it")
    expect(host.page.locator(".score li").first).to_have_text(f"{liar.name}2")
    assert_accessible(host.page)
