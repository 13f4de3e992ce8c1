"""What the others are told when someone goes, in each game."""

import pytest
from playwright.sync_api import expect

from tests.games.rooms.client import Phone, gather

pytestmark = pytest.mark.slow


def test_liar_marks_who_is_away_and_offers_no_deal_to_too_few(guest, hub):
    host = guest("Mina")
    code = host.opens_a_room("?game=liar")
    ada, bo = (Phone(hub.url, code).send("join", nickname=name) for name in ("Ada", "Bo"))
    host.button("Start").click()
    host.sees("look")
    host.page.locator("[data-hold]").press(" ", delay=300)
    host.button("I am ready").click()
    ada.socket.close()
    expect(host.page.locator(".waiting")).to_have_text("Waiting for Ada (away), Bo")
    host.shoot("liar-too-few")
    host.button("End the round").click()
    host.sees("lobby")
    bo.socket.close()


def test_a_pupil_is_told_that_the_teacher_is_away_and_keeps_a_name_that_was_offered(guest, hub):
    [teacher] = gather([hub.url], 1, {}, "clues")
    pupil = guest("Joon")
    pupil.joins(teacher.code)
    teacher.send("start", round=0)

    def direct(kind):
        teacher.send("direct", round=1, action={"type": kind, "step": teacher.catch_up().view["step"]})

    direct("reveal")
    pupil.sees("answer-0")
    teacher.socket.close()
    expect(pupil.page.locator(".waiting")).to_have_text("Waiting for Player 0 (away) to go on")
    teacher.connect()
    pupil.button("Room").click()
    pupil.button("Leave the room").click()
    with pupil.page.expect_navigation():
        pupil.button("Leave the room").click()
    pupil.page.goto(f"/rooms/{teacher.code}/")
    seat = pupil.page.get_by_text("Your seat in this round is waiting for you.")
    expect(seat).to_be_visible()
    direct("finish")
    expect(seat).to_have_count(0)
    expect(pupil.page.locator("[name=nickname]")).to_have_value("Joon")


def test_closing_argument_marks_an_awaited_player_who_is_away(guest, hub):
    players = gather([hub.url], 3, {}, "closing-argument")
    players[0].send("start", round=0).catch_up()
    screen = guest("")
    screen.page.goto(f"/rooms/{players[0].code}/screen/")
    turn = players[0].view["turn"]
    players[turn].socket.close()
    expect(screen.page.locator(".prompt")).to_have_text(f"Waiting for Player {turn} (away)")
