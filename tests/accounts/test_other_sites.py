import json
import subprocess
import sys
from io import BytesIO, StringIO
from urllib.parse import parse_qsl, urlsplit
from zipfile import ZipFile

import httpx
import pytest
from allauth.account.models import EmailAddress
from allauth.socialaccount.models import SocialAccount
from django.contrib.auth import get_user
from django.core import serializers
from django.core.management import call_command
from django.test import Client
from django.urls import reverse

from tests.support.cast import PASSWORD
from tests.support.hub import ROOT
from tests.support.openid import MINA, openid_provider
from tests.support.processes import free_port
from wordhub.accounts import recent_sign_in
from wordhub.accounts.models import User
from wordhub.accounts.services import invite_founder
from wordhub.runtime import sign_in_sites
from wordhub.runtime.sign_in_sites import Site

pytestmark = pytest.mark.django_db
NEW_PASSWORD = dict.fromkeys(["password1", "password2"], PASSWORD)


@pytest.fixture(scope="module")
def issuer():
    with openid_provider() as url:
        yield url


@pytest.fixture(scope="module")
def at_provider():
    with httpx.Client() as client:
        yield client


@pytest.fixture
def through(settings, issuer, at_provider):
    """Goes to the provider, signs in there as `who`, and gives the page that the hub ends on."""
    settings.SIGN_IN_SITES = {
        slug: Site(slug, slug.title(), "hub", "hush", issuer) for slug in ("school", "club")
    }

    def through(browser=None, path="school/", who=MINA["email"], answer=None, **fields):
        browser = browser or Client()
        leaving = browser.post(f"/accounts/with/{path}", fields)
        back = at_provider.post(destination(leaving), data=answer or {"sub": who}).headers["Location"]
        return browser.get(back, follow=True)

    return through


@pytest.fixture
def mina(through):
    browser = through().client
    browser.post("/accounts/pick-name/", {"username": "mina"})
    return browser


def destination(page):
    return page["Refresh"].removeprefix("0; url=")


def name_in(browser):
    return get_user(browser).username


def test_a_newcomer_picks_a_name_and_nothing_else_of_them_is_kept(through):
    founder_link = invite_founder()
    page = through(next="/lists/new/")
    waiting = page.text + str(dict(page.client.session))
    assert page.client.post("/accounts/pick-name/", {"username": "mina"}).url == "/lists/new/"
    kept = serializers.serialize("json", [*User.objects.all(), *SocialAccount.objects.all()])
    assert "realname" not in (waiting + kept + str(dict(page.client.session))).lower()
    assert "eyJ" not in waiting  # an ID token
    assert not EmailAddress.objects.exists()
    assert name_in(through().client) == "mina"
    assert not User.objects.get().is_moderator
    assert Client().get(founder_link).status_code == 200


@pytest.mark.parametrize("name", ["OWNER", "WordHub", "xX_fuck_Xx", "<b>", "", "x" * 31])
def test_names_obey_the_rules_of_signing_up(through, owner, name):
    assert (
        through().client.post("/accounts/pick-name/", {"username": name}).context["form"].errors["username"]
    )


def test_a_matching_address_opens_no_account(through, owner):
    EmailAddress.objects.create(user=owner.user, email=MINA["email"], verified=True, primary=True)
    browser = through().client
    refused = browser.post("/accounts/pick-name/", {"username": "mina", "email": MINA["email"]})
    assert "Another account has that address" in refused.text
    assert name_in(browser) == ""


def test_the_same_subject_at_another_site_or_issuer_is_a_stranger(through, mina, settings, issuer):
    assert name_in(through(path="club/").client) == ""
    moved = issuer.replace("localhost", "127.0.0.1")
    settings.SIGN_IN_SITES = {"school": Site("school", "School", "hub", "hush", moved)}
    assert "Pick a username" in through().text


def test_two_browsers_make_one_account(through):
    first, second = through().client, through().client
    first.post("/accounts/pick-name/", {"username": "mina"})
    assert "meanwhile" in second.post("/accounts/pick-name/", {"username": "twin"}, follow=True).text
    assert User.objects.count() == 1


def test_closed_sign_up_lets_in_only_those_with_an_account(through, mina, settings):
    begun = through(who="early").client
    settings.SIGN_UP_IS_OPEN = False
    pages = [
        through(who="late"),
        begun.post("/accounts/pick-name/", {"username": "early"}),
        Client().post("/accounts/signup/", {"username": "joon", "password1": PASSWORD}),
    ]
    assert all("takes no new accounts" in page.text for page in pages)
    assert name_in(through().client) == User.objects.get().username


def test_a_suspension_holds(through, mina):
    User.objects.update(is_suspended=True)
    assert "suspended" in through().client.post("/lists/new/", {"text": "owl"}).text
    User.objects.update(is_active=False)
    assert "switched off" in through().text


def test_the_limits_on_signing_up_and_in_are_shared(through, settings):
    settings.ACCOUNT_RATE_LIMITS = {"signup": "1/m/ip", "login": "1/m/ip"}
    browser = through().client
    Client().post("/accounts/signup/")
    assert browser.post("/accounts/pick-name/", {"username": "mina"}).status_code == 429
    assert browser.post("/accounts/with/school/").status_code == 429


def test_it_never_leads_off_the_hub(through, mina):
    assert through(next="https://elsewhere.example/").redirect_chain == [("/lists/mine/", 302)]


def test_without_a_password_one_makes_a_token_takes_ones_data_and_leaves(mina):
    assert mina.post("/accounts/", {"name": "bot"}).context["secret"]
    archive = ZipFile(BytesIO(mina.get(reverse("lists:archive")).content))
    assert json.loads(archive.read("sign-in.json"))[0]["site"] == "school"
    assert "not your username" in mina.post(reverse("lists:leave"), {"username": "joon"}).text
    mina.post(reverse("lists:leave"), {"username": "Mina"})
    assert not User.objects.exists()
    assert not SocialAccount.objects.exists()


def test_the_last_way_in_cannot_be_disconnected(through, mina, settings):
    def is_refused(slug):
        return "only way" in mina.post(f"/accounts/with/{slug}/disconnect/", follow=True).text

    call_command("reset_link", "mina", stdout=StringIO())
    assert is_refused("school")
    through(mina, "club/connect/")
    club = settings.SIGN_IN_SITES.pop("club")
    assert is_refused("school")
    settings.SIGN_IN_SITES["club"] = club
    assert [is_refused("school"), is_refused("club")] == [False, True]
    assert "still sign in with Club" in mina.post("/accounts/password/set/", NEW_PASSWORD, follow=True).text
    assert not is_refused("club")
    assert not SocialAccount.objects.exists()


def test_connecting_takes_the_password_and_never_anothers_connection(through, mina, owner):
    assert owner.pages.post("/accounts/with/school/connect/").url.startswith("/accounts/reauthenticate/")
    owner.pages.post("/accounts/reauthenticate/", {"password": PASSWORD})
    assert "another account here" in through(owner.pages, "school/connect/").text
    assert "Connected." in through(owner.pages, "school/connect/", who="owner").text
    assert "not the School account" in through(owner.pages, "school/connect/", who="second").text
    assert [name_in(through(who=who).client) for who in ("owner", MINA["email"], "second")] == [
        "owner",
        "mina",
        "",
    ]


def test_a_browser_left_signed_in_must_sign_in_again_as_the_same_person(through, mina, monkeypatch):
    paths = ["/accounts/with/club/connect/", "/accounts/with/school/disconnect/", "/accounts/password/set/"]
    with monkeypatch.context() as later:
        later.setattr(recent_sign_in, "RECENT_SECONDS", 0)
        for path in [*paths, reverse("lists:leave")]:
            page = mina.post(path, NEW_PASSWORD | {"username": "mina"}, follow=True)
            assert "Is this still you?" in page.text
            assert "Continue with School" in page.text
    assert "prompt=login" in destination(mina.post("/accounts/with/school/"))
    assert "not the School account" in through(mina, who="stranger").text
    assert "Type your username" in through(mina, next=reverse("lists:leave")).text


def test_a_refusal_or_a_return_to_another_browser_signs_nobody_in(through, mina, at_provider):
    assert "You did not sign in with School" in through(answer={"action": "deny"}).text
    leaving = Client().post("/accounts/with/school/")
    back = at_provider.post(destination(leaving), data={"sub": MINA["email"]}).headers["Location"]
    page = Client().get(back, follow=True)
    assert "another browser" in page.text
    assert name_in(page.client) == ""


@pytest.mark.parametrize(
    "wrong", ["http://127.0.0.1:{port}", "{issuer}/nowhere", "{issuer}/jwks?/.well-known/"]
)
def test_a_provider_that_is_away_or_wrong_is_explained_and_logged(through, settings, issuer, caplog, wrong):
    begun = Client().post("/accounts/with/school/")
    state = dict(parse_qsl(urlsplit(destination(begun)).query))["state"]
    address = wrong.format(port=free_port(), issuer=issuer)
    settings.SIGN_IN_SITES = {"school": Site("school", "School", "hub", "hush", address)}
    returning = begun.client.get(
        "/accounts/with/school/callback/", {"state": state, "code": "x"}, follow=True
    )
    for page in (returning, Client().post("/accounts/with/school/", follow=True)):
        assert "Signing in with School failed" in page.text
    assert caplog.text.count("Signing in with school failed") == 2


def test_a_site_that_was_removed_leaves_no_trace_on_pages(through, mina, settings):
    begun = through(who="joon").client
    settings.SIGN_IN_SITES = {}
    for page in (mina.get("/accounts/"), begun.get("/accounts/pick-name/", follow=True)):
        assert page.status_code == 200
        assert "/accounts/with/" not in page.text


@pytest.mark.parametrize(
    ("slug", "endpoint", "scope"),
    [
        ("google", "https://accounts.google.com/o/oauth2/v2/auth", "openid"),
        ("kakao", "https://kauth.kakao.com/oauth/authorize", None),
    ],
)
def test_the_way_to_google_and_kakao_asks_for_no_name_or_address(settings, slug, endpoint, scope):
    settings.PUBLIC_URL = "https://words.example"
    settings.SIGN_IN_SITES = {slug: Site(slug, slug, "hub", "hush", "")}
    address, _, query = destination(Client().post(f"/accounts/with/{slug}/")).partition("?")
    asked = dict(parse_qsl(query))
    assert (address, asked["client_id"], asked.get("scope")) == (endpoint, "hub", scope)
    assert asked["redirect_uri"] == f"https://words.example/accounts/with/{slug}/callback/"
    assert asked["state"]
    assert "hush" not in query


@pytest.mark.parametrize("slug", ["google", "kakao"])
def test_the_way_back_from_google_and_kakao_with_the_local_provider_in_their_place(
    through, settings, issuer, monkeypatch, slug
):
    views = f"allauth.socialaccount.providers.{slug}.views"
    places = {
        "authorize_url": "oauth2/authorize",
        "access_token_url": "oauth2/token",
        "profile_url": "userinfo",
    }
    for name, path in places.items():
        monkeypatch.setattr(f"{views}.{slug.title()}OAuth2Adapter.{name}", f"{issuer}/{path}", raising=False)
    monkeypatch.setattr(f"{views}.ID_TOKEN_ISSUER", issuer, raising=False)
    monkeypatch.setattr("wordhub.accounts.other_sites.providers._Kakao.options", {"scope": ["openid"]})
    settings.SIGN_IN_SITES = {slug: Site(slug, slug, "hub", "hush", "")}
    through(path=f"{slug}/").client.post("/accounts/pick-name/", {"username": "mina"})
    assert name_in(through(path=f"{slug}/").client) == "mina"
    assert SocialAccount.objects.get().extra_data == {}


@pytest.mark.parametrize(
    ("given", "named"),
    [
        ("GOOGLE_ID=hub", "GOOGLE_SECRET"),
        ("KAKAO_SECRET=hush", "KAKAO_ID"),
        ("SCHOOL_NAME=School", "SCHOOL_ID"),
        ("SCHOOL_ID=hub SCHOOL_SECRET=hush", "SCHOOL_URL"),
        ("SCHOOL_ID=hub SCHOOL_SECRET=hush SCHOOL_URL=http://id.example", "SCHOOL_URL"),
        ("GOOGLE_ID=hub GOOGLE_SECRET=hush GOOGLE_URL=https://id.example", "GOOGLE_URL"),
        ("GOOGLE_CLIENT_SECRET=hush", "GOOGLE_CLIENT_SECRET"),
    ],
)
def test_a_half_set_site_names_what_is_wrong(monkeypatch, given, named):
    for setting in given.split():
        monkeypatch.setenv(*f"WORDHUB_SIGNIN_{setting}".split("="))
    with pytest.raises(SystemExit, match=f"^WORDHUB_SIGNIN_{named} must") as refusal:
        sign_in_sites.read()
    assert "hush" not in str(refusal.value)


@pytest.mark.slow
def test_a_hub_loads_no_provider_until_one_is_used():
    script = """
import django, sys
django.setup()
import wordhub.site.urls
print(*{"jwt", "oauthlib", "cryptography.x509", "wordhub.accounts.other_sites.providers"} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT).strip() == b""
