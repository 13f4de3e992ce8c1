"""Plays the page as a table would. Time stands still until a test lets it pass."""

import json
from pathlib import Path

from django.utils.translation.trans_real import DjangoTranslation
from playwright.sync_api import expect

SPEECH = Path(__file__).with_name("speech.js").read_text()
CLOCK = Path(__file__).with_name("clock.js").read_text()
UNTIL_READY = """() => new Promise(resolve => {
    const check = () => document.querySelector("[data-screen]:not(:has([aria-busy=true]))") && resolve();
    AbortSignal.timeout(30000).onabort = resolve;
    new MutationObserver(check).observe(document.body, {subtree: true, childList: true, attributes: true});
    check();
})"""
TOWARDS = """async ([screen, steps]) => {
    while (shown() !== screen && steps--) {
        // The two taps that the night waits for.
        document.querySelector(".to-tap:not(:has([aria-pressed=true])) > :last-child")?.click();
        await (shown() === "ready" ? document.querySelector(".actions .gold").click() : passDeadline());
    }
    return shown();
}"""
RIG = """async changes => {
    (await import("/static/magic_word/js/phone/game/round.js")).change(changes);
    (await import("/static/kit/js/dom.js")).redraw();
}"""
NAMES = ["Mina", "Joon", "Ada", "Theo"]


def fit_out(page, speech):
    page.add_init_script(CLOCK)
    if speech != "missing":
        page.add_init_script(f"({SPEECH})({json.dumps(speech == 'stalls')})")


def unwatched():
    pass


class Table:
    def __init__(self, page, language="en"):
        self.page = page
        self.on_screen = unwatched
        self.speak(language)

    def speak(self, language):
        self.catalogue = DjangoTranslation(language, domain="djangojs")
        self.catalogue.add_fallback(DjangoTranslation(language))

    def text(self, english, **values):
        return self.catalogue.gettext(english) % values

    def open(self, address="/play/"):
        self.page.goto(address)
        self.page.evaluate(UNTIL_READY)
        return self

    def reload(self):
        self.page.reload()
        self.page.locator("[data-screen]").wait_for()

    @property
    def screen(self):
        return self.page.evaluate("shown()")

    @property
    def now(self):
        return self.page.evaluate("Date.now()")

    @property
    def round(self):
        return self.page.evaluate("JSON.parse(localStorage['wordhub.table.round']).data")

    @property
    def spoken(self):
        return self.page.evaluate("spoken")

    def button(self, label, *, exact=True):
        return self.page.get_by_role("button", name=self.text(label), exact=exact).last

    def tap(self, label, *, exact=True):
        self.press(self.button(label, exact=exact))

    def press(self, control):
        """By keyboard, which need not wait for a new control to settle."""
        control.and_(self.page.locator(":enabled")).press("Enter")
        self.on_screen()

    def wait(self, seconds):
        self.page.evaluate("ms => passTime(ms)", seconds * 1000)
        self.on_screen()

    def wait_out_the_clock(self):
        self.page.evaluate("passDeadline()")

    def wait_for(self, screen):
        for _ in range(40):
            shown = self.page.evaluate(TOWARDS, [screen, 40 if self.on_screen is unwatched else 1])
            self.on_screen()
            if shown == screen:
                return
        raise AssertionError(f"{screen} never came; the page is at {self.screen}")

    def rig(self, changes):
        """Stack the deck, or skip to the phase under test."""
        self.page.evaluate(RIG, changes)

    def set_hidden(self, hidden):
        self.page.evaluate(
            """hidden => {
                Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    def name_players(self):
        self.tap("Names", exact=False)
        for field, name in zip(self.page.locator("dialog input").all(), NAMES, strict=True):
            field.fill(name)
        self.tap("Done")

    def pass_the_phone(self):
        """The cards that each seat was shown."""
        hands = []
        while self.screen.startswith("pass"):
            self.tap("Tap to see your card")
            hands.append(self.page.locator(".hand .role-card").all_inner_texts())
            self.tap("Hide and pass on")
        return hands

    def offer(self):
        self.wait_for("night-mayor_picks")
        return self.page.locator(".offer .choice").all_inner_texts()

    def abandon(self):
        self.tap("Pause")
        self.tap("Back to start")

    def open_my_lists(self):
        # They are asked for without knowing whether anyone is signed in.
        self.page.expected_errors.append("401")
        self.tap("Word lists", exact=False)
        self.tap("Mine")

    def paste(self, text, title="Lesson"):
        self.open_my_lists()
        self.tap("Paste a list")
        self.page.get_by_label(self.text("Words, one a line")).fill(text)
        self.page.get_by_label(self.text("Title (optional)")).fill(title)
        self.tap("Use these words")

    def expect_text(self, english, **values):
        expect(self.page.locator("body")).to_contain_text(self.text(english, **values))

    def expect_new_words(self, count):
        expect(self.page.locator("h2 [role=status]")).to_have_text(
            self.catalogue.ngettext("%(count)s new word", "%(count)s new words", count) % {"count": count}
        )

    def lose_signal(self):
        self.page.expected_errors.append("ERR_INTERNET_DISCONNECTED")  # for a request under way
        self.page.context.set_offline(True)
        # Playwright's offline mode does not always carry this over to the next page.
        self.page.add_init_script("Object.defineProperty(navigator, 'onLine', {value: false})")

    def wait_until_installed(self):
        self.page.evaluate("navigator.serviceWorker.ready.then(() => null)")
