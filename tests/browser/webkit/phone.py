"""A player's hands and eyes in WebKit. On one phone, time stands still until a test lets it pass."""

import os
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium.common import exceptions
from selenium.webdriver import ActionChains
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.screens import PHONE

# The last one, since a sheet lies over the screen.
FIND = """const [selector, label] = arguments;
    return [...document.querySelectorAll(selector)].findLast(each => !each.disabled && each.checkVisibility()
        && (!label || (each.ariaLabel ?? each.textContent).trim() === label))"""
REDRAWN = (
    exceptions.StaleElementReferenceException,
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
)


class Phone:
    def __init__(self, browser, hub):
        self.browser, self.hub = browser, hub
        self.run = browser.execute_script

    def until(self, condition, what):
        try:
            return WebDriverWait(self.browser, 60, 0.1, REDRAWN).until(lambda _: condition())
        except exceptions.TimeoutException:
            shown = self.run("return document.body.innerText").split()
            pytest.fail(f"{what} never came. Errors: {self.take_errors()}. On screen: {' '.join(shown)}")

    def open(self, address):
        self.browser.get(self.hub.url + address)

    def reload(self):
        self.browser.refresh()
        self.find("[data-screen]")

    def look_for(self, selector, label=""):
        return self.run(FIND, selector, label)

    def find(self, selector, label=""):
        return self.until(lambda: self.look_for(selector, label), f"{selector} {label}")

    def text(self, selector):
        return self.run("return arguments[0].textContent", self.find(selector))

    def sees(self, text):
        self.until(lambda: self.run("return document.body.textContent.includes(arguments[0])", text), text)

    def tap(self, label="", selector="button"):
        self.until(lambda: self.touch(self.find(selector, label)), f"a tap on {selector} {label}")

    def touch(self, control):
        self.run("arguments[0].scrollIntoView({block: 'center'})", control)
        control.click()
        return True

    def type(self, selector, text):
        self.find(selector).send_keys(text)

    @contextmanager
    def holding(self, selector):
        ActionChains(self.browser, duration=0).click_and_hold(self.find(selector)).perform()
        yield
        ActionChains(self.browser, duration=0).release().perform()

    def wait(self, seconds):
        self.run("return passTime(arguments[0])", seconds * 1000)

    def take_errors(self):
        return self.run("const errors = sessionStorage.errors; delete sessionStorage.errors; return errors")

    def look(self, name):
        """Nothing may stick out sideways. With SCREENSHOTS=folder, keeps a picture of the screen."""
        if folder := os.environ.get("SCREENSHOTS"):
            self.browser.save_screenshot(Path(folder, f"webkit-{name}.png"))
        assert self.run("return document.documentElement.scrollWidth") == PHONE["width"], name
