import os
import shutil
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests.support.processes import require
from tests.support.screens import PHONE

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def chromium():
    """One a module: while Playwright's event loop runs, Django refuses database calls in this thread."""
    with sync_playwright() as playwright:
        own = playwright.chromium.executable_path
        # The headless shell comes first: it opens a page for a fraction of the work.
        names = [
            os.environ.get("CHROMIUM", ""),
            "chromium-headless-shell",
            "chromium",
            "chromium-browser",
            "google-chrome",
        ]
        found = next(filter(None, map(shutil.which, names)), Path(own).exists() and own)
        yield playwright.chromium.launch(executable_path=require(found, "Chromium", "chromium"))


@pytest.fixture
def new_page(chromium, hub):
    """Opens a page in a fresh context. A console error fails the test unless it is in `expected_errors`."""
    opened = []

    def new_page(locale="en", size=PHONE, **options):
        page = chromium.new_context(
            **{"base_url": hub.url, **options}, locale=locale, viewport=size
        ).new_page()
        page.expected_errors, errors = [], []
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.on("pageerror", lambda error: errors.append(str(error)))
        opened.append((page, errors))
        return page

    yield new_page
    for page, _errors in opened:
        page.context.close()
    for page, errors in opened:
        assert [error for error in errors if not any(text in error for text in page.expected_errors)] == []


@pytest.fixture(scope="session")
def assert_accessible():
    axe = Axe()

    def assert_accessible(page):
        # Preloading asks for each @import relative to the page, not the stylesheet, and logs the misses.
        options = {"resultTypes": ["violations"], "preload": False}
        violations = axe.run(page, options=options).response["violations"]
        serious = [v for v in violations if v["impact"] in ("serious", "critical")]
        assert [(v["id"], node["html"]) for v in serious for node in v["nodes"]] == []

    return assert_accessible
