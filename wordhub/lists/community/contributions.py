"""A person's suggestions and word boxes, for the archive of their own data."""

import json
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile

from django.core.serializers.json import DjangoJSONEncoder

from wordhub.accounts.models import User
from wordhub.lists.community.suggestions import proposals_of
from wordhub.lists.models import Suggestion, WordBox


def add_contributions(user: User, file: IO[bytes]) -> None:
    parts = {
        "suggestions.json": [_suggestion(each) for each in user.suggestions.select_related("word_list")],
        "word-boxes.json": [_box(box) for box in user.boxes.all()],
    }
    with ZipFile(file, "a", ZIP_DEFLATED) as archive:
        for name, rows in parts.items():
            if rows:
                archive.writestr(name, json.dumps(rows, cls=DjangoJSONEncoder, ensure_ascii=False, indent=1))


def _suggestion(suggestion: Suggestion) -> dict[str, Any]:
    plain = {name: getattr(suggestion, name) for name in ("created_at", "status", "note")}
    words = [proposal.as_json() for proposal in proposals_of(suggestion)]
    return {"list": suggestion.word_list.code, **plain, "words": words}


def _box(box: WordBox) -> dict[str, Any]:
    names = ("code", "title", "language", "age", "words_each", "is_surprise", "state", "created_at")
    words = {} if box.is_surprise else {"words": sorted(slip.text for slip in box.slips.all())}
    return {name: getattr(box, name) for name in names} | words
