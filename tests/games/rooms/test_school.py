"""A whole school shares one address."""

from django.test import Client

from games.rooms import joining
from wordhub.accounts.rates import CrowdLimit


def test_forty_teachers_paste_and_open_rooms_and_their_pupils_mistype_in_one_minute(db, clock):
    def post(path, **body):
        return Client().post(path, body, "application/json")

    for _teacher in range(40):
        settings = {"lists": [post("/rooms/paste/", text="frog\nduck").json()["code"]]}
        assert post("/rooms/new/", game="magic-word", nickname="Kim", settings=settings).status_code == 201
        assert Client().get("/rooms/BBBBB/").status_code == 404


def test_a_pupil_who_keeps_guessing_codes_stops_nobody_else(db, clock):
    pest = Client(headers={"Room-Key": joining.new_key()})
    statuses = [pest.get("/rooms/BBBBB/").status_code for _guess in range(joining.NEW_CODES.a_device + 1)]
    assert statuses[-2:] == [404, 429]
    assert Client().get("/rooms/BBBBB/").status_code == 404


def test_a_rush_passes_and_a_flood_that_goes_on_does_not(clock):
    limit = CrowdLimit(a_minute=5, an_hour=12, a_device=2)

    def passed_in_a_minute(device=None):
        clock.now += 61
        return [limit.seconds_to_wait("try", "school", device) for _try in range(50)].count(0)

    assert [passed_in_a_minute("pest"), *(passed_in_a_minute() for _minute in range(3))] == [2, 5, 5, 0]
    clock.now += 3600
    assert passed_in_a_minute() == 5
