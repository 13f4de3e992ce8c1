"""Whole evenings: a round to each of the four endings, with and without cards, in both languages."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.phone.driver import NAMES

# found, village wins, what a table with cards taps, why
ENDINGS = [
    (True, True, "The Werewolves missed", "The word was found, and the wolves missed their prey."),
    (True, False, "They found their prey", "The word was found, but the wolves caught their prey."),
    (False, True, "A wolf was caught", "The word was missed, but the vote unmasked the wolves."),
    (False, False, "No wolf was caught", "The word was missed, and the vote caught no wolf."),
]


def audit_each_kind_of_screen(table, assert_accessible):
    audited = set()

    def audit():
        kind = table.screen.rstrip("0123456789")
        if kind not in audited and not kind.endswith(("sleeps", "wakes")):
            audited.add(kind)
            assert_accessible(table.page)

    table.on_screen = audit


def play_night(table):
    word = table.offer()[1]
    table.press(table.page.locator(".offer .choice").nth(1))
    for step in ("night-seer", "night-werewolf"):
        table.wait_for(step)
        expect(table.page.locator(".big-word")).to_have_text([word, word])
    table.wait_for("day")
    expect(table.page.locator(".big-word")).to_have_count(0)
    return word


def play_with_cards(table, found, _village, outcome):
    word = play_night(table)
    table.tap("Correct!" if found else "Out of Yes/No tokens")
    table.tap("Yes, it was found" if found else "Yes, end the day")
    expect(table.page.locator(".big-word")).to_have_text(word)
    table.wait_for("point")
    table.tap(outcome, exact=False)
    table.tap("Ada")
    return ["Ada"]


def play_without_cards(table, found, village, _outcome):
    hands = dict(zip(NAMES, table.pass_the_phone(), strict=True))
    mayor, seer, wolf, villager = (
        next(name for name in NAMES if table.text(role) in hands[name])
        for role in ("Mayor", "Seer", "Werewolf", "Villager")
    )
    table.expect_text("The Mayor is %(name)s", name=mayor)
    table.tap("Begin the night")
    word = play_night(table)
    table.tap(next(name for name in NAMES if name != mayor))
    table.tap("Yes")
    if found:
        table.tap("Correct!")
        table.tap("Yes, it was found")
        expect(table.page.locator(".unmasked b")).to_have_text(wolf)
        targets = [villager if village else seer]
    else:
        table.wait_for("debate")
        accused = wolf if village else villager
        targets = [seer if name == accused else accused for name in NAMES]
    expect(table.page.locator(".big-word")).to_have_text(word)
    table.wait_for("point-0")
    for target in targets:
        table.tap(target)
    table.tap("Reveal the winner")
    return [name for name in NAMES if (name != wolf) == village]


# Two rounds each reach all four endings in each mode and in each language.
@pytest.mark.parametrize("other_pair", [False, pytest.param(True, marks=pytest.mark.slow)])
@pytest.mark.parametrize(
    ("mode", "language", "twist", "pair"),
    [
        pytest.param("phone", "en", "audited", (0, 3), marks=pytest.mark.slow),
        ("phone", "ko", "offline", (1, 2)),
        pytest.param("cards", "en", "reloaded", (1, 2), marks=pytest.mark.slow),
        pytest.param("cards", "ko", "audited", (0, 3), marks=pytest.mark.slow),
    ],
)
def test_an_evening_reaches_its_endings_and_keeps_score(
    new_table, assert_accessible, mode, language, twist, pair, other_pair
):
    endings = [ending for number, ending in enumerate(ENDINGS) if (number in pair) != other_pair]
    table = new_table(f"/play/?players=4&mode={mode}", language=language, installs=twist == "offline")
    table.name_players()
    if twist == "offline":
        table.wait_until_installed()
        table.lose_signal()
        table.open()
        table.expect_text("You are offline. The lists on this phone still play.")
    elif twist == "audited":
        audit_each_kind_of_screen(table, assert_accessible)
    else:
        table.on_screen = lambda: reload_once_in(table, reloaded)
    reloaded, points = set(), Counter()

    for number, (found, village, outcome, why) in enumerate(endings):
        table.tap("Play again" if number else "Start")
        play = play_with_cards if mode == "cards" else play_without_cards
        points.update(play(table, found, village, outcome))
        table.expect_text("The village wins!" if village else "The wolves win!")
        table.expect_text(why)

    table.expect_text("Village %(village)s : %(wolves)s Wolves", village=1, wolves=1)
    score = dict(line.split() for line in table.page.locator(".score li").all_inner_texts())
    assert score == {name: str(points[name]) for name in NAMES}
    assert {line["voice"] for line in table.spoken} == {"Yuna" if language == "ko" else "Daniel"}
    assert len(reloaded) == (5 if twist == "reloaded" else 0)


def reload_once_in(table, done):
    screen = table.screen
    if screen in {"day", "claim", "debate", "point", "result"} - done:
        done.add(screen)
        table.reload()
        assert table.screen == screen
