import json

import httpx
import pytest
from django.core.management import CommandError, call_command
from django.core.wsgi import get_wsgi_application

from tests.support.hub import bare_hub
from wordhub.lists.finding import feed
from wordhub.site import mirror
from wordhub.site.mirror import Mirror, SyncError

# The site closes its connection after each request, which would end a test's transaction.
pytestmark = pytest.mark.django_db(transaction=True)


class Line(httpx.WSGITransport):
    """The real site, behind a connection that a test can spoil."""

    def __init__(self):
        super().__init__(get_wsgi_application())
        self.spoilers = []

    def handle_request(self, request):
        response = super().handle_request(request)
        response.read()
        spoil = self.spoilers.pop(0) if self.spoilers else None
        return spoil(response) if spoil else response


def cut(response):
    raise httpx.ConnectError("unplugged")


def rewriting(old, new):
    return lambda response: httpx.Response(200, text=response.text.replace(old, new))


@pytest.fixture
def line(monkeypatch):
    monkeypatch.setattr(feed, "PAGE_ENTRIES", 1)
    return Line()


@pytest.fixture
def sync(line, tmp_path):
    def sync(**filters):
        run = Mirror(httpx.Client(transport=line, base_url="http://testserver"), tmp_path, filters)
        run.sync()
        return run.written

    return sync


def held(folder):
    return {path.stem: json.loads(path.read_bytes()) for path in folder.glob("*.json")}


def test_files_equal_the_lists_and_only_changes_are_fetched(sync, tmp_path, publish, owner, visitor):
    kept, deleted = publish(), publish()
    (tmp_path / "NOTES.json").write_text('"mine"')
    assert (sync(), sync()) == (2, 0)
    owner.api("DELETE", f"lists/{deleted}/")
    sync()
    assert held(tmp_path) == {kept: visitor.read(f"lists/{kept}/"), "NOTES": "mine"}


def test_a_file_that_it_did_not_write_survives_a_removal_of_that_code(sync, tmp_path, publish, owner):
    code = publish()
    owner.api("DELETE", f"lists/{code}/")
    (tmp_path / f"{code}.json").write_text('"mine"')
    sync()
    assert held(tmp_path) == {code: "mine"}


def test_a_broken_sync_resumes(sync, line, tmp_path, publish):
    codes = [publish() for _ in range(3)]
    line.spoilers = [None, cut]
    with pytest.raises(SyncError, match="Cannot reach"):
        sync()
    assert list(held(tmp_path)) == codes[:1]
    assert sync() == 2


def test_a_reset_prunes_only_at_the_end_even_across_runs(sync, line, tmp_path, publish):
    english, korean = [publish(), publish()], publish(language="ko")
    sync(lists=",".join([*english, korean]))
    line.spoilers = [None, cut]
    with pytest.raises(SyncError):
        sync(lists=",".join(english))
    assert set(held(tmp_path)) == {*english, korean}
    sync(lists=",".join(english))
    assert set(held(tmp_path)) == set(english)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (rewriting("owl", "eel"), "hash"),
        (rewriting('"code":"', '"code":"../'), "not a list code"),
        (rewriting("{", "<"), "not a WordHub feed"),
        (lambda response: httpx.Response(502), "502"),
    ],
)
def test_a_bad_reply_leaves_the_last_good_copy(
    sync, line, tmp_path, publish, owner, moderator, spoil, message
):
    code = publish()
    sync()
    before = held(tmp_path)
    owner.edit(code, words=["owl"])
    moderator.decide(code)
    line.spoilers = [spoil]
    with pytest.raises(SyncError, match=message):
        sync()
    assert held(tmp_path) == before
    assert sync() == 1


def test_a_damaged_file_is_fetched_again(sync, tmp_path, publish):
    code = publish()
    sync()
    (tmp_path / f"{code}.json").write_text("{")
    sync()
    assert held(tmp_path)[code]["word_count"] == 4


def test_it_waits_as_long_as_the_hub_asks(sync, line, publish, monkeypatch):
    publish()
    waits = []
    monkeypatch.setattr(mirror.time, "sleep", waits.append)
    line.spoilers = [lambda response: httpx.Response(429, headers={"Retry-After": "7"})]
    assert (sync(), waits) == (1, [7])


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        ({"language": "kr"}, "Did you mean ko"),
        ({"language": "ko,jp"}, "Did you mean ja"),
        ({"language": "uk"}, "Did you mean en"),
        ({"theme": "animal"}, "Did you mean animals"),
        ({"lists": "TYPO"}, "not a list code"),
    ],
)
def test_a_mistyped_filter_deletes_nothing(sync, tmp_path, publish, mistake, message):
    code = publish()
    sync()
    with pytest.raises(SyncError, match=message):
        sync(**mistake)
    assert (list(held(tmp_path)), sync()) == ([code], 0)


def test_a_mistyped_code_is_named_but_a_deleted_list_is_removed(sync, tmp_path, publish, owner):
    code = publish()
    sync(lists=code.lower())
    with pytest.raises(SyncError, match=f"Did you mean {code}"):
        sync(lists=code[:-1] + ("2" if code[-1] != "2" else "3"))
    assert list(held(tmp_path)) == [code]
    owner.api("DELETE", f"lists/{code}/")
    sync(lists=code)
    assert held(tmp_path) == {}


@pytest.mark.parametrize("language", ["fr", "kr"])
def test_a_languages_last_list_is_removed(sync, tmp_path, publish, owner, language):
    code = publish(language=language)
    assert sync(language=language) == 1
    owner.api("DELETE", f"lists/{code}/")
    assert (sync(language=language), sync(language=language), held(tmp_path)) == (0, 0, {})


def test_a_language_with_no_list_yet_gets_its_first(sync, publish):
    assert sync(language="sw") == 0
    publish(language="sw")
    assert sync(language="sw") == 1


def test_a_lower_age_may_empty_the_folder(sync, tmp_path, publish):
    publish(min_age=10)
    assert sync(language="en", age=12) == 1
    sync(language="en", age=4)
    assert held(tmp_path) == {}


@pytest.mark.slow
def test_the_command_fails_on_an_unknown_or_empty_filter(tmp_path):
    with bare_hub(tmp_path) as hub:
        for language, message in [("kr", "Did you mean ko"), ("", "is empty")]:
            with pytest.raises(CommandError, match=message):
                call_command("sync", hub.url, tmp_path / "lists", language=language)
