from unittest.mock import Mock

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart
from django.utils import timezone

from tests.support.cast import graded
from wordhub import celery
from wordhub.celery import MOST_ATTEMPTS
from wordhub.lists import tasks
from wordhub.lists.editing import imports
from wordhub.lists.models import Draft

DETAILS = {"save": "", "title": "Lesson", "language": "en", "visibility": "private", "license": "CC0-1.0"}


def start(person, path="/lists/new/", **data):
    return person.pages.post(path, data).url


def test_the_preview_shows_words_and_drops_and_saves_nothing(owner):
    page = owner.pages.get(start(owner, text="사과\n기차\n사과\n" + "가" * 81))
    assert [word.text for word in page.context["words"]] == ["사과", "기차"]
    assert all(dropped.reason.lower() in page.text.lower() for dropped in page.context["dropped"])
    assert (len(page.context["dropped"]), page.context["language"]) == (2, "ko")
    assert owner.found(mine="true") == []


def test_another_column_can_be_picked_without_losing_the_details(owner):
    preview = start(
        owner, file=SimpleUploadedFile("week_1.csv", "word,meaning\ncat,고양이\ndog,개\n".encode())
    )
    assert owner.pages.get(preview).context["form"]["title"].value() == "week 1"
    page = owner.pages.post(preview, {"column": "2", "title": "Typed"})
    assert [word.text for word in page.context["words"]] == ["고양이", "개"]
    assert page.context["form"]["title"].value() == "Typed"
    owner.pages.post(preview, DETAILS | {"column": "2"})
    assert owner.texts(owner.found(mine="true")[0]) == ["고양이", "개"]


LITTLE_KOREAN = "lighthouse\npenguin\nice cream\n개".encode("cp949")


def test_an_encoding_picked_in_the_preview_holds_through_a_background_import(owner, monkeypatch):
    monkeypatch.setattr(imports, "LARGE_IMPORT", 1)
    preview = start(owner, file=SimpleUploadedFile("a.txt", LITTLE_KOREAN))
    choices = dict(owner.pages.get(preview).context["encodings"])
    assert (choices["cp949"], "utf-8" in choices) == ("개 · CP949, Korean", False)
    assert owner.pages.post(preview, {"encoding": "cp949"}).context["encodings"][0][0] == "cp949"
    assert "Line 4 is not utf-8" in owner.pages.post(preview, DETAILS | {"encoding": "utf-8"}).text
    owner.pages.post(preview, DETAILS | {"encoding": "cp949"})
    tasks.import_draft(str(Draft.objects.get().pk))
    assert owner.texts(owner.found(mine="true")[0])[-1] == "개"


def test_a_utf_8_file_raises_no_question(owner):
    preview = start(owner, file=SimpleUploadedFile("a.txt", "cat\n개".encode()))
    assert 'name="encoding"' not in owner.pages.get(preview).text


def test_the_api_tells_its_guess_and_takes_an_encoding(owner):
    def send(method, path, **fields):
        body = encode_multipart(BOUNDARY, {"file": SimpleUploadedFile("a", LITTLE_KOREAN), **fields})
        return owner.program.generic(
            method, f"/api/v1/{path}", body, MULTIPART_CONTENT, headers=owner.headers
        )

    made = send("POST", "lists/", title="Mixed", language="en").json()
    assert made["words"][-1]["text"] == "개".encode("cp949").decode(made["guessed_encoding"])
    path = f"lists/{made['code']}/"
    mended = send("PATCH", path, encoding="euc-kr").json()
    assert (mended["words"][-1]["text"], mended["guessed_encoding"]) == ("개", None)
    assert [send("PATCH", path, encoding=name).status_code for name in ("utf-8", "hangul!")] == [400, 400]


@pytest.mark.parametrize(
    ("text", "cause"),
    [("x" * 200, "80"), ("\n".join(f"w{n}" for n in range(50_001)), "50,000")],
    ids=lambda value: str(value)[:8],
)
def test_a_refusal_names_the_cause_and_keeps_the_text(owner, text, cause):
    page = owner.pages.post("/lists/new/", {"text": text})
    assert cause in page.context["form"].non_field_errors()[0]
    assert text in page.text


def test_a_refusal_is_in_the_readers_language(owner):
    page = owner.pages.post(
        "/lists/new/", {"file": SimpleUploadedFile("a.txt", b"")}, headers={"Accept-Language": "ko"}
    )
    assert "비어" in page.context["form"].non_field_errors()[0]


def test_bad_details_keep_the_upload(owner):
    preview = start(owner, text="cat\ndog")
    page = owner.pages.post(preview, DETAILS | {"license": "mine", "description": "Typed"})
    assert "SPDX" in page.text
    assert "Typed" in page.text
    assert owner.pages.post(preview, DETAILS).status_code == 302


@pytest.mark.parametrize(
    ("mode", "expected"), [("append", ["cow", "hen", "owl"]), ("replace", ["Cow", "owl"])]
)
def test_a_second_upload_keeps_the_authors_grades(owner, mode, expected):
    code = owner.create(words=graded(("cow", 4, 15), ("hen", 1, 3)))
    owner.pages.post(
        start(owner, f"/lists/{code}/add/", text="Cow\nowl"), {"save": "", "mode": mode, "version": 1}
    )
    words = owner.read(f"lists/{code}/")["words"]
    assert [word["text"] for word in words] == expected
    assert (words[0]["tier"], words[0]["age"]) == (4, 15)


def test_replacing_words_that_changed_meanwhile_asks_again(owner):
    code = owner.create()
    preview = start(owner, f"/lists/{code}/add/", text="owl")
    owner.edit(code, words=["hen"])
    page = owner.pages.post(preview, {"save": "", "mode": "replace", "version": 1}, follow=True)
    assert "saved elsewhere" in page.text
    assert owner.texts(code) == ["hen"]


def test_estimates_in_other_languages_are_called_rough(owner):
    assert "rough" in owner.pages.get(f"/lists/{owner.create(language='de')}/").text
    assert "cannot grade" in owner.pages.get(f"/lists/{owner.create(language='sv')}/").text
    assert "rough" not in owner.pages.get(f"/lists/{owner.create()}/").text


def test_saving_twice_makes_one_list(owner):
    preview = start(owner, text="cat\ndog")
    pages = [owner.pages.post(preview, DETAILS, follow=True) for _ in range(2)]
    (code,) = owner.found(mine="true")
    assert [page.request["PATH_INFO"] for page in pages] == [f"/lists/{code}/"] * 2


def test_a_large_import_shows_progress_and_a_lost_job_is_sent_again(owner, monkeypatch, jobs_run):
    monkeypatch.setattr(imports, "LARGE_IMPORT", 1)
    preview = start(owner, text="cat\nheroin")
    assert "<progress" in owner.pages.post(preview, DETAILS, follow=True).text
    Draft.objects.update(heard_at=timezone.now() - tasks.OVERDUE)
    with jobs_run():
        tasks.sweep()
    tasks.import_draft(str(Draft.objects.get().pk))
    (summary,) = owner.read("lists/", mine="true")["results"]
    assert (owner.pages.get(preview).url, summary["min_age"]) == (f"/lists/{summary['code']}/", 16)


def test_an_import_that_keeps_crashing_is_handed_back_and_can_be_saved_again(owner, monkeypatch):
    monkeypatch.setattr(imports, "LARGE_IMPORT", 1)
    preview = start(owner, text="cat\ndog")
    owner.pages.post(preview, DETAILS)
    draft_id = str(Draft.objects.get().pk)
    with monkeypatch.context() as broken:
        broken.setattr(imports, "assess", Mock(side_effect=MemoryError))
        for _ in range(MOST_ATTEMPTS):
            with pytest.raises(MemoryError):
                tasks.import_draft(draft_id)
        tasks.import_draft(draft_id)
    assert "kept failing" in owner.pages.get(preview).text
    owner.pages.post(preview, DETAILS)
    tasks.import_draft(draft_id)
    assert len(owner.found(mine="true")) == 1


@pytest.mark.parametrize(("choice", "kept"), [({}, ["cat", "heroin"]), ({"without_flagged": "on"}, ["cat"])])
def test_flagged_words_are_left_out_only_when_asked(owner, choice, kept):
    owner.pages.post(start(owner, text="cat\nheroin"), DETAILS | choice)
    assert owner.texts(owner.found(mine="true")[0]) == kept


def test_a_hub_without_redis_leaves_a_large_import_to_its_thread(owner, monkeypatch, jobs_run):
    monkeypatch.setattr(imports, "LARGE_IMPORT", 1)
    monkeypatch.setattr(celery._is_sweeping, "is_set", lambda: True)
    with jobs_run():
        owner.pages.post(start(owner, text="cat\ndog"), DETAILS)
    assert owner.found(mine="true") == []
    celery._long_jobs.get_nowait()()
    assert len(owner.found(mine="true")) == 1
