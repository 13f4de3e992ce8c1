import uuid

import pytest
from django.db import transaction
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    precondition,
    rule,
    run_state_machine_as_test,
)

from tests.support.cast import graded
from wordhub.lists.finding import feed
from wordhub.lists.models import FeedCounter


def changed(page):
    return [summary["code"] for summary in page["changed"]]


def test_a_list_that_was_never_public_appears_only_when_named(owner, visitor):
    unlisted, waiting, private = (owner.create(visibility=v) for v in ("unlisted", "public", "private"))
    owner.api("DELETE", f"lists/{owner.create(visibility='unlisted')}/")
    page = visitor.read("sync/")
    assert page["changed"] == page["removed"] == []
    named = owner.read("sync/", lists=f"{unlisted.lower()},{waiting},{private}", language="ko")
    assert (changed(named), named["removed"]) == ([unlisted, waiting], [])


def test_waiting_edits_and_downloads_do_not_move_the_feed(owner, visitor, publish):
    code = publish()
    cursor = visitor.read("sync/")["cursor"]
    owner.edit(code, title="Barn")
    visitor.read(f"lists/{code}/")
    quiet = {"changed": [], "removed": [], "cursor": cursor, "more": False, "reset": False}
    assert visitor.read("sync/", cursor=cursor) == quiet


def test_another_filter_or_epoch_or_a_garbled_cursor_starts_over(visitor, publish):
    code = publish()
    cursor = visitor.read("sync/")["cursor"]
    pages = [visitor.read("sync/", cursor=cursor, age=10), visitor.read("sync/", cursor=cursor + "9")]
    pages.append(visitor.read("sync/", cursor="garbled"))
    FeedCounter.objects.update(epoch=uuid.uuid4())
    pages.append(visitor.read("sync/", cursor=cursor))
    assert [(page["reset"], changed(page)) for page in pages] == [(True, [code])] * 4


def test_pages_with_words_are_bounded_and_oldest_first(visitor, publish, monkeypatch):
    monkeypatch.setattr(feed, "PAGE_WORDS", 3)
    codes = [publish(), publish()]
    first = visitor.read("sync/", include="words")
    second = visitor.read("sync/", include="words", cursor=first["cursor"])
    assert (changed(first) + changed(second), first["more"], second["more"]) == (codes, True, False)
    assert first["changed"][0] == visitor.read(f"lists/{codes[0]}/")


LANGUAGES = st.sampled_from(["en", "ko"])
THEMES = st.sampled_from(["food", "sport"])
VISIBILITIES = st.sampled_from(["public", "public", "unlisted", "private"])
AGES = st.sampled_from([4, 9, 18])
PICK = st.integers(0, 2)
EDITS = st.one_of(
    st.fixed_dictionaries({"language": LANGUAGES}),
    st.fixed_dictionaries({"themes": st.lists(THEMES, max_size=1)}),
    st.fixed_dictionaries({"visibility": VISIBILITIES}),
    st.fixed_dictionaries({"min_age": AGES}),
    st.fixed_dictionaries({"words": st.builds(lambda t, a: graded(("cow", t, a)), st.integers(1, 4), AGES)}),
)
FILTERS = st.fixed_dictionaries(
    {}, optional={"language": LANGUAGES, "theme": THEMES, "age": AGES, "lists": st.just(True)}
)


class Convergence(RuleBasedStateMachine):
    """A client that reads pages at arbitrary moments ends up with what a visitor can fetch list by list."""

    def __init__(self, owner, moderator, visitor):
        super().__init__()
        self.owner, self.moderator, self.visitor = owner, moderator, visitor
        self.savepoint = transaction.savepoint()
        self.codes, self.held, self.cursor, self.stale = [], {}, "", set()

    @initialize(wanted=FILTERS, visibility=VISIBILITIES)
    def start(self, wanted, visibility):
        self.create("en", "food", "public")
        self.create("ko", "sport", visibility)
        self.change_filter(wanted)
        self.converges()

    @precondition(lambda self: len(self.codes) < 3)
    @rule(language=LANGUAGES, theme=THEMES, visibility=VISIBILITIES)
    def create(self, language, theme, visibility):
        self.decide_on_author("reinstate")
        self.codes.append(self.owner.create(language=language, themes=[theme], visibility=visibility))
        self.decide(len(self.codes) - 1, "approve")

    @rule(pick=PICK, fields=EDITS, approved=st.booleans())
    def edit(self, pick, fields, approved):
        self.owner.api("PATCH", f"lists/{self.code(pick)}/", fields)
        if approved:
            self.decide(pick, "approve")

    @rule(pick=PICK, decision=st.sampled_from(["approve", "reject", "take_down"]))
    def decide(self, pick, decision):
        version = self.owner.api("GET", f"lists/{self.code(pick)}/").json().get("version")
        ruling = {"decision": decision, "reason": "Checked", "version": version}
        self.moderator.api("POST", f"moderation/{self.code(pick)}/", ruling)

    @rule(pick=PICK, stars=st.integers(1, 5))
    def rate(self, pick, stars):
        self.moderator.api("PUT", f"lists/{self.code(pick)}/rating/", {"stars": stars})

    @rule(action=st.sampled_from(["suspend", "reinstate", "trust"]))
    def decide_on_author(self, action):
        self.moderator.pages.post("/moderation/authors/owner/", {"action": action, "reason": "Checked"})

    @rule(pick=PICK)
    def delete(self, pick):
        self.owner.api("DELETE", f"lists/{self.code(pick)}/")

    @rule(wanted=FILTERS)
    def change_filter(self, wanted):
        self.wanted = wanted | ({"lists": ",".join(self.codes[:2])} if "lists" in wanted else {})

    @rule()
    def read_one_page(self):
        page = self.visitor.read("sync/", cursor=self.cursor, include="words", **self.wanted)
        if page["reset"]:
            self.stale = set(self.held)
        self.held |= {body["code"]: body for body in page["changed"]}
        self.stale -= set(changed(page))
        for code in [*page["removed"], *(() if page["more"] else self.stale)]:
            self.held.pop(code, None)
        self.cursor, self.more = page["cursor"], page["more"]

    @rule()
    def converges(self):
        self.more = True
        while self.more:
            self.read_one_page()
        replies = [self.visitor.api("GET", f"lists/{code}/") for code in self.codes]
        bodies = [reply.json() for reply in replies if reply.status_code == 200]
        assert self.held == {body["code"]: body for body in bodies if self.is_wanted(body)}

    def is_wanted(self, body):
        wanted = self.wanted
        if "lists" in wanted:
            return body["code"] in wanted["lists"] and body["min_age"] <= wanted.get("age", 18)
        return (
            (body["visibility"], body["status"]) == ("public", "approved")
            and body["min_age"] <= wanted.get("age", 17)
            and wanted.get("language", body["language"]) == body["language"]
            and ("theme" not in wanted or wanted["theme"] in body["themes"])
        )

    def code(self, pick):
        return self.codes[pick % len(self.codes)]

    def teardown(self):
        try:
            if self.codes:
                self.converges()
        finally:
            transaction.savepoint_rollback(self.savepoint)


@pytest.mark.usefixtures("no_rate_limits")
@pytest.mark.parametrize("examples", [8, pytest.param(30, marks=pytest.mark.slow)])
def test_a_client_with_any_filter_converges(owner, moderator, visitor, monkeypatch, examples):
    monkeypatch.setattr(feed, "PAGE_ENTRIES", 1)
    run_state_machine_as_test(
        lambda: Convergence(owner, moderator, visitor),
        settings=settings(max_examples=examples, stateful_step_count=12),
    )
