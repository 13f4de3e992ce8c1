import re
from io import StringIO
from urllib.parse import urlsplit

import pytest
from django.core.management import CommandError, call_command
from django.test import Client

from tests.support.cast import PASSWORD
from wordhub.accounts.models import ApiToken, User
from wordhub.accounts.services import invite_founder

pytestmark = pytest.mark.django_db


def printed(*command):
    call_command(*command, stdout=(out := StringIO()))
    return out.getvalue()


def sign_up(name, **fields):
    return Client().post("/accounts/signup/", {"username": name, "password1": PASSWORD} | fields)


def sign_in(name, password=PASSWORD, **fields):
    return Client().post("/accounts/login/", {"login": name, "password": password} | fields)


def follow_reset_link(text, password):
    browser = Client()
    form_path = browser.get(urlsplit(re.search(r"http\S+/reset/key/\S+", text)[0]).path).get("Location")
    return bool(form_path) and browser.post(form_path, {"password1": password, "password2": password})


@pytest.mark.slow
def test_a_class_of_thirty_signs_up_from_one_address_without_mail():
    assert {sign_up(f"학생{n}").status_code for n in range(30)} == {302}
    assert {sign_in(f"학생{n}").status_code for n in range(30)} == {302}


@pytest.mark.parametrize("name", ["OWNER", "WordHub", "xX_fuck_Xx", "<b>"])
def test_taken_reserved_and_offensive_names_are_refused(owner, name):
    assert sign_up(name).context["form"].errors["username"]


def test_an_operator_may_take_a_reserved_name_but_not_a_taken_one():
    printed("add_user", "admin")
    with pytest.raises(CommandError, match="taken"):
        printed("add_user", "Admin")


def test_guessing_a_password_is_throttled_whatever_the_host_or_spelling(outsider):
    for port, name in enumerate(["outsider", "OUTSIDER", "outſider", "outsıder", " outsider"], 8000):
        Client(headers={"Host": f"hub:{port}"}).post("/accounts/login/", {"login": name, "password": "guess"})
    assert "Too many failed tries" in sign_in("outsider").text


def test_signing_in_never_leads_off_the_site(owner):
    assert sign_in("owner", next="https://elsewhere.example/").url == "/lists/mine/"
    assert sign_in("owner", next="/lists/new/").url == "/lists/new/"


def test_without_mail_only_the_operator_has_a_reset_link(owner, mailoutbox):
    assert "reset_link" in Client().post("/accounts/password/reset/", {"email": "owner@example.com"}).text
    assert mailoutbox == []
    link = printed("reset_link", "Owner")
    assert follow_reset_link(link, "a-new-password-7")
    assert sign_in("owner", "a-new-password-7").status_code == 302
    assert not follow_reset_link(link, "another-password-8")


@pytest.fixture
def mail_from(settings, mailoutbox, jobs_run):
    """Posts a form, on a hub with mail, and gives the text of what was mailed."""
    settings.MAIL_URL, settings.PUBLIC_URL = "smtp://127.0.0.1", "https://words.example"
    settings.ACCOUNT_EMAIL_VERIFICATION = "optional"

    def mail_from(browser, path, **fields):
        mailoutbox.clear()
        with jobs_run():
            assert browser.post(path, fields, headers={"Host": "localhost:6666"}).status_code == 302
        return "".join(letter.body for letter in mailoutbox)

    return mail_from


def link_in(mail):
    assert "localhost" not in mail
    return re.search(r"https://words\.example(/\S+)", mail)[1]


def reset_mail(mail_from):
    return mail_from(Client(), "/accounts/password/reset/", email="Writer@example.com")


def token_works(token):
    asked = Client().get("/api/v1/lists/?mine=true", headers={"Authorization": f"Bearer {token}"})
    return asked.status_code == 200


def test_a_reset_link_goes_only_to_an_address_that_the_accounts_holder_confirmed(mail_from, outsider):
    fields = {"username": "writer", "password1": PASSWORD, "email": "writer@example.com"}
    confirmation = link_in(mail_from(writer := Client(), "/accounts/signup/", **fields))
    assert Client().post(confirmation).url.startswith("/accounts/login/")
    assert outsider.pages.post(confirmation).status_code == 403
    assert reset_mail(mail_from) == ""
    assert "reset_link" in Client().get("/accounts/password/reset/done/").text

    writer.post(confirmation)
    token = writer.post("/accounts/", {"name": "bot"}).context["secret"]
    assert "/reset/key/" in link_in(mail := reset_mail(mail_from))
    assert token_works(token)
    assert follow_reset_link(mail, "a-new-password-7")
    assert sign_in("writer", "a-new-password-7").status_code == 302
    assert not token_works(token)


def test_an_address_given_before_the_hub_had_mail_can_be_confirmed_from_the_account_page(request):
    sign_up("writer", email="writer@example.com")
    writer, mail_from = sign_in("writer").client, request.getfixturevalue("mail_from")
    assert "Confirm writer@example.com" in writer.get("/accounts/").text
    writer.post(link_in(mail_from(writer, "/accounts/email/", email="writer@example.com", action_send="")))
    assert "Confirm writer@example.com" not in writer.get("/accounts/").text
    assert reset_mail(mail_from)


def test_changing_a_password_revokes_that_users_tokens_and_says_so(owner, outsider):
    fields = {"oldpassword": PASSWORD, "password1": "a-new-password-7", "password2": "a-new-password-7"}
    assert "tokens no longer work" in owner.pages.post("/accounts/password/change/", fields, follow=True).text
    assert [each.api("GET", "lists/?mine=true").status_code for each in (owner, outsider)] == [401, 200]


@pytest.mark.parametrize("had_a_password", [True, False])
def test_add_users_token_outlives_its_own_link_but_not_a_reset(had_a_password):
    token = (made := printed("add_user", "mina")).splitlines()[-1]
    if had_a_password:
        assert follow_reset_link(made, PASSWORD)
    link = printed("reset_link", "mina")
    assert token_works(token)
    assert follow_reset_link(link, "a-new-password-7")
    assert not token_works(token)


def test_a_token_is_shown_once_stored_hashed_and_revocable(owner):
    secret = owner.pages.post("/accounts/", {"name": "bot"}).context["secret"]
    assert secret not in owner.pages.get("/accounts/").text + str(list(ApiToken.objects.values()))
    owner.headers = {"Authorization": f"Bearer {secret}"}
    assert owner.api("GET", "lists/?mine=true").status_code == 200
    owner.pages.post(f"/accounts/tokens/{ApiToken.objects.get(name='bot').pk}/revoke/")
    assert owner.api("GET", "lists/?mine=true").status_code == 401


def test_add_user_ends_with_a_working_token():
    token = printed("add_user", "keeper", "--moderator").splitlines()[-1]
    assert token_works(token)
    assert User.objects.get().is_moderator
    printed("set_moderator", "keeper", "--remove")
    assert not User.objects.get().is_moderator


def test_only_the_newest_founder_link_works_and_only_once():
    old, link = invite_founder(), invite_founder()
    posts = [(old, "early"), (link, "first"), (link, "second")]
    statuses = [
        Client().post(path, {"username": name, "password": PASSWORD}).status_code for path, name in posts
    ]
    assert statuses == [404, 302, 404]
    assert list(User.objects.values_list("username", "is_moderator")) == [("first", True)]
    assert invite_founder() is None
