"""Someone at the pages of a real hub, without a browser."""

from io import BytesIO
from itertools import islice, product

import httpx
from PIL import Image

from tests.support.cast import PASSWORD
from tests.support.processes import wait_until
from wordhub.lists.editing.imports import LARGE_IMPORT

MANY_WORDS = [
    "".join(parts)
    for parts in islice(product(["ba", "mo", "lu", "te", "vi", "ro"], repeat=5), LARGE_IMPORT + 1)
]


class Curator:
    def __init__(self, hub, name="curator", **fields):
        self.pages = httpx.Client(base_url=hub.url, timeout=60)
        self.pages.get("/accounts/signup/").raise_for_status()
        assert self.post("/accounts/signup/", username=name, password1=PASSWORD, **fields).status_code == 302

    def post(self, path, **fields):
        return self.pages.post(path, data=fields | {"csrfmiddlewaretoken": self.pages.cookies["csrftoken"]})

    def preview(self, words=MANY_WORDS):
        return self.post("/lists/new/", text="\n".join(words)).headers["Location"]

    def save(self, preview):
        details = {"title": "Many", "language": "en", "visibility": "private", "license": "CC0-1.0"}
        assert self.post(preview, save="1", **details).status_code == 302

    def wait_for_list(self, preview):
        wait_until(lambda: self.pages.get(preview).is_redirect, "the import")

    def word_counts(self):
        mine = self.pages.get("/api/v1/lists/?mine=true").json()["results"]
        return [summary["word_count"] for summary in mine]


def upload_cover(api, code):
    Image.new("RGB", (600, 300), "teal").save(picture := BytesIO(), "PNG")
    assert api.put(f"/api/v1/lists/{code}/cover/", files={"file": picture.getvalue()}).status_code == 202


def wait_for_cover(api, code):
    return wait_until(lambda: api.get(f"/api/v1/lists/{code}/").json()["cover"], "the cover")
