"""A person at Closing Argument's screens."""

from playwright.sync_api import expect

from tests.browser.rooms.party import Guest

VIEW = """async () => (await import("/static/rooms/js/state.js")).live.view"""


class Lawyer(Guest):
    @property
    def view(self):
        """For steering only: whatever a test asserts, it reads off the screen."""
        return self.page.evaluate(VIEW)

    def reaches(self, step):
        shown = "step => +(document.querySelector('.courtroom')?.dataset.step ?? Infinity) >= step"
        self.page.wait_for_function(shown, arg=step, timeout=60_000)

    def presses(self, text, within=None, **values):
        """Returns once the hub has answered."""
        scope = within or self.page
        scope.get_by_role("button", name=self.says(text, **values), exact=True).click()
        self.page.evaluate(
            """async () => {
                const { isWaiting } = await import("/static/rooms/js/connection.js");
                while (isWaiting()) await new Promise((wake) => setTimeout(wake, 10));
            }"""
        )

    def reloads(self):
        self.page.reload()
        self.sees("court")

    def playable(self, kind=""):
        return self.page.locator(f".held.playable:has(.card{kind and '.kind-' + kind})")

    def plays(self, card, how, story=""):
        card.click(position={"x": 20, "y": 40})
        if story:
            self.page.locator(".picked input").fill(story)
        self.shoot(f"picked-{how.split()[-1].lower()}")
        self.presses(how)

    def names_a_share(self, share, how):
        self.page.get_by_role("slider").fill(str(share))
        self.shoot("haggle")
        self.presses(how, share=share)
        expect(self.page.get_by_role("dialog")).to_be_hidden()

    def bench(self, side):
        return self.page.locator(f".bench[data-side={side}]")

    def numbers(self, selector):
        texts = self.page.locator(selector).all_inner_texts()
        return [int(text.replace(",", "")) for text in texts if text != "★"]

    def hand(self):
        return self.page.locator(".held .card-name").all_inner_texts()
