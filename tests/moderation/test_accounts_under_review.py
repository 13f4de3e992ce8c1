import re
from io import StringIO
from urllib.parse import urljoin

import pytest
from django.core.management import call_command

from tests.support.cast import PASSWORD, Person
from wordhub.accounts.models import User
from wordhub.accounts.tokens import issue_token


def test_a_suspended_user_is_told_so_and_nothing_else(owner, moderator, publish, review):
    private, public, banned = owner.create(), publish(), publish()
    moderator.decide(banned, "take_down")
    review("authors/owner").send(action="suspend", reason="Spam")
    for code, status in {private: "unreviewed", public: "suspended", banned: "taken_down"}.items():
        assert owner.pages.get(f"/api/v1/lists/{code}/").json()["status"] == status
        page = owner.pages.get(f"/lists/{code}/").text
        assert ("account is suspended" in page, "taken down" in page.lower()) == (True, code == banned)
    assert owner.pages.get("/lists/mine/").text.count("Taken down") == 1
    assert moderator.api("POST", f"lists/{public}/forks/", {}).status_code == 400
    fresh = {"Authorization": f"Bearer {issue_token(owner.user, 'new')}"}
    for method, path in (("GET", f"lists/{private}/"), ("POST", "lists/"), ("DELETE", f"lists/{private}/")):
        refusal = owner.api(method, path, headers=fresh)
        assert (refusal.status_code, "suspended" in refusal.json()["detail"]) == (401, True)


@pytest.mark.parametrize("name", [".", "..", "...", "log", "a+b@c.d", "선생님"])
def test_any_name_is_reached_by_following_links(moderator, name):
    def follow(page, start):
        link = re.search(f'href="({start}[^"]+)"', page.text)[1]
        return urljoin("http://testserver/", link)  # resolves dots as a browser does

    code = Person(name).create(visibility="public")
    author = moderator.pages.get(follow(moderator.pages.get(f"/moderation/{code}/"), "/authors/"))
    moderator.pages.post(follow(author, "/moderation/authors/"), {"action": "suspend", "reason": "Spam"})
    assert User.objects.get(username=name).is_suspended


def test_nobody_signs_up_as_dots(visitor):
    assert (
        "more than dots"
        in visitor.pages.post("/accounts/signup/", {"username": "..", "password1": PASSWORD}).text
    )


def test_the_last_moderator_is_warned_before_leaving(moderator):
    other = Person("deputy", moderator=True)
    assert "only moderator" not in moderator.pages.get("/accounts/delete/").text
    assert other.pages.post("/accounts/delete/", {"password": PASSWORD}).status_code == 302
    assert "only moderator" in moderator.pages.post("/accounts/delete/", {"password": PASSWORD}).text
    moderator.pages.post("/accounts/delete/", {"password": PASSWORD, "leave_no_moderator": "on"})
    assert not User.objects.exists()


def test_the_operator_is_warned_on_removing_the_last_moderator(moderator):
    Person("deputy", moderator=True)
    for name, is_last in (("deputy", False), ("keeper", True)):
        call_command("set_moderator", name, "--remove", stdout=StringIO(), stderr=(warning := StringIO()))
        assert ("only moderator" in warning.getvalue()) == is_last
