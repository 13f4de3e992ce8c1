import asyncio

from asgiref.sync import async_to_sync

from wordhub.web import arrivals


@async_to_sync
async def let_in(addresses, *, awaited):
    """The first addresses to reach Django while none of its answers is finished."""
    entered, finish = [], asyncio.Event()

    async def django(scope, receive, send):
        entered.append(scope["client"][0])
        await finish.wait()

    paced = arrivals.pace_arrivals(django)
    requests = asyncio.gather(*(paced({"client": (address, 1)}, None, None) for address in addresses))
    async with asyncio.timeout(20):
        while len(entered) < awaited:
            await asyncio.sleep(0)
        early = entered.copy()
        finish.set()
        await requests
    assert sorted(entered) == sorted(addresses)
    return early


def test_a_burst_enters_a_few_at_a_time_and_holds_up_no_other_address(monkeypatch):
    monkeypatch.setattr(arrivals, "HEAD_START_SECONDS", 600)
    assert let_in(["flood"] * 50 + ["ann"], awaited=4) == ["flood"] * 3 + ["ann"]


def test_requests_that_never_end_do_not_shut_out_their_address():
    assert let_in(["school"] * 7, awaited=7) == ["school"] * 7
