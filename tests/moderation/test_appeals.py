import pytest
from allauth.account.models import EmailAddress

from tests.support.cast import FARM, PASSWORD
from wordhub.moderation.models import Appeal, Decision, Report
from wordhub.moderation.views.authors import NOTICES_PER_PAGE


def queued(moderator):
    return [version.word_list.code for version in moderator.pages.get("/moderation/").context["page"]]


def report(person, code, **fields):
    assert person.api("POST", f"lists/{code}/reports/", {"reason": "age"} | fields).status_code == 202


def appeal(person, notice=None):
    notice = notice or person.user.notices.first()
    return person.pages.post(f"/notices/{notice.pk}/appeal/", {"text": "Please look again"})


def appealable(person):
    return [notice.pk for notice in person.user.notices.all() if f"/{notice.pk}/appeal/" in notices(person)]


def notices(person):
    return person.pages.get("/notices/").text


def is_open():
    return Appeal.objects.get().is_open


@pytest.mark.parametrize("decision", ["dismiss", "approve"])
def test_an_appeal_that_arrives_while_the_page_is_open_stays_open(
    owner, moderator, publish, review, decision
):
    moderator.decide(code := publish(), "take_down")
    page = review(code)
    appeal(owner)
    page.send(decision=decision)
    assert (is_open(), queued(moderator), "is final" in notices(owner)) == (True, [code], False)
    review(code).send(decision="dismiss")
    assert ("earlier decision stands" if decision == "dismiss" else "no longer applies") in notices(owner)
    assert queued(moderator) == []


def test_a_program_closes_nothing_that_no_moderator_was_shown(owner, moderator, visitor, publish):
    moderator.decide(code := publish(), "amend", strike_words=["cow"])
    appeal(owner)
    report(visitor, code)
    moderator.api("POST", f"moderation/{code}/", {"decision": "dismiss"})
    assert (is_open(), Report.objects.get().is_open) == (True, True)
    moderator.decide(code, "dismiss")
    assert queued(moderator) == []


def test_an_appeal_against_a_suspension_is_not_closed_unread(owner, review):
    review("authors/owner").send(action="suspend", reason="Spam")
    page = review("authors/owner")
    appeal(owner)
    page.send(action="reinstate")
    review("authors/owner").send(action="trust")
    assert is_open()
    review("authors/owner").send(action="dismiss")
    assert not is_open()


@pytest.mark.parametrize(
    ("ruling", "answers"),
    [
        ({"decision": "amend", "strike_words": ["tractor"]}, False),
        ({"decision": "amend", "min_age": 12}, False),
        ({"decision": "approve"}, False),
        ({"decision": "reject"}, False),
        ({"decision": "take_down"}, False),
        ({"decision": "amend", "put_back_words": ["cow"], "strike_words": ["tractor"]}, True),
        ({"decision": "dismiss"}, True),
    ],
)
def test_only_a_decision_on_the_same_matter_answers_an_appeal(owner, moderator, publish, ruling, answers):
    moderator.decide(code := publish(), "amend", strike_words=["cow"])
    appeal(owner)
    owner.edit(code, title="Barn")
    moderator.decide(code, **ruling)
    assert (not is_open(), "This answers an appeal" in notices(owner)) == (answers, answers)
    assert answers or code in queued(moderator)


def test_a_strike_answers_only_the_reports_on_that_word_or_the_whole_list(moderator, visitor, publish):
    code = publish()
    for word in ("cow", "tractor", ""):
        report(visitor, code, word=word)
    moderator.decide(code, "amend", strike_words=["cow"])
    assert [each.word for each in Report.objects.filter(is_open=True)] == ["tractor"]


def test_answering_reports_leaves_an_appeal_on_an_edit_that_was_not_in_view(
    owner, moderator, visitor, publish, review
):
    owner.edit(code := publish(), title="Barn")
    moderator.decide(code, "reject")
    appeal(owner)
    report(visitor, code)
    review(code).send(decision="dismiss")
    assert is_open()
    review(code).send(decision="approve")
    assert not is_open()


def test_a_list_made_private_is_answered_without_being_shown(owner, moderator, visitor, publish, review):
    moderator.decide(code := publish(), "amend", strike_words=["cow"])
    report(visitor, code, word="tractor")
    owner.edit(code, visibility="private", title="Secret", words=["tractor", "secret"], description="secret")
    appeal(owner)
    assert queued(moderator) == [code]
    page = review(code)
    for blind in ({"decision": "approve"}, {"decision": "amend", "strike_words": ["secret"]}):
        assert "only answer" in page.send(**blind).text
    page.send(decision="amend", strike_words=["tractor"], put_back_words=["cow"])
    assert (owner.texts(code), queued(moderator)) == (["cow", "secret"], [])
    assert "secret" not in (page.text + moderator.pages.get("/moderation/log/").text).lower()
    assert review(code).response.status_code == 404


def test_a_rejection_can_be_lifted_from_a_list_made_private(owner, moderator, visitor, review):
    moderator.decide(code := owner.create(visibility="public"), "reject")
    owner.edit(code, visibility="private")
    appeal(owner)
    assert "scarecrow" in review(code).text
    review(code).send(decision="approve")
    assert (is_open(), visitor.api("GET", f"lists/{code}/").status_code) == (False, 404)
    assert owner.edit(code, visibility="unlisted")["status"] == "unreviewed"


@pytest.mark.parametrize("what", ["list", "account"])
def test_deleting_withdraws_an_appeal(owner, moderator, publish, review, what):
    if what == "list":
        moderator.decide(code := publish(), "take_down")
        appeal(owner)
        owner.api("DELETE", f"lists/{code}/")
    else:
        review("authors/owner").send(action="suspend", reason="Spam")
        appeal(owner)
        owner.pages.post("/accounts/delete/", {"password": PASSWORD})
    assert not is_open()


@pytest.mark.parametrize(
    ("against", "reversal"),
    [
        ({"decision": "take_down"}, {}),
        ({"decision": "reject"}, {}),
        ({"decision": "amend", "strike_words": ["cow"]}, {"put_back_words": ["cow"]}),
        ({"decision": "amend", "min_age": 15}, {"min_age": 9}),
    ],
)
def test_a_reversed_decision_cannot_be_appealed_even_if_made_again(
    owner, moderator, publish, against, reversal
):
    owner.edit(code := publish(), title="Barn")
    moderator.decide(code, **against)
    first = owner.user.notices.first()
    assert appealable(owner) == [first.pk]
    moderator.decide(code, **reversal)
    assert "nothing to appeal" in appeal(owner, first).text
    owner.edit(code, title="Shed")
    moderator.decide(code, **against)
    assert appealable(owner) == [owner.user.notices.first().pk]


def test_only_the_present_suspension_can_be_appealed(owner, review):
    for action in ("suspend", "reinstate", "suspend"):
        review("authors/owner").send(action=action, reason="Spam")
    assert appealable(owner) == [owner.user.notices.first().pk]


@pytest.mark.parametrize("state", ["approved", "pending", "unlisted"])
def test_a_reported_word_that_an_edit_removed_can_be_struck(owner, moderator, visitor, review, state):
    code = owner.create(visibility="unlisted" if state == "unlisted" else "public")
    if state == "approved":
        moderator.decide(code)
    report(visitor, code, word="cow")
    owner.edit(code, words=FARM[1:])
    assert review(code).send(decision="amend", strike_words=["cow"]).response.status_code == 302
    assert ("cow" in visitor.texts(code), Report.objects.get().is_open) == (False, False)
    assert owner.api("PATCH", f"lists/{code}/", {"words": FARM}).status_code == 400


def test_approving_an_edit_can_strike_a_word_that_it_removed(owner, moderator, publish):
    owner.edit(code := publish(), words=FARM[1:])
    assert moderator.decide(code, strike_words=["Cow"])["status"] == "approved"
    assert owner.user.notices.first().struck_words == ["cow"]


def test_a_form_error_keeps_every_kind_of_tick(owner, moderator, visitor, review):
    code = owner.create(visibility="unlisted", title="Fuck", words=[*FARM, "gin"])
    moderator.decide(code, "amend", strike_words=["harvest"])
    report(visitor, code, word="cow")
    ticks = {"strike_words": ["cow"], "clear_words": ["gin"], "put_back_words": ["harvest"]}
    page = review(code).send(decision="dismiss", clear_text="on", **ticks)
    assert {name: page.ticked(name) for name in ticks} == ticks | {"strike_words": ["cow", "cow"]}
    assert page.ticked("clear_text")


@pytest.mark.parametrize(
    ("answer", "told"),
    [
        ({"decision": "dismiss"}, "Left as it is"),
        ({"decision": "amend", "put_back_words": ["cow"]}, "Changed by"),
    ],
)
def test_whoever_appealed_is_answered_after_handing_the_list_over(
    owner, editor, moderator, publish, answer, told, settings, mailoutbox, jobs_run
):
    settings.MAIL_URL = "smtp://localhost"
    EmailAddress.objects.create(user=owner.user, email="owner@example.org", verified=True)
    moderator.decide(code := owner.admit(publish(), editor), "amend", strike_words=["cow"])
    appeal(owner)
    owner.api("PUT", f"lists/{code}/handover/", {"name": "editor"})
    editor.api("POST", f"lists/{code}/handover/")
    editor.api("DELETE", f"lists/{code}/editors/owner/")
    editor.edit(code, title="Secret barn")
    for _page in range(NOTICES_PER_PAGE):
        Decision.objects.create(author=owner.user, action="trust")
    notices(owner), owner.pages.get("/notices/?page=2")
    with jobs_run():
        moderator.decide(code, reason="We read it again", **answer)
    assert "1 new notice from the moderators" in owner.pages.get("/lists/mine/").text
    page = notices(owner)
    assert [text in page for text in ("We read it again", told, "Secret barn")] == [True, True, False]
    assert "from the moderators" not in owner.pages.get("/lists/mine/").text
    [letter] = mailoutbox
    assert ("We read it again" in letter.body, "Secret barn" in letter.subject) == (True, False)
