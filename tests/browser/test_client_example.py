"""The JavaScript client's example, as a page on another origin than the hub's."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from tests.support.hub import ROOT

pytestmark = pytest.mark.slow


@pytest.fixture
def elsewhere():
    files = partial(SimpleHTTPRequestHandler, directory=ROOT / "clients/js")
    with ThreadingHTTPServer(("127.0.0.1", 0), files) as server:
        Thread(target=server.serve_forever, args=[0.05]).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_it_deals_words_from_its_mirror_when_the_hub_is_gone(new_page, hub, elsewhere):
    page = new_page()
    page.goto(f"{elsewhere}/examples/deal.html?hub={hub.url}")
    expect(page.get_by_role("status")).to_contain_text("ready for offline play")
    from_the_hub = f'import("{hub.url}/static/client/index.js").then(({{Mirror}}) => Mirror.name)'
    assert page.evaluate(from_the_hub) == "Mirror"

    page.expected_errors.append("ERR_FAILED")
    page.route(f"{hub.url}/**", lambda route: route.abort())
    page.reload()
    expect(page.get_by_role("status")).to_contain_text("Cannot reach the hub")
    page.get_by_role("button", name="Deal").click()
    expect(page.get_by_role("listitem")).to_have_count(5)
