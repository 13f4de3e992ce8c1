import pytest

from tests.browser.phone.driver import Table, fit_out
from tests.support.screens import PHONE

QUIET = {"reduced_motion": "reduce", "service_workers": "block"}


@pytest.fixture
def new_table(new_page):
    """A phone that has never seen the hub."""

    def make(address="/play/", *, language="en", speech="works", installs=False, **options):
        workers = {"service_workers": "allow"} if installs else {}
        page = new_page(locale=language, **QUIET | workers | options)
        fit_out(page, speech)
        return Table(page, language).open(address)

    return make


@pytest.fixture(scope="module")
def regular_page(chromium, hub):
    page = chromium.new_context(base_url=hub.url, locale="en", viewport=PHONE, **QUIET).new_page()
    fit_out(page, "works")
    page.errors = []
    page.on("console", lambda message: message.type == "error" and page.errors.append(message.text))
    page.on("pageerror", lambda error: page.errors.append(str(error)))
    yield page
    page.context.close()


@pytest.fixture
def open_table(regular_page):
    """A phone that keeps only its downloads between tests: a first visit costs more than most tests."""
    page = regular_page
    page.expected_errors = []
    page.errors.clear()
    yield lambda address="/play/": Table(page).open(address)
    # A page that is left at night would save its round again.
    page.evaluate("localStorage.clear(); Storage.prototype.setItem = () => {}; null")
    page.mouse.up()
    page.unroute_all()
    page.context.set_offline(False)
    assert [error for error in page.errors if not any(text in error for text in page.expected_errors)] == []


@pytest.fixture
def graded_list(hub):
    """A public list of (text, tier, age) words; returns its code."""

    def make(title, *words):
        graded = [{"text": text, "tier": tier, "age": age} for text, tier, age in words]
        return hub.publish(title=title, language="en", words=graded)["code"]

    return make
