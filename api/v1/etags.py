"""A cache compares a whole ETag; a conditional write only the part that an approval leaves alone."""

import json
from hashlib import sha256
from typing import Any

from django.utils.http import parse_etags
from rest_framework.request import Request

from wordhub.lists.editing.services import StaleError
from wordhub.lists.models import WordList


def etag_of(summary: dict[str, Any]) -> str:
    digest = sha256(json.dumps(summary, sort_keys=True).encode()).hexdigest()[:16]
    return f'"{summary["code"]}-{summary["version"]}-{summary["visibility"]}.{digest}"'


def version_required(request: Request, word_list: WordList) -> int | None:
    """The version number that If-Match holds a write to, if any."""
    header = request.headers.get("If-Match", "*")
    if header == "*":
        return None
    # A proxy that compresses replies makes their tags weak.
    tags = [tag.removeprefix("W/") for tag in parse_etags(header)]
    current = f'"{word_list.code}-{word_list.newest_number}-{word_list.visibility}.'
    if not any(tag.startswith(current) for tag in tags):
        raise StaleError
    return word_list.newest_number
