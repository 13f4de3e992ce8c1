import pytest


@pytest.mark.parametrize(("game", "has_rulebook"), [("magic-word", True), ("closing-argument", False)])
def test_a_room_is_sent_only_its_own_games_data(client, transactional_db, game, has_rulebook):
    page = client.post("/rooms/", {"game": game, "nickname": "Mina"}, follow=True).context["page"]
    assert ("roles" in page["wording"]["en"]["game"]) == has_rulebook
