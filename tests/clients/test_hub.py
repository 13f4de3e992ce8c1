import pytest

from api.v1.views import lists
from tests.clients.line import answering
from wordhub_client import Hub, HubError


def test_a_search_goes_through_every_page(library, publish, monkeypatch):
    monkeypatch.setattr(lists, "PAGE_SIZE", 1)
    codes = {publish(), publish()}
    publish(title="Sea", words=["eel"])
    assert {each["code"] for each in library.search(q="tractor", language=["en", "ko"])} == codes


def test_it_builds_and_draws(library, publish):
    code = publish()
    assert len(library.ask("build", topic="animals", tier=[1, 2], age=6, count=4)["words"]) == 4
    drawn = library.ask("draw", lists=[code], age=4)
    assert sorted(word["text"] for word in drawn["words"]) == ["cow", "tractor"]


def test_a_refusal_has_the_hubs_explanation(library, themes):
    with pytest.raises(HubError, match=r"400: tier\.0: A tier is 1") as refusal:
        library.ask("draw", tier=9)
    assert (refusal.value.status, list(refusal.value.errors)) == (400, ["tier.0"])


def test_a_misspelt_filter_is_refused_before_a_child_gets_every_word(library, line):
    with pytest.raises((TypeError, ValueError), match="agee"):
        library.ask("draw", agee=7)
    assert line.replies == []


@pytest.mark.parametrize("url", ["words.example", "http://"])
def test_an_address_needs_a_scheme_and_a_host(library, url):
    with pytest.raises(ValueError, match="Start the hub's address"):
        library.connect(url)


def test_any_route_keeps_the_query_in_its_path(library, publish):
    publish()
    drawn = library.get("draw/?age=4", {"count": 99})
    assert sorted(word["text"] for word in drawn["words"]) == ["cow", "tractor"]


def test_a_token_with_more_than_the_token_is_refused_and_not_quoted(library):
    library.connect("http://words.example", "wh_hush\n")
    with pytest.raises(ValueError, match="not an API token") as refusal:
        library.connect("http://words.example", "Their token:\nwh_hush")
    assert "hush" not in str(refusal.value)


@pytest.fixture
def signed_in(python, line, owner):
    with Hub(line.url, owner.headers["Authorization"].removeprefix("Bearer ")) as hub:
        yield lambda method, *values, **fields: line.during(getattr(hub, method), *values, **fields)


def test_python_uploads_changes_and_deletes(signed_in, tmp_path):
    (file := tmp_path / "동물.csv").write_text("a,b\n1,고양이\n2,강아지\n", "cp949")
    how = {"encoding": "cp949", "roles": {"b": "word"}, "without_headings": True}
    made = signed_in("upload", file, title="동물", language="ko", themes=["animals", "kids"], **how)
    assert ([word["text"] for word in made["words"]], made["themes"]) == (
        ["고양이", "강아지"],
        ["animals", "kids"],
    )
    code, etag = made["code"], signed_in("get_list", made["code"])["etag"]
    assert signed_in("update", code, ["소", {"text": "말", "age": 9}], etag=etag)["words"][1]["age"] == 9
    with pytest.raises(HubError, match="412"):
        signed_in("update", code, title="Late", etag=etag)
    signed_in("delete", code)
    with pytest.raises(HubError, match="404"):
        signed_in("get_list", code)


@pytest.mark.parametrize("status", [301, 503])
def test_an_upload_that_may_have_happened_is_not_sent_again(signed_in, line, status):
    line.spoilers = [answering(status, Location="/api/v1/lists/")]
    with pytest.raises(HubError, match=str(status)):
        signed_in("upload", ["cow"], title="Farm", language="en")
    assert len(line.replies) == 1


def test_an_upload_refuses_a_string_of_words_and_an_unknown_field(signed_in):
    with pytest.raises(TypeError, match="as a list"):
        signed_in("upload", "farm.csv", title="Farm", language="en")
    with pytest.raises(TypeError, match="no field licence"):
        signed_in("upload", ["cow"], title="Farm", language="en", licence="CC0-1.0")
