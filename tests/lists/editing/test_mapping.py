"""The preview, the API and the job that saves all read an upload as its author chose."""

import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart
from lxml import html

from tests.words.reading.test_workbooks import saved, workbook
from wordhub.lists import tasks
from wordhub.lists.editing import imports
from wordhub.lists.models import Draft
from wordhub.words.reading import Choices

DECK = "no,word,meaning,extra,more\n1,otter,it swims,river,fur\n2,heron,it wades,bird,legs\n3,oops,,,"
SAVE = {"save": "", "title": "Pond", "language": "en"}


def start(person, path="/lists/new/", **data):
    return person.pages.get(person.pages.post(path, data).url)


def submit(person, page, changes, untick=(), **options):
    """Sends the page's form as a browser without scripts would."""
    (form,) = html.fromstring(page.text).xpath("//form[@id='preview']")
    fields = {}
    for name, value in form.form_values():
        if name != "row" or value not in untick:
            fields.setdefault(name, []).append(value)
    return person.pages.post(page.request["PATH_INFO"], fields | changes, **options)


def texts(page):
    return [word.text for word in page.context["words"]]


def stored(person, *names):
    (code,) = person.found(mine="true")
    return [tuple(map(word.get, names)) for word in person.read(f"lists/{code}/")["words"]]


def test_roles_and_ticks_outlast_a_reload_and_reach_the_background_job(owner, monkeypatch):
    monkeypatch.setattr(imports, "LARGE_IMPORT", 1)
    page = start(owner, text=DECK)
    assert "Not used, so not saved: no, extra, more" in page.text
    submit(owner, page, {"role-4": "forbidden", "role-5": "forbidden"}, untick=["3"])
    reloaded = owner.pages.get(page.request["PATH_INFO"])
    assert "river, fur" in reloaded.text
    submit(owner, reloaded, SAVE)
    tasks.import_draft(str(Draft.objects.get().pk))
    assert stored(owner, "text", "hint", "forbidden") == [
        ("otter", "it swims", ["river", "fur"]),
        ("heron", "it wades", ["bird", "legs"]),
    ]


def test_the_words_move_to_the_column_picked_and_back(owner):
    page = submit(owner, start(owner, text=DECK), {"role-4": "word"})
    assert texts(page) == ["river", "bird"]
    assert texts(submit(owner, page, {"role-2": "word"})) == ["otter", "heron", "oops"]


def test_a_row_taken_for_a_header_can_be_ticked_and_a_later_page_unticked(owner):
    page = start(owner, text="\n".join(["word", *(f"w{n}x" for n in range(150))]))
    page = submit(owner, page, {"row": list(range(100)), "start": 100})
    assert texts(submit(owner, page, {}, untick=["150"])) == ["word", *(f"w{n}x" for n in range(149))]


def test_each_sheet_has_its_own_roles(owner):
    book = workbook(Pond=[["word", "hint"], ["newt", "wet"]], Shed=[["word", "hint"], ["rake", "hoe"]])
    page = submit(owner, start(owner, file=SimpleUploadedFile("a.xlsx", saved(book))), {"sheet": 2})
    submit(owner, page, SAVE | {"role-2": "related"})
    assert stored(owner, "category", "hint", "related") == [("Pond", "wet", None), ("Shed", None, ["hoe"])]


def test_splitting_at_spaces_is_offered_and_is_the_start_for_a_line_too_long(owner):
    page = start(owner, text="Otter Heron Badger\nNewt Moth Gecko")
    assert (len(texts(page)), "Split at spaces" in page.text) == (2, True)
    assert len(texts(submit(owner, page, {"layout": "spaces"}))) == 6
    assert len(texts(start(owner, text=" ".join(f"w{n}x" for n in range(40))))) == 40


@pytest.mark.parametrize("changes", [{"role-2": "unused"}, {"row": []}])
def test_a_choice_that_leaves_no_words_is_explained_and_not_kept(owner, changes):
    page = submit(owner, start(owner, text=DECK), changes)
    assert ("No words were found" in page.text, len(texts(page))) == (True, 3)
    assert imports.choices_of(Draft.objects.get()) == Choices()


def test_a_draft_of_the_last_release_is_saved_as_it_was_ordered(owner):
    start(owner, text="cat,고양이\ndog,개")
    fields = {"title": "Old", "language": "ko"}
    order = {"column": 2, "encoding": None, "language": "ko", "fields": fields, "interface": "en"}
    Draft.objects.update(state=Draft.State.SAVING, order=order)
    tasks.import_draft(str(Draft.objects.get().pk))
    assert stored(owner, "text") == [("고양이",), ("개",)]


def test_an_empty_cell_clears_a_field_and_a_missing_column_keeps_it(owner):
    code = owner.create(words=[{"text": "otter", "hint": "it swims", "category": "River"}])
    submit(
        owner, start(owner, f"/lists/{code}/add/", text="word,hint\notter,"), {"save": "", "mode": "replace"}
    )
    assert stored(owner, "hint", "category") == [(None, "River")]


def test_the_api_takes_the_same_roles_and_names_what_it_did_not_use(owner):
    roles = {"extra": "related", "3": "unused"}
    fields = {"title": "Pond", "language": "en", "roles": json.dumps(roles)}
    body = encode_multipart(BOUNDARY, fields | {"file": SimpleUploadedFile("a", DECK.encode())})
    made = owner.program.generic("POST", "/api/v1/lists/", body, MULTIPART_CONTENT, headers=owner.headers)
    for reply in (made, owner.api("POST", "inspect/", {"text": DECK, "roles": roles})):
        assert reply.json()["words"][0]["related"] == ["river"]
        assert reply.json()["unused_columns"] == ["no", "meaning", "more"]
    for bad in (["word"], {"1": "verb"}, {"1": []}, {"nowhere": "hint"}):
        assert owner.api("POST", "inspect/", {"text": DECK, "roles": bad}).status_code == 400


def test_unknown_keys_of_words_are_named(owner):
    words = ["cat", {"text": "otter", "definition": "it swims", "unchecked": True}]
    reply = owner.api("POST", "lists/", {"title": "Pond", "language": "en", "words": words})
    assert reply.json()["unused_columns"] == ["definition"]
