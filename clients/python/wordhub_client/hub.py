"""A hub's public API."""

import json
import re
import time
from collections.abc import Iterable, Iterator
from itertools import count as numbers
from os import PathLike
from pathlib import Path
from typing import Any, Literal, Self, Unpack, cast

import httpx

from .errors import HubError
from .queries import Query, Texts, Tiers, query_of
from .shapes import Built, Drawn, Entry, ListFields, NewEntry, SavedList, Summary, Theme, WordList

Words = Iterable[str | NewEntry | Entry] | PathLike[str]

CODE = re.compile(r"[A-Za-z0-9]{1,40}")
TOKEN = re.compile(r"\s*[!-~]+\s*")
LONGEST_WAIT = 60
NOT_A_HUB = "The reply is not from a WordHub. Check the address."


class Hub:
    """Asks again up to `retries` times when the hub says to wait. `timeout` is in seconds."""

    def __init__(self, url: str, token: str | None = None, *, retries: int = 3, timeout: float = 120) -> None:
        if not re.match(r"https?://[^/]", url):
            raise ValueError("Start the hub's address with http:// or https://, and then its host.")
        try:
            api = httpx.URL(f"{url.rstrip('/').removesuffix('/api/v1')}/api/v1/")
        except httpx.InvalidURL as error:
            raise ValueError(f"{url} is not an address: {error}") from error
        if token and not TOKEN.fullmatch(token):  # or httpx would quote it in its error
            raise ValueError("That is not an API token: it holds a space, a second line or the like.")
        headers = {"Authorization": f"Bearer {token.strip()}"} if token else {}
        self._http = httpx.Client(base_url=api, headers=headers, timeout=timeout)
        self._retries = retries

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        self._http.close()

    def search(
        self,
        q: str = "",
        *,
        language: Texts | None = None,
        theme: Texts | None = None,
        tier: Tiers | None = None,
        age: int | None = None,
        author: str | None = None,
        mine: bool = False,
        favourites: bool = False,
        ordering: Literal["best", "popular", "new"] | None = None,
    ) -> Iterator[Summary]:
        """Every matching list. Pages are fetched as they are needed."""
        query = query_of(language=language, theme=theme, tier=tier, age=age, author=author)
        query |= query_of(mine=mine, favourites=favourites, ordering=ordering)
        for number in numbers(1):
            page = self.get("lists/", query | {"q": q, "page": number})
            yield from page["results"]
            if not page["next"]:
                return

    def get_list(self, code: str) -> WordList:
        """Whole, whatever the players' age: pass its words through `select`."""
        return cast(WordList, _with_etag(self._send("GET", _path_of(code))))

    def themes(self) -> list[Theme]:
        return cast(list[Theme], self.get("themes/")["results"])

    def build(
        self,
        topic: str = "",
        *,
        language: str | None = None,
        tier: Tiers | None = None,
        age: int | None = None,
        count: int | None = None,
    ) -> Built:
        """Entries on any topic from the hub's lexicon, best fit first."""
        query = query_of(language=language, tier=tier, age=age, count=count)
        return cast(Built, self.get("words/", query | {"topic": topic}))

    def draw(
        self,
        count: int = 10,
        *,
        lists: Texts | None = None,
        language: Texts | None = None,
        theme: Texts | None = None,
        tier: Tiers | None = None,
        age: int | None = None,
        unchecked: bool = False,
    ) -> Drawn:
        """Random, distinct words. `age` is the youngest player's."""
        query = query_of(lists=lists, language=language, theme=theme, tier=tier, age=age, unchecked=unchecked)
        return cast(Drawn, self.get("draw/", query | {"count": count}))

    def upload(self, words: Words, **fields: Unpack[ListFields]) -> SavedList:
        """Makes a list from words, or from a file's path. It needs a `title` and a `language`."""
        return cast(SavedList, _with_etag(self._send("POST", "lists/", **_body(words, fields))))

    def update(
        self, code: str, words: Words | None = None, *, etag: str | None = None, **fields: Unpack[ListFields]
    ) -> SavedList:
        """With the `etag` of the list as you read it, fails with 412 if someone has changed it since."""
        headers = {"If-Match": etag} if etag else {}
        response = self._send("PATCH", _path_of(code), headers=headers, **_body(words, fields))
        return cast(SavedList, _with_etag(response))

    def delete(self, code: str) -> None:
        self._send("DELETE", _path_of(code))

    def get(self, path: str, query: Query | None = None) -> dict[str, Any]:
        """Any route below /api/v1/ that answers with JSON."""
        return _json(self._send("GET", str(httpx.URL(path).copy_merge_params(query or {}))))

    def _send(self, method: str, path: str, **options: Any) -> httpx.Response:
        # A write may have happened before a 503, and a redirect would turn it into a read.
        is_read = method == "GET"
        retried = (429, 503) if is_read else (429,)
        retries = self._retries
        while True:
            try:
                response = self._http.request(method, path, follow_redirects=is_read, **options)
            except httpx.HTTPError as error:
                raise HubError(f"Cannot reach the hub: {error}.") from error
            if response.is_success:
                return response
            refusal = _refusal(response)
            wait = 1 if refusal.retry_after is None else refusal.retry_after
            if refusal.status not in retried or retries <= 0 or wait > LONGEST_WAIT:
                raise refusal
            retries -= 1
            time.sleep(wait)


def _path_of(code: str) -> str:
    if not CODE.fullmatch(code):
        raise ValueError(f"{code!r} is not a list code.")
    return f"lists/{code}/"


def _body(words: Words | None, fields: ListFields) -> dict[str, Any]:
    if unknown := fields.keys() - ListFields.__annotations__.keys():
        raise TypeError(f"A list has no field {min(unknown)}.")
    if isinstance(words, str):
        raise TypeError("Give the words as a list, or a file as a pathlib.Path.")
    if not isinstance(words, PathLike):
        return {"json": {**fields} if words is None else {**fields, "words": list(words)}}
    form = {name: json.dumps(value) if isinstance(value, dict) else value for name, value in fields.items()}
    return {"data": form, "files": {"file": (Path(words).name, Path(words).read_bytes())}}


def _json(response: httpx.Response) -> dict[str, Any]:
    try:
        body = response.json()
    except ValueError as error:
        raise HubError(NOT_A_HUB) from error
    if not isinstance(body, dict):
        raise HubError(NOT_A_HUB)
    return body


def _with_etag(response: httpx.Response) -> dict[str, Any]:
    return _json(response) | ({"etag": response.headers["ETag"]} if "ETag" in response.headers else {})


def _refusal(response: httpx.Response) -> HubError:
    status, wait = response.status_code, response.headers.get("Retry-After", "")
    try:
        problem = response.json()
        message = f"The hub answered {status}: {problem['detail']}"
    except (ValueError, KeyError, TypeError):
        moved = f" It has moved to {response.headers['Location']}." if response.has_redirect_location else ""
        problem, message = None, f"The hub answered {status} at {response.url.path}.{moved}"
    return HubError(message, status, problem, int(wait) if wait.isdecimal() else None)
