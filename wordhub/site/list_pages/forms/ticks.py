"""The word editor's ticks, which follow the person from page to page."""

from collections.abc import Container, Sequence
from typing import Any

from django.core import signing
from django.core.exceptions import BadRequest
from django.http import QueryDict

from wordhub.words.word import Word


def ticked_texts(data: QueryDict, matching: Sequence[Word]) -> list[str]:
    if "pick_all" in data:
        unticked = set(data.getlist("except"))
        return [word.text for word in matching if word.text not in unticked]
    try:
        elsewhere = [
            text for each in data.getlist("picked_elsewhere") for text in signing.loads(each, salt=__name__)
        ]
    except signing.BadSignature as error:
        raise BadRequest from error
    return [*data.getlist("pick"), *elsewhere]


def ticks_context(data: QueryDict, matching: Sequence[Word], in_rows: Container[str]) -> dict[str, Any]:
    ticked = ticked_texts(data, matching)
    elsewhere = [text for text in ticked if text not in in_rows]
    return {
        "ticked": set(ticked),
        "elsewhere_count": len(elsewhere),
        "picked_elsewhere": signing.dumps(elsewhere, salt=__name__, compress=True),
    }
