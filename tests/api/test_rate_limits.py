import pytest


def test_past_the_limit_a_client_is_told_how_long_to_wait(visitor, owner, settings, clock):
    settings.READS_PER_MINUTE = 2
    forged = [{"X-Forwarded-For": f"203.0.113.{n}"} for n in range(3)]
    *allowed, refused = (visitor.api("GET", "themes/", headers=headers) for headers in forged)
    assert [response.status_code for response in allowed] == [200, 200]
    assert (refused.status_code, refused["Retry-After"], refused.json()["status"]) == (429, "60", 429)
    assert owner.api("GET", "lists/").status_code == 200
    clock.now += 60
    assert visitor.api("GET", "themes/").status_code == 200


def test_unknown_tokens_have_a_limit_that_costs_their_neighbours_nothing(visitor, owner, settings, clock):
    settings.READS_PER_MINUTE = 2
    replies = [visitor.api("GET", "lists/", headers={"Authorization": f"Bearer {n}"}) for n in range(3)]
    assert [reply.status_code for reply in replies] == [401, 401, 429]
    assert visitor.api("GET", "lists/").status_code == owner.api("GET", "lists/").status_code == 200


def test_behind_a_proxy_only_its_own_word_counts(visitor, settings, clock):
    settings.READS_PER_MINUTE, settings.ALLAUTH_TRUSTED_PROXY_COUNT = 1, 1
    chains = ["198.51.100.1, 203.0.113.1", "198.51.100.1, 203.0.113.2", "198.51.100.2, 203.0.113.1"]
    statuses = [visitor.api("GET", "themes/", headers={"X-Forwarded-For": c}).status_code for c in chains]
    assert statuses == [200, 200, 429]


@pytest.mark.slow
def test_a_class_of_thirty_behind_one_address_is_not_limited(visitor, clock):
    assert {visitor.api("GET", "themes/").status_code for _ in range(30 * 20)} == {200}
    assert {visitor.api("POST", "inspect/", {"text": "cow"}).status_code for _ in range(30 * 3)} == {200}
