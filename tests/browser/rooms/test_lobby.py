import pytest
from playwright.sync_api import expect

from tests.games.rooms.client import Phone

pytestmark = pytest.mark.slow

MARKUP = "<img src=x>"
SLEEP_WARNING = (
    "This page cannot keep the screen on here. Lengthen the phone's screen time-out before you play."
)


def seated(host):
    return host.page.locator(".people ol .titled b")


def fill_the_room(hub, code, names):
    return [Phone(hub.url, code).send("join", nickname=name) for name in names]


@pytest.mark.parametrize("language", ["ko", "en"])
def test_the_host_sets_up_the_room_and_a_latecomer_watches(guest, hub, assert_accessible, language):
    host, late = guest("Mina", language), guest("Late", language)
    host.page.add_init_script("delete Navigator.prototype.wakeLock")
    code = host.opens_a_room()
    expect(host.page.get_by_text(host.says(SLEEP_WARNING))).to_be_visible()
    first, *_others, unwanted = fill_the_room(hub, code, ["Joon", MARKUP, "Rosa", "Pest"])
    host.button("Move %(name)s up", name=MARKUP).click()
    host.button("Options for %(name)s", name="Pest").click()
    host.shoot("person")
    host.button("Remove from the room").click()
    host.button("Remove %(name)s", name="Pest").click()
    expect(seated(host)).to_have_text(["Mina", MARKUP, "Joon", "Rosa"])
    assert unwanted.close_code() == 4403

    host.page.locator(".tiers .tier-3").click()
    host.page.locator("select").select_option("9")
    host.page.locator(".role-grid button:has([src$='thing.svg'])").click()
    host.page.get_by_role("button", name=host.says("Word lists")).click()
    host.page.locator("dialog .subhead + ul input").nth(5).check()
    host.shoot("lists")
    host.button("Done").click()
    first.until(lambda: first.room["settings"]["named"])
    chosen = first.room["settings"]
    assert (chosen["tiers"], chosen["age"], chosen["roles"]) == ([1, 2, 3], 9, ["seer", "thing"])

    host.page.get_by_role("button", name=host.says("Word lists")).click()
    host.button("Mine").click()
    host.button("Paste a list").click()
    host.page.locator("textarea").fill("개구리\n오리\n오리")
    host.shoot("paste")
    host.button("Use these words").click()
    expect(host.page.locator("dialog li b")).to_have_text(["오리"])
    host.button("Done").click()
    first.until(lambda: first.room["settings"]["lists"][0].startswith("PASTED"))
    assert first.room["settings"]["word_count"] == 2

    lock = host.page.get_by_role("switch", name=host.says("Lock the room"))
    lock.click()
    late.page.goto(f"/rooms/{code}/")
    expect(late.page.locator(".notice")).to_be_visible()
    late.shoot("locked")
    lock.click()
    host.button("Start").click()
    host.sees("night")
    late.joins(code)
    late.sees("night")
    expect(late.button("Hold to see your card")).to_have_count(0)
    late.shoot("watching")

    host.button("Room").click()
    assert_accessible(host.page)
    host.shoot("menu")
    for _confirmed in range(2):
        host.button("Stop this round").click()
    late.sees("lobby")
    late.button("Help").click()
    late.shoot("help")
    host.button("Options for %(name)s", name="Late").click()
    host.button("Remove from the room").click()
    host.shoot("remove")
    host.button("Remove %(name)s", name="Late").click()
    late.sees("ended")
    late.shoot("ended")
    host.shoot("removed")
    host.button("Let back in").last.click()
    expect(seated(host).last).to_have_text("Late")
    late.button("Try again").click()
    late.sees("lobby")


def test_a_phone_says_reconnecting_and_rejoins_by_itself_with_what_was_typed_meanwhile(guest, stocked_hub):
    with stocked_hub() as hub:
        host = guest("Mina", base_url=hub.url)
        host.page.expected_errors.append("WebSocket connection")
        host.opens_a_room()
        host.button("Chat").click()
        hub.kill()
        banner = host.page.locator("dialog .reconnecting")
        expect(banner).to_be_visible()
        host.types("Anyone there?")
        host.shoot("reconnecting")
        hub.start()
        expect(banner).to_have_count(0)
        expect(host.page.locator("dialog .said")).to_have_text(["MMinaAnyone there?"])
        expect(seated(host)).to_have_text(["Mina"])


def test_in_a_full_room_the_night_moves_of_extra_roles_reach_the_server(guest, hub):
    """Sixteen play by socket; the phone is whichever seat a role needs, by taking over that seat's key."""
    host = guest("민아", "ko")
    code = host.opens_a_room()
    phones = fill_the_room(
        hub, code, [f"참가자 {number}" if number % 3 else f"Bartholomew {number}" for number in range(16)]
    )
    host.sets(roles=["seer", "doppelganger", "thing"], numbers={"step_seconds": 5})
    phones.append(
        Phone(
            hub.url,
            code,
            next(each["value"] for each in host.page.context.cookies() if each["name"] == "room_key"),
        )
    )
    host.button("Start").click()
    for phone in phones:
        phone.until(lambda phone=phone: phone.view)
    thing = next(phone for phone in phones if phone.round["hand"]["card"] == "thing")
    host.page.context.add_cookies(
        [{"name": "room_key", "value": thing.key, "domain": "127.0.0.1", "path": "/rooms/"}]
    )
    host.page.reload()
    host.sees("night")
    host.shoot("night-copy")
    expect(host.page.get_by_text(host.says("Everyone, tap a neighbour."))).to_be_visible(timeout=90_000)
    host.page.locator(".names button").first.click()
    thing.until(lambda: thing.view["chose"] is not None or thing.round["phase"] == "day")
    assert (thing.view["chose"] - thing.you["seat"]) % 17 in (1, 16)
    host.sees("day")
    host.shoot("day-crowded")


def test_a_long_name_stays_whole_on_the_narrowest_phone(guest, hub):
    host = guest("Maximilianopolis", size={"width": 320, "height": 900})
    others = ["Joon", "Christopherson", "가나다라마바사아자차"]
    _connected = fill_the_room(hub, host.opens_a_room(), others)
    expect(seated(host)).to_have_text([host.name, *others])
    assert max(seated(host).evaluate_all("names => names.map(name => name.offsetHeight)")) < 30
    assert host.page.evaluate("document.documentElement.scrollWidth") == 320
