"""Steers two people through a game with a bot, and keeps its own books from what their screens show."""

from collections import Counter
from math import prod

from playwright.sync_api import expect

SIDES = ("prosecution", "defence")
LAY = {"discard": "Discard it", "accuse": "Accuse", "argue": "Lay it face up", "hidden": "Lay it face down"}
UNPAID = "Your side's pot is all promised to others, so a win pays you nothing."
STORY = "<b>I saw</b> it all"


class Evening:
    def __init__(self, people, inspect):
        self.people, self.inspect = people, inspect
        self.names = [*(person.name for person in people), "Ada"]
        self.fortunes = Counter(dict.fromkeys(self.names, 0))
        self.deals, self.carried, self.trials = {}, 0, 0
        self.happened = set()

    def play(self, until):
        while not until(view := self.people[0].view):
            phase = view["phase"]
            for person in self.people:
                person.reaches(view["step"])
            awaited = [self.people[seat] for seat in view["awaited"] if seat < len(self.people)]
            for person in self.people:
                person.shoot(f"{phase}{'' if person in awaited else '-waiting'}")
            self.inspect(self.people[0], phase)
            if phase == "bargain":
                self.bargain(view, awaited)
            elif phase == "verdict":
                self.settle(view)
            elif awaited and self.move(phase, awaited):
                continue
            self.people[0].reaches(view["step"] + 1)

    def move(self, phase, awaited):
        """True if the same wait may want another move."""
        if phase == "turn":
            awaited[0].presses("Prosecute" if awaited[0].button("Prosecute").is_enabled() else "Draw two")
            return False
        if phase == "accuse":
            expect(awaited[0].page.locator(".actions")).not_to_contain_text(awaited[0].says(UNPAID))
        person = max(awaited, key=lambda each: (each.playable("special").count(), each.playable().count()))
        if person.playable("special").count() and phase != "discard":
            person.plays(person.playable("special").first, LAY[phase])
            self.happened.add("special")
        elif person.button("Call Hidden").count():
            person.presses("Call Hidden")
        elif person.playable().count():
            person.plays(person.playable().last, LAY[phase], STORY if phase == "accuse" else "")
        else:
            for each in awaited:
                each.presses("Let my side play")
        if phase in ("discard", "hidden"):
            self.catch_up(person)
        return phase == "discard" or (phase == "hidden" and len(awaited) > 1)

    def catch_up(self, person):
        for other in self.people:
            other.page.wait_for_function(
                "count => document.querySelectorAll('.slots .back').length >= count",
                arg=len(person.view["face_down"]),
            )
            other.reaches(person.view["step"])

    def bargain(self, view, undecided):
        if len(undecided) == 1 and "bargain" not in self.happened:
            self.haggle(self.people[view["turn"]], undecided[0], view["case"]["pot"])
        else:
            for person, side in zip(undecided, reversed(SIDES), strict=False):
                person.bench(side).locator(".talk button").last.click()
                expect(person.page.locator(".talk")).to_have_count(0)
        while self.people[0].view["phase"] == "bargain":
            self.answer_the_bot()

    def haggle(self, leader, recruit, pot):
        row = leader.page.locator(".recruit", has_text=recruit.name)
        leader.presses("Offer a share", row)
        leader.names_a_share(5, "Offer %(share)s")
        bid = recruit.bench("prosecution").locator(".bid")
        expect(bid.locator(".coins")).to_have_text("5")
        recruit.shoot("offered")
        recruit.presses("Counter", bid)
        recruit.names_a_share(pot - 5, "Ask for %(share)s")

        hand = leader.hand()
        leader.reloads()
        assert leader.hand() == hand
        expect(row.locator(".bid .coins")).to_have_text(str(pot - 5))
        leader.shoot("countered")
        leader.presses("Accept", row)
        expect(recruit.page.locator(".lawyer.me .share.agreed")).to_have_text(str(pot - 5))
        self.deals[recruit.name] = pot - 5
        self.happened.add("bargain")

    def answer_the_bot(self):
        for person in self.people:
            bid = person.page.locator(".recruit .bid.mine")
            if bid.count() and bid.locator(".gold").is_enabled():
                self.deals["Ada"] = person.numbers(".recruit .bid.mine .coins")[0]
                person.presses("Accept", bid)
            elif bid.count():
                person.presses("Decline", bid)
        self.people[0].page.wait_for_timeout(100)

    def settle(self, view):
        reader = self.people[0]
        self.trials += 1
        factors = reader.numbers(".reckoning b")[: 3 + (view["case"]["crime"]["multiplier"] > 1)]
        assert factors[:3] == [10, self.trials, reader.numbers("[data-side=prosecution] .pip")[0]]
        pot = prod(factors) + self.carried
        assert reader.numbers(".case .pot .coins") == [pot]
        sums = {side: sum(reader.numbers(f"[data-side={side}] .pip")) for side in SIDES}
        assert reader.numbers(".sum b") == list(sums.values())
        mistrial = reader.page.locator(".laid:has([src$='mistrial.svg']):not(:has(.stamp))").count()
        self.carried = pot if mistrial or len(set(sums.values())) == 1 else 0
        if not self.carried:
            self.pay(
                reader.bench(max(sums, key=sums.get)).locator(".lawyer > b").all_inner_texts(), pot, view
            )
        self.deals = {}
        for person in self.people:
            assert person.numbers(".purse .coins") == [self.fortunes[person.name]]
            assert person.page.locator(".bench:not(:has(.me)) .share").count() == 0
        for person in self.people:
            person.presses("Continue")

    def pay(self, winners, pot, view):
        clockwise = self.names[view["turn"] :] + self.names[: view["turn"]]
        appointed = [self.names[seat] for seat in view["case"]["placed"]]
        deals = {
            name: share for name, share in self.deals.items() if name in winners and name not in appointed
        }
        sharers = [name for name in clockwise if name in winners and name not in deals]
        self.fortunes.update(deals)
        for coin in range((pot - sum(deals.values())) // 5):
            self.fortunes[sharers[coin % len(sharers)]] += 5
