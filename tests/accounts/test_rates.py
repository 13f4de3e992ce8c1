import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.processes import free_port
from wordhub.accounts import rates
from wordhub.accounts.rates import seconds_to_wait
from wordhub.runtime.redis_cache import LimitStorage


@pytest.fixture
def start_process(monkeypatch):
    return lambda url: monkeypatch.setattr(rates, "shared", LimitStorage(url))


def test_processes_count_together_in_redis(start_process, redis):
    start_process(redis.url)
    assert seconds_to_wait("guess", "someone", most=5, seconds=3600, cost=5) == 0
    start_process(redis.url)
    rates.in_process = rates.QuickCounts()
    assert seconds_to_wait("guess", "someone", most=5, seconds=3600, cost=0) == 0
    assert 3000 < seconds_to_wait("guess", "someone", most=5, seconds=3600) <= 3600
    assert seconds_to_wait("guess", "another", most=5, seconds=3600) == 0


def test_while_redis_is_away_each_process_counts_for_itself(start_process, clock):
    start_process(f"redis://127.0.0.1:{free_port()}/0")
    assert [seconds_to_wait("guess", "someone", most=2) for _ in range(3)] == [0, 0, 60]
    clock.now += 20
    assert seconds_to_wait("guess", "someone", most=2) == 40


def test_without_proxies_a_forwarded_address_is_ignored(settings, visitor, clock):
    settings.READS_PER_MINUTE = 2
    headers = [{"X-Forwarded-For": f"192.0.2.{n}"} for n in range(3)]
    assert [visitor.api("GET", "themes/", headers=each).status_code for each in headers] == [200, 200, 429]


def test_threads_that_count_at_once_lose_nothing(request):
    usual = sys.getswitchinterval()
    request.addfinalizer(lambda: sys.setswitchinterval(usual))
    sys.setswitchinterval(1e-6)

    def count_admitted(_):
        return sum(not seconds_to_wait("guess", str(who), most=1, seconds=3600) for who in range(5000))

    with ThreadPoolExecutor(8) as threads:
        assert sum(threads.map(count_admitted, range(8))) == 5000
