import pytest
from playwright.sync_api import expect

NAMES = {"en": ["Mina", "Joon", "Rosa", "Theo", "Winifred"], "ko": ["민아", "준호", "서연", "태오", "할머니"]}
QUESTION = {"en": "Is it alive?", "ko": "살아 있나요?"}
GUESS = {"en": "is it a {}?", "ko": "정답은 {}인가요?"}
QUICK = {"step_seconds": 3, "day_seconds": 900, "hunt_seconds": 120, "vote_seconds": 300, "yes_no_tokens": 3}


@pytest.mark.slow
def test_five_phones_in_two_languages_find_the_word_through_a_reload(guest, assert_accessible):
    party, screen = _gather(guest, ["ko", "en", "ko", "en", "ko"], assert_accessible)
    _round_that_the_wolves_win(party, screen, assert_accessible)


@pytest.mark.slow
@pytest.mark.parametrize("language", NAMES)
def test_five_phones_play_to_both_endings_through_a_reload(guest, assert_accessible, language):
    party, screen = _gather(guest, [language] * 5, assert_accessible)
    first_word, first_wolf = _round_that_the_wolves_win(party, screen, assert_accessible)
    party[0].button("Play again").click()
    mayor, cards, second_word = _night(party, screen)
    assert second_word != first_word
    wolf = next(each for each in party if "werewolf" in cards[each])
    _day_that_misses_and_vote(party, screen, mayor, wolf, assert_accessible)
    _expect_result([*party, screen], "The village wins!")
    party[1].shoot("result-village")
    shown = dict(line.split("\n") for line in party[0].page.locator(".score li").all_inner_texts())
    assert shown == {each.name: str((each is first_wolf) + (each is not wolf)) for each in party}


def _gather(guest, languages, assert_accessible):
    party = [guest(NAMES[language][seat], language) for seat, language in enumerate(languages)]
    host, screen = party[0], guest("", languages[0])
    code = host.opens_a_room()
    for each in party[1:]:
        each.joins(code)
    screen.page.goto(f"/rooms/{code}/screen/")
    expect(screen.page.locator(".people li")).to_have_count(5)
    assert_accessible(host.page)
    for each, name in [(host, "lobby-host"), (party[1], "lobby-guest"), (screen, "lobby-screen")]:
        each.shoot(name)
    host.sets(numbers=QUICK)
    return party, screen


def _round_that_the_wolves_win(party, screen, assert_accessible):
    host = party[0]
    host.button("Start").click()
    mayor, cards, word = _night(party, screen)
    _day_that_finds(party, screen, mayor, word, assert_accessible)
    seers = [each for each in party if "seer" in cards[each]]
    wolf = next(each for each in party if "werewolf" in cards[each])
    wolf.sees("hunt")
    expect(wolf.page.locator(".actions")).to_contain_text(wolf.says("Your tap is final, and ends the round."))
    wolf.shoot("hunt-wolf")
    seers[0].shoot("hunt-prey")
    wolf.taps(seers[0])
    _expect_result([*party, screen], "The wolves win!")
    assert_accessible(host.page)
    host.shoot("result-wolves")
    screen.shoot("result-screen")
    expect(host.page.locator(".timeline")).to_contain_text("?")
    return word, wolf


def _night(party, screen):
    for each in party:
        each.sees("night")
    mayor = next(each for each in party if each.page.locator(".offer").count())
    mayor.page.locator(".offer .choice").last.click()
    word = mayor.page.locator(".offer [aria-pressed=true]").inner_text()
    mayor.shoot("night-mayor")
    next(each for each in party if each is not mayor).shoot("night")
    screen.shoot("night-screen")
    cards = {each: each.cards() for each in party}
    for each in party:
        each.sees("day")
        knows = bool({"mayor", "seer", "werewolf"} & set(cards[each]))
        with each.holding_the_card() as secrets:
            assert secrets.locator(".big-word").all_inner_texts() == ([word] if knows else [])
            each.shoot(f"card-{cards[each][0]}", desktop=False)
    return mayor, cards, word


def _day_that_finds(party, screen, mayor, word, assert_accessible):
    talker, asker, guesser, reloader = (each for each in party if each is not mayor)
    mayor.taps(talker)
    mayor.button_for_token("no").click()
    asker.types(QUESTION[asker.language])
    expect(mayor.page.locator(".question.current")).to_contain_text(QUESTION[asker.language])

    cards = reloader.cards()
    reloader.page.reload()
    expect(reloader.page.locator(".question")).to_contain_text(QUESTION[asker.language])
    assert reloader.cards() == cards

    guesser.types(GUESS[guesser.language].format(word.upper()))
    expect(mayor.page.locator(".question.guess")).to_contain_text(mayor.says("That is the word!"))
    expect(guesser.page.locator(".question")).to_have_count(2)
    expect(guesser.page.locator(".question.guess")).to_have_count(0)
    assert_accessible(mayor.page)
    mayor.shoot("day-mayor")
    mayor.button_for_token("yes").click()
    expect(reloader.page.locator(".question.answered")).to_be_visible()
    guesser.shoot("day")
    screen.shoot("day-screen")
    mayor.button("Correct!").click()
    mayor.shoot("confirm")
    mayor.button("Yes, it was found").click()


def _day_that_misses_and_vote(party, screen, mayor, wolf, assert_accessible):
    others = [each for each in party if each is not wolf]
    asker = next(each for each in party if each is not mayor)
    asker.types(QUESTION[asker.language])
    mayor.button_for_token("maybe").click()
    expect(asker.page.locator(".question.answered")).to_be_visible()
    expect(asker.page.locator(".question")).to_have_count(0)
    for _token in range(QUICK["yes_no_tokens"]):
        expect(mayor.page.locator(".places [aria-pressed=true]")).to_have_count(0)
        mayor.taps(asker)
        mayor.button_for_token("no").click()
    wolf.sees("vote")
    wolf.button("Chat").click()
    wolf.types("아니에요, 저는 주민이에요!" if wolf.language == "ko" else "I am just a villager, honestly")
    expect(others[0].page.locator(".latest-chat .said")).to_be_visible()
    wolf.shoot("chat")
    wolf.button("Close").click()
    for each in others:
        each.sees("vote")
        each.taps(wolf)
    expect(screen.page.locator(".places .badge")).to_have_count(4)
    expect(screen.page.locator("[aria-pressed=true]")).to_have_count(0)
    assert_accessible(others[0].page)
    others[0].shoot("vote")
    screen.shoot("vote-screen")
    wolf.taps(others[0])


def _expect_result(everyone, title):
    for each in everyone:
        expect(each.page.locator("h1")).to_have_text(each.says(title))
