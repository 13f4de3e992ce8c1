import asyncio
import threading

import httpx
import pytest
from django.http import HttpResponse
from django.urls import path
from django.utils import translation

from tests.support.processes import wait_until
from wordhub.web.handler import THREADS_KEPT, Handler

CROWD = THREADS_KEPT + 5
threads, together = [], threading.Barrier(CROWD, timeout=60)


def noting(request):
    threads.append(threading.current_thread())
    if "together" in request.GET:
        together.wait()
    return HttpResponse(translation.get_language())


urlpatterns = [path("", noting)]
pytestmark = [pytest.mark.urls(__name__), pytest.mark.django_db(transaction=True)]


@pytest.fixture
def ask():
    threads.clear()
    transport = httpx.ASGITransport(Handler())

    async def at_once(*addresses, **options):
        async with httpx.AsyncClient(transport=transport, base_url="http://testserver") as client:
            return await asyncio.gather(*(client.get(each, **options) for each in addresses))

    return lambda *addresses, **options: asyncio.run(at_once(*addresses, **options))


def test_requests_in_turn_share_a_thread_and_not_a_language(ask):
    assert ask("/", headers={"Accept-Language": "ko"})[0].text == "ko"
    assert ask("/")[0].text == "en"
    assert threads[0] is threads[1]


def test_a_crowd_all_runs_at_once_and_leaves_few_threads(ask):
    assert all(reply.status_code == 200 for reply in ask(*["/?together"] * CROWD))
    wait_until(lambda: sum(each.is_alive() for each in threads) == THREADS_KEPT, "the other threads to end")
