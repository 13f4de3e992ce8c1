import re

import httpx
import pytest
from django.test import Client
from django.urls import reverse
from django.utils.html import strip_tags

from tests.support.cast import PASSWORD
from tests.support.hub import bare_hub
from tests.support.processes import wait_until
from tests.support.smtp import MailServer
from wordhub.accounts import tasks
from wordhub.accounts.models import Letter

PROMISE, FAILING, NO_MAIL = "will mail", "cannot send mail just now", "sends no mail"


@pytest.fixture
def server(settings, transactional_db):
    with MailServer() as server:
        settings.MAIL_URL, settings.PUBLIC_URL = server.url, "http://words.example:8123"
        settings.ACCOUNT_EMAIL_VERIFICATION = "optional"
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", server.port
        yield server


def sign_up(name, language="en"):
    fields = {"username": name, "password1": PASSWORD, "email": f"{name}@example.com"}
    return Client(headers={"Accept-Language": language}).post("/accounts/signup/", fields, follow=True)


def link_in(mail):
    return re.search(r"http://words\.example:8123(/\S+)", mail.get_content())[1]


def english_in(page):
    main = re.sub(r"<code>.*?</code>", "", re.search(r"<main.*</main>", page.text, re.S)[0])
    return set(re.findall(r"[A-Za-z]{4,}", strip_tags(main))) - {"mina", "example", "wordhub", "make"}


def test_a_browser_left_signed_in_cannot_change_the_address(server, owner):
    change = {"email": "thief@example.com", "action_add": ""}
    assert owner.pages.post("/accounts/email/", change).url.startswith("/accounts/reauthenticate/")
    assert "thief@" not in owner.pages.get("/accounts/email/").text
    owner.pages.post("/accounts/reauthenticate/", {"password": PASSWORD})
    assert "thief@" in owner.pages.post("/accounts/email/", change, follow=True).text


def test_a_hub_without_mail_never_promises_any(owner):
    address = {"email": "owner@example.com"}
    pages = [
        owner.pages.post("/accounts/email/", address | {"action_add": ""}, follow=True),
        owner.pages.post("/accounts/email/", address | {"action_send": ""}, follow=True),
        *(Client().get(f"/accounts/{path}/") for path in ("signup", "password/reset", "password/reset/done")),
    ]
    assert all(NO_MAIL in page.text and PROMISE not in page.text for page in pages)
    assert not Letter.objects.exists()


@pytest.mark.parametrize(
    "path", ["confirm-email", "password/reset/key/done", "login/code/confirm", "reauthenticate/code"]
)
def test_pages_that_would_claim_what_never_happened_do_not_exist(owner, path):
    assert owner.pages.get(f"/accounts/{path}/").status_code == 404


@pytest.mark.parametrize(("language", "stale"), [("en", "no longer works"), ("ko", "링크")])
def test_mail_names_wordhub_and_its_links_work_once(server, language, stale):
    browser = (first := sign_up("mina", language)).client
    confirm = link_in(server.received[0])
    pages = [first, browser.get("/accounts/email/"), browser.get(confirm), browser.post(confirm, follow=True)]
    pages += [browser.get(reverse(f"account_{name}")) for name in ("change_password", "logout", "inactive")]
    pages += [used_confirmation := browser.get(confirm), browser.post("/accounts/logout/", follow=True)]
    pages += [
        browser.post(f"/accounts/{path}/", {"login": "mina", "password": "x"}) for path in ("login", "signup")
    ]
    pages += [browser.get("/accounts/password/reset/")]
    pages += [browser.post("/accounts/password/reset/", {"email": "mina@example.com"}, follow=True)]
    form = browser.get(reset := link_in(server.received[1]), follow=True).request["PATH_INFO"]
    pages += [browser.post(form, {"password1": "new-password-7", "password2": "other"})]
    pages += [browser.post(form, dict.fromkeys(["password1", "password2"], "new-password-7"), follow=True)]
    pages += [used_reset := browser.get(reset)]

    for page in (used_confirmation, used_reset):
        assert stale in re.search(r"<h1>(.*)</h1>", page.text)[1]
    for mail in server.received:
        words = mail["Subject"] + re.sub(r"http\S+", "", mail.get_content())
        assert mail["From"].startswith("WordHub <")
        assert "WordHub" in mail.get_content()
        assert not re.search("words.example|8123|testserver", words)
        assert ("주세요" in words) == (language == "ko")
    if language == "ko":
        assert set().union(*map(english_in, pages)) == set()


@pytest.mark.parametrize("command", ["RCPT", "DATA"])
def test_a_refused_letter_is_shown_to_its_account_alone(server, command):
    server.refuses = command
    page = sign_up("mina")
    assert PROMISE not in page.text
    for path in ("/accounts/", "/accounts/email/"):
        assert "refused our mail to mina@example.com" in page.client.get(path).text
    server.refuses = ""
    assert PROMISE in sign_up("joon").text


def test_a_server_that_takes_nothing_is_admitted_until_it_mends(server):
    server.refuses = "MAIL"
    for page in (sign_up("mina"), Client().get("/accounts/password/reset/done/")):
        assert FAILING in page.text
        assert PROMISE not in page.text
    server.refuses = ""
    assert PROMISE in sign_up("joon").text
    tasks.sweep()
    assert [mail["To"] for mail in server.received] == ["joon@example.com", "mina@example.com"]


def test_a_hanging_server_is_waited_for_once_however_many_letters_wait(server, settings):
    server.hangs, settings.EMAIL_TIMEOUT = True, 0.3
    for letter in [Letter.objects.create(recipient=f"{n}@example.com") for n in range(5)]:
        tasks.send_letter(letter.pk)
    assert server.greetings == 1
    assert Letter.objects.filter(failure="server").count() == 5


def test_asking_again_too_soon_says_that_no_link_was_made(server):
    again = {"email": "mina@example.com", "action_send": ""}
    page = sign_up("mina").client.post("/accounts/email/", again, follow=True)
    assert "Wait three minutes" in page.text
    assert PROMISE not in page.text
    assert len(server.received) == 1


@pytest.mark.slow
def test_no_request_waits_for_a_mail_server_that_hangs(tmp_path):
    with MailServer() as server:
        server.hangs = True
        hub = bare_hub(tmp_path, EMAIL_URL=server.url)
        hub.env["WORDHUB_URL"] = hub.url
        with hub, httpx.Client(base_url=hub.url, timeout=60) as browser:
            browser.get("/accounts/signup/")
            fields = {"username": "mina", "password1": PASSWORD, "email": "mina@example.com"}
            token = {"X-CSRFToken": browser.cookies["csrftoken"]}
            assert browser.post("/accounts/signup/", data=fields, headers=token).status_code == 302
            wait_until(lambda: server.greetings, "the hub to call")
            # Had the request waited, the hub would have given up by now, and said so.
            assert "takes no mail" not in hub.log.read_text()
