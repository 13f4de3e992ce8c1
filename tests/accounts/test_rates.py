from tests.support.processes import free_port
from wordhub.accounts.rates import seconds_to_wait


def use_redis(settings, url):
    shared = {"BACKEND": "wordhub.runtime.redis_cache.RedisCache", "LOCATION": url}
    settings.CACHES = settings.CACHES | {"default": shared}


def test_while_redis_is_away_each_process_counts_for_itself(settings, clock):
    use_redis(settings, f"redis://127.0.0.1:{free_port()}/0")
    assert [seconds_to_wait("guess", "someone", most=2) for _ in range(3)] == [0, 0, 40]


def test_without_proxies_a_forwarded_address_is_ignored(settings, visitor, clock):
    settings.READS_PER_MINUTE = 2
    headers = [{"X-Forwarded-For": f"192.0.2.{n}"} for n in range(3)]
    assert [visitor.api("GET", "themes/", headers=each).status_code for each in headers] == [200, 200, 429]
