import pytest
from playwright.sync_api import expect

from tests.browser.closing_argument.evening import STORY, UNPAID, Evening
from tests.browser.closing_argument.lawyer import Lawyer

pytestmark = pytest.mark.slow


@pytest.fixture
def people(new_page):
    """Mina, in English, hosts 준호, in Korean, and a bot."""
    host, guest = (
        Lawyer(new_page(language, reduced_motion="reduce"), language, name)
        for name, language in (("Mina", "en"), ("준호", "ko"))
    )
    guest.joins(host.opens_a_room("?game=closing-argument"))
    host.presses("Add a bot")
    host.presses("Relaxed")
    return host, guest


def start(people):
    for person in people:
        person.shoot("lobby")
    people[0].presses("Start")
    for person in people:
        person.sees("court")


def test_two_people_and_a_bot_play_a_whole_game_to_the_right_standings(people, assert_accessible):
    inspected = set()

    def inspect(person, phase):
        if phase not in inspected:
            assert_accessible(person.page)
            assert person.page.evaluate("document.documentElement.scrollWidth") == 360
        if phase in ("argue", "hidden"):
            expect(person.page.locator(".actions .caption").last).to_be_in_viewport(ratio=0.9)
        inspected.add(phase)

    start(people)
    evening = Evening(people, inspect)
    evening.play(until=lambda view: view["phase"] == "over")

    assert evening.happened == {"bargain", "special"}
    for person in people:
        person.sees("standings")
        names = person.page.locator(".standings .titled b").all_inner_texts()
        shown = list(zip(names, person.numbers(".standings .coins"), strict=True))
        assert shown == evening.fortunes.most_common()
        expect(person.page.locator("h1")).to_contain_text(names[0])
        expect(person.page.locator(".tried")).to_have_count(evening.trials)
        person.page.locator(".tried summary").first.click()
        person.shoot("standings")
    inspect(people[0], "over")
    people[0].presses("Play again")
    expect(people[1].page.locator(".purse .coins")).to_have_text("0")


def test_a_bargain_survives_a_reload_and_the_trial_goes_on_record_with_its_story(people):
    host, guest = people
    host.page.get_by_role("button", name="Names of the evidence").click()
    host.button("Search").click()
    host.page.get_by_role("searchbox").fill("animals")
    animals = host.page.get_by_role("checkbox", name="Animals").first
    expect(animals).to_be_visible()
    host.shoot("lists")
    animals.check()
    host.button("Done").click()
    expect(guest.page.locator(".panel", has_text="법정 규칙")).to_contain_text("Animals")
    start(people)

    evening = Evening(people, lambda person, phase: None)
    evening.play(until=lambda view: view["phase"] == "turn" and "bargain" in evening.happened)

    guest.presses("Trial record")
    guest.page.locator(".tried summary").last.click()
    expect(guest.page.locator(".tried q").last).to_have_text(STORY)
    guest.shoot("record")


def test_a_leader_who_has_promised_the_whole_pot_is_told_so(people, new_page):
    third = Lawyer(new_page(reduced_motion="reduce"), "en", "Rosa")
    people[0].presses("Options for %(name)s", name="Ada")
    people[0].presses("Remove from the room")
    third.joins(people[0].page.locator(".room-code b").inner_text())
    people = (*people, third)
    start(people)
    Evening(people, lambda person, phase: None).play(until=lambda view: view["phase"] == "bargain")
    view = people[0].view
    leader, recruit = people[view["turn"]], people[view["turn"] - 1]

    leader.presses("Offer a share", leader.page.locator(".recruit", has_text=recruit.name))
    leader.names_a_share(view["case"]["pot"], "Offer %(share)s")
    recruit.presses("Accept")
    expect(leader.page.locator(".prompt")).to_have_text(leader.says(UNPAID))


def test_an_offer_being_written_closes_when_its_recruit_takes_a_side(people):
    start(people)
    evening = Evening(people, lambda person, phase: None)
    evening.play(until=lambda view: view["phase"] == "bargain" and view["turn"] < len(people))
    leader, recruit = people if people[0].view["turn"] == 0 else reversed(people)

    leader.presses("Offer a share", leader.page.locator(".recruit", has_text=recruit.name))
    expect(leader.page.get_by_role("dialog")).to_be_visible()
    recruit.presses("Join, no deal", recruit.bench("prosecution"))
    expect(leader.page.get_by_role("dialog")).to_be_hidden()
