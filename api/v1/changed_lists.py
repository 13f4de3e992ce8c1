"""The lists on a page of the feed, with their words or the difference that gives them."""

from collections.abc import Iterator
from typing import Any

from rest_framework.request import Request

from api.v1.queries import filter_of
from api.v1.replies import summary_bodies
from wordhub.lists.finding import feed
from wordhub.lists.finding.feed_differences import difference, digest, versions_held
from wordhub.words.selection import Selection
from wordhub.words.word import Word

Json = dict[str, Any]


def changed_lists(request: Request, query: Json, page: feed.Page) -> Iterator[Json]:
    held = _held(query, page)
    for version, selection in feed.words_to_send(page.changed, filter_of(query)):
        body, words = summary_bodies(request, [version])[0], _as_sent(selection, query)
        if before := held.get(version.word_list_id):
            body |= {"difference": difference(_as_sent(before, query), words), "digest": digest(words)}
        else:
            body["words"] = words
        if selection.withheld:
            body["withheld"] = len(selection.withheld)
        if query.get("judged_age"):
            body["judged_age"] = version.judged_age
        yield body


def _held(query: Json, page: feed.Page) -> dict[int, Selection]:
    """By list. Nothing for a client that starts over."""
    wanted = filter_of(query)
    is_asked = query["difference_from"] and query["cursor"] and page.changed and not page.reset
    position = feed.position_of(query["difference_from"], wanted) if is_asked else None
    if position is None:
        return {}
    versions = versions_held(page.changed, position, wanted)
    return {version.word_list_id: words for version, words in feed.words_to_send(versions, wanted)}


def _as_sent(selection: Selection, query: Json) -> list[Json]:
    words = map(Word.with_only, selection.served) if query.get("extras") else selection.served
    return list(map(Word.as_json, words))
