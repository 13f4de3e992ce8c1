import sys
from datetime import timedelta
from io import BytesIO
from pathlib import Path
from unittest.mock import Mock

import pytest
from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart
from django.utils import timezone
from PIL import ExifTags, Image

from wordhub.celery import MOST_ATTEMPTS
from wordhub.lists.editing.covers import render_cover
from wordhub.lists.editing.thumbnails import make_thumbnails
from wordhub.lists.models import Cover
from wordhub.lists.themes import STARTER_THEMES
from wordhub.words.messages import RefusalError


def picture(kind="JPEG", size=(300, 600), mode="RGB", **options):
    image = Image.new(mode, size)
    if mode == "RGB":
        image.paste("red", (0, 0, size[0], size[1] // 2))
    image.save(data := BytesIO(), kind, **options)
    return data.getvalue()


def put(person, code, data):
    body = encode_multipart(BOUNDARY, {"file": SimpleUploadedFile("cover.jpg", data)})
    return person.program.put(f"/api/v1/lists/{code}/cover/", body, MULTIPART_CONTENT, headers=person.headers)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_cover_is_turned_upright_and_stripped_and_the_original_is_gone(owner, jobs_run, kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "private"
    code = owner.create()
    with jobs_run():
        put(owner, code, picture(kind, exif=exif))
    served = owner.pages.get(owner.read(f"lists/{code}/")["cover"]).content
    image = Image.open(BytesIO(served))
    assert (image.format, image.size, dict(image.getexif())) == ("JPEG", (1200, 600), {})
    assert image.getpixel((1100, 500))[0] > 200 > image.getpixel((100, 100))[0]
    assert b"private" not in served + bytes(Cover.objects.get().original)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"<svg onload=alert(1)>", "not a JPEG"),
        (picture("GIF"), "not a JPEG"),
        (picture("PNG", (8000, 7000), "1"), "megapixels"),
        (picture("WEBP", (4000, 3300), "L", lossless=True, method=0), "7 megapixels"),
        (picture("JPEG", (6000, 5000), "L", progressive=True), "13 megapixels"),
        (picture() + bytes(11 * 2**20), "10 MB"),
    ],
    ids=["svg", "gif", "pixels", "webp", "progressive", "bytes"],
)
def test_what_is_no_fit_picture_is_refused(owner, data, cause):
    assert cause in put(owner, owner.create(), data).json()["detail"]
    assert not Cover.objects.exists()


def test_an_iphone_photo_is_turned_upright_and_stripped(owner, jobs_run):
    photo = Path(__file__).with_name("upside-down.heic").read_bytes()  # red over blue, to be turned 180°
    code = owner.create()
    with jobs_run():
        put(owner, code, photo)
    served = owner.pages.get(owner.read(f"lists/{code}/")["cover"]).content
    image = Image.open(BytesIO(served))
    assert image.getpixel((600, 550))[0] > 200 > image.getpixel((600, 50))[0]
    assert (b"Apple" in photo, b"Apple" in served) == (True, False)


def test_a_50_megapixel_phone_photo_is_taken(owner, jobs_run):
    code = owner.create()
    with jobs_run():
        put(owner, code, picture("JPEG", (8160, 6144), "L"))
    assert owner.read(f"lists/{code}/")["cover"]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits a process's memory")
def test_a_picture_that_needs_too_much_memory_gets_none_even_past_the_header_check():
    with pytest.raises(RefusalError):
        make_thumbnails(picture("PNG", (8000, 7000), "1"))


def test_a_damaged_picture_is_reported_and_makes_no_version(owner, jobs_run):
    code = owner.create()
    with jobs_run():
        put(owner, code, picture("PNG")[:200])
    assert "damaged" in owner.pages.get(f"/lists/{code}/cover/").text
    assert "damaged" not in owner.pages.get(f"/lists/{code}/cover/").text
    assert owner.read(f"lists/{code}/")["version"] == 1


def test_a_public_cover_waits_for_review_even_from_a_trusted_author(
    owner, moderator, visitor, publish, jobs_run
):
    code = publish()
    moderator.pages.post("/moderation/authors/owner/", {"action": "trust"})
    with jobs_run():
        put(owner, code, picture())
    address = moderator.read(f"moderation/{code}/")["cover"]
    assert (visitor.read(f"lists/{code}/")["cover"], visitor.pages.get(address).status_code) == (None, 404)
    moderator.decide(code)
    assert visitor.pages.get(address).status_code == 200
    assert visitor.pages.get(address.replace("large", "original")).status_code == 404


def test_jobs_delivered_twice_or_out_of_order_leave_the_last_upload(owner):
    code = owner.create()
    for _ in range(2):
        put(owner, code, picture())
    first, last = (str(cover.pk) for cover in Cover.objects.order_by("created_at"))
    for cover_id in (last, first, last):
        render_cover(cover_id)
    body = owner.read(f"lists/{code}/")
    assert (body["version"], last in body["cover"]) == (2, True)


def test_every_drawn_cover_has_a_link_preview():
    art = settings.PACKAGE_DIR / "static/wordhub/img"
    drawn = {path.stem for path in art.glob("covers/*.svg")}
    assert {path.stem for path in art.glob("previews/*.jpg")} == drawn >= set(STARTER_THEMES)


def test_broken_metadata_is_a_refusal_and_deep_grey_keeps_its_shade():
    with pytest.raises(RefusalError, match="damaged"):
        make_thumbnails(picture("WEBP", exif=b"Exif\0\0II*\0"))
    Image.new("I;16", (20, 10), 128 * 256).save(grey := BytesIO(), "PNG")
    assert Image.open(BytesIO(make_thumbnails(grey.getvalue())["small"])).getpixel((5, 5)) == (128, 128, 128)


def test_a_cover_that_is_removed_while_it_waits_never_appears(owner):
    code = owner.create()
    put(owner, code, picture())
    waiting = str(Cover.objects.get().pk)
    owner.api("DELETE", f"lists/{code}/cover/")
    render_cover(waiting)
    assert owner.read(f"lists/{code}/")["cover"] is None


def test_a_cover_that_no_worker_takes_shows_in_the_probe_and_one_that_kills_workers_fails(owner, monkeypatch):
    put(owner, owner.create(), picture())
    assert "jobs" not in owner.pages.get("/healthz").json()
    Cover.objects.update(created_at=timezone.now() - timedelta(minutes=2))
    assert owner.pages.get("/healthz").json()["jobs"] == "late"
    monkeypatch.setattr("wordhub.lists.editing.covers.make_thumbnails", Mock(side_effect=MemoryError))
    for _ in range(MOST_ATTEMPTS):
        with pytest.raises(MemoryError):
            render_cover(str(Cover.objects.get().pk))
    render_cover(str(Cover.objects.get().pk))
    assert Cover.objects.get().state == Cover.State.FAILED
