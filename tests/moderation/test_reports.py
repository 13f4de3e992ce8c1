from allauth.account.models import EmailAddress

from tests.support.cast import FARM, graded
from wordhub.moderation.models import Report
from wordhub.moderation.reports import REPORTS_AN_HOUR


def queued(moderator):
    return [version.word_list.code for version in moderator.pages.get("/moderation/").context["page"]]


def report(person, code, **fields):
    return person.api("POST", f"lists/{code}/reports/", {"reason": "age"} | fields)


def on_author(moderator, action, name="owner"):
    return moderator.pages.post(f"/moderation/authors/{name}/", {"action": action, "reason": "Checked"})


def appeal(person, text="Please look again"):
    return person.pages.post(f"/notices/{person.user.notices.first().pk}/appeal/", {"text": text})


def test_reports_come_first_then_flags_then_the_oldest(owner, moderator, visitor):
    plain, flagged = owner.create(visibility="public"), owner.create(visibility="public", words=["heroin"])
    unlisted = owner.create(visibility="unlisted")
    assert report(visitor, unlisted, word="COW").status_code == 202
    assert queued(moderator) == [unlisted, flagged, plain]
    assert moderator.read(f"moderation/{unlisted}/")["reports"][0]["word"] == "cow"


def test_reports_are_checked_and_rate_limited(visitor, publish, clock):
    code = publish()
    assert report(visitor, code, word="absent").status_code == 400
    *_allowed, last = (report(visitor, code) for _ in range(REPORTS_AN_HOUR))
    assert (last.status_code, last["Retry-After"], Report.objects.count()) == (
        429,
        "3600",
        REPORTS_AN_HOUR - 1,
    )
    assert visitor.pages.post(f"/lists/{code}/report/", {"reason": "age"}).status_code == 429


def test_a_report_that_the_moderator_has_not_seen_stays_open(owner, moderator, visitor, publish):
    code = publish()
    report(visitor, code)
    seen = moderator.read(f"moderation/{code}/")["reports"][0]["id"]
    report(visitor, code, note="later")
    moderator.decide(code, "dismiss", last_report=seen)
    assert [entry["note"] for entry in moderator.read(f"moderation/{code}/")["reports"]] == ["later"]
    assert len(owner.pages.get("/notices/").context["rows"]) == 1


def test_striking_a_word_changes_what_is_served_without_approving_a_waiting_edit(
    owner, moderator, visitor, publish
):
    code = publish()
    owner.edit(code, words=["cow", "harvest", "unreviewed"])
    moderator.decide(code, "amend", strike_words=["Harvest"], min_age=9)
    assert visitor.texts(code) == ["cow", "tractor", "scarecrow"]
    assert (owner.texts(code), queued(moderator)) == (["cow", "unreviewed"], [code])
    assert visitor.read("sync/")["changed"][0]["min_age"] == 9
    assert "harvest" in owner.pages.get("/notices/").text


def test_striking_the_flagged_word_on_approval_brings_the_age_down(owner, moderator):
    code = owner.create(visibility="public", words=[*FARM, "heroin"])
    everything = {"decision": "approve", "version": 1, "strike_words": owner.texts(code)}
    assert moderator.api("POST", f"moderation/{code}/", everything).status_code == 400
    decided = moderator.decide(code, strike_words=["heroin"])
    assert (decided["status"], decided["min_age"], decided["word_count"]) == ("approved", 8, 4)


def test_a_decision_is_appealed_once_and_the_answer_is_final(owner, moderator, publish):
    code = publish()
    moderator.decide(code, "take_down")
    assert "2 new notices" in owner.pages.get("/").text
    assert appeal(owner).status_code == 302
    assert "only once" in appeal(owner).context["form"].non_field_errors()[0]
    assert (queued(moderator), moderator.read(f"moderation/{code}/")["appeals"]) == (
        [code],
        ["Please look again"],
    )
    moderator.decide(code, "dismiss")
    shown = owner.pages.get("/notices/").context
    assert (len(shown["page"]), shown["appealable"]) == (3, [])
    assert queued(moderator) == []
    assert "new notice" not in owner.pages.get("/").text


def test_a_decision_is_mailed_only_to_a_verified_address(owner, moderator, settings, mailoutbox, jobs_run):
    settings.MAIL_URL, settings.PUBLIC_URL = "smtp://127.0.0.1", "https://hub.example"
    EmailAddress.objects.create(user=owner.user, email="owner@example.com", verified=True)
    EmailAddress.objects.create(user=owner.user, email="stranger@example.com")
    with jobs_run():
        moderator.decide(owner.create(visibility="public", title="A & B"), "reject", reason="Too short")
    (mail,) = mailoutbox
    assert (mail.to, mail.subject) == (["owner@example.com"], "[WordHub] A & B: Rejected / 반려됨")
    assert "Too short" in mail.body
    assert "https://hub.example/notices/" in mail.body


def test_suspension_stops_tokens_and_edits_and_hides_lists_until_lifted(owner, moderator, visitor, publish):
    public, unlisted = publish(), owner.create(visibility="unlisted")
    cursor = visitor.read("sync/")["cursor"]
    on_author(moderator, "suspend")
    assert owner.api("GET", "lists/?mine=true").status_code == 401
    assert owner.pages.post("/lists/new/", {"text": "owl"}).status_code == 403
    assert [visitor.api("GET", f"lists/{code}/").status_code for code in (public, unlisted)] == [404, 404]
    assert (visitor.found(), visitor.read("sync/", cursor=cursor)["removed"]) == ([], [public])
    assert owner.pages.get("/accounts/archive/").status_code == 200
    appeal(owner)
    assert "Account suspended: owner" in moderator.pages.get("/moderation/").text
    on_author(moderator, "reinstate")
    assert visitor.found() == [public]
    assert owner.edit(unlisted, title="Back")["title"] == "Back"
    assert not moderator.pages.get("/moderation/").context["account_appeals"]


def test_a_moderator_cannot_be_suspended(moderator):
    assert "cannot be suspended" in on_author(moderator, "suspend", "keeper").text


def test_a_trusted_authors_edits_publish_unless_they_add_a_flag(owner, moderator, publish):
    code = publish(words=[*FARM, "beer"])
    on_author(moderator, "trust")

    def status(**fields):
        return owner.edit(code, **fields)["status"]

    assert status(words=["cow", "beer", "owl"], title="Barn") == "approved"
    assert status(words=["cow", "heroin"]) == "pending"
    assert status(words=graded(("cow", 1, 3)), title="Fuck") == "pending"
    assert status(title="Barn") == "approved"
    moderator.decide(code, "take_down")
    assert status(title="Again") == "taken_down"


def test_leniency_towards_a_waiting_edit_does_not_reach_the_served_version(
    owner, moderator, visitor, publish
):
    code = publish(title="Fuck this")
    owner.edit(code, title="Fuck that")
    moderator.decide(code, "amend", clear_text=True, min_age=6)
    assert [person.read(f"lists/{code}/")["min_age"] for person in (visitor, owner)] == [18, 6]


def test_a_struck_word_stays_out_until_a_moderator_puts_it_back(owner, moderator, visitor):
    code = owner.create(visibility="unlisted")
    moderator.decide(code, "amend", strike_words=["harvest"])
    assert "struck" in owner.pages.post(f"/lists/{code}/history/1/restore/", {"version": 2}, follow=True).text
    assert "harvest" not in visitor.texts(code)
    appeal(owner)
    moderator.decide(code, "amend", put_back_words=["Harvest"])
    assert "harvest" in visitor.texts(code)
    assert (owner.edit(code, title="Barn")["title"], queued(moderator)) == ("Barn", [])


def test_a_strike_is_never_silently_lost(owner, moderator):
    path = f"moderation/{owner.create(visibility='public')}/"
    for decision, word in [("reject", "cow"), ("dismiss", "cow"), ("approve", "coww")]:
        ruling = {"decision": decision, "version": 1, "reason": "Checked", "strike_words": [word]}
        assert moderator.api("POST", path, ruling).status_code == 400
    assert moderator.read(path)["waiting"]


def test_an_age_that_a_moderator_confirmed_holds(owner, moderator):
    code = owner.create(visibility="public", min_age=15)
    moderator.decide(code, min_age=15)
    assert owner.edit(code, min_age=None)["min_age"] == 15
