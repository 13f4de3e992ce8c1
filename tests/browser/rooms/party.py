"""People at a room's pages, each in a browser context of their own."""

import os
import re
from contextlib import contextmanager
from pathlib import Path

from django.utils import translation
from playwright.sync_api import expect

from games.kit.page import script_messages
from tests.support.screens import DESKTOP, PHONE

# Playwright would wait for each new control to settle. The guard has its own test_tap_guard.py.
NO_TAP_GUARD = """document.adoptedStyleSheets = [new CSSStyleSheet()];
    document.adoptedStyleSheets[0].replaceSync("[data-settling] { pointer-events: auto !important }")"""


class Guest:
    def __init__(self, page, language, name):
        self.page, self.language, self.name = page, language, name
        page.add_init_script(NO_TAP_GUARD)

    def says(self, text, **values):
        return script_messages(self.language).get(text, text) % values

    def page_says(self, text):
        with translation.override(self.language):
            return translation.gettext(text)

    def button(self, text, **values):
        return self.page.get_by_role("button", name=self.says(text, **values), exact=True)

    def button_for_token(self, token):
        return self.page.locator(f".tray button:has([src$='token-{token}.svg'])")

    def sees(self, screen):
        expect(self.page.locator(f"[data-screen={screen}]")).to_be_visible(timeout=40_000)

    def opens_a_room(self, query=""):
        self.page.goto(f"/rooms/{query}")
        self.shoot("start")
        self.page.locator("[name=nickname]").fill(self.name)
        self.page.get_by_role("button", name=self.page_says("Open the room")).click()
        self.sees("lobby")
        return self.page.locator(".room-code b").inner_text()

    def joins(self, code):
        self.page.goto(f"/rooms/{code}/")
        self.page.locator("[name=nickname]").fill(self.name)
        self.shoot("join")
        self.button("Join").click()
        expect(self.page.locator("[data-screen=join]")).to_have_count(0)

    def sets(self, **settings):
        """Straight over the page's socket, for what would take dozens of taps."""
        script = """async (settings) =>
            (await import("/static/rooms/js/connection.js")).send("configure", {settings})"""
        assert self.page.evaluate(script, settings)

    @contextmanager
    def holding_the_card(self):
        self.button("Hold to see your card").hover()
        self.page.mouse.down()
        expect(self.page.locator(".secrets")).to_be_visible()
        yield self.page.locator(".secrets")
        self.page.mouse.up()
        expect(self.page.locator(".secrets")).to_have_count(0)

    def cards(self):
        with self.holding_the_card() as secrets:
            sources = secrets.locator(".role-card img").evaluate_all("images => images.map(({src}) => src)")
        return [re.search(r"(\w+)\.svg", source)[1] for source in sources]

    def types(self, text):
        field = self.page.locator(".inline-form input")
        field.fill(text)
        field.press("Enter")

    def taps(self, other):
        self.page.locator(".places button", has_text=other.name).click()

    def shoot(self, name, desktop=True):
        """With SCREENSHOTS=folder, keeps a picture of the screen at both sizes."""
        if not (folder := os.environ.get("SCREENSHOTS")):
            return
        before = self.page.viewport_size
        for kind, size in {"phone": PHONE, "desktop": DESKTOP}.items():
            path = Path(folder, f"{self.language}-{kind}-{name}.png")
            if not path.exists() and (desktop or kind == "phone"):
                self.page.set_viewport_size(size)
                self.page.screenshot(path=path, full_page=True, animations="disabled")
        self.page.set_viewport_size(before)
