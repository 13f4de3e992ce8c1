"""All of one person's data, as an archive."""

import json
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile

from django.core.serializers.json import DjangoJSONEncoder

from wordhub.accounts.models import User
from wordhub.accounts.other_sites import connections
from wordhub.lists import access
from wordhub.lists.community.suggestions import proposals_of
from wordhub.lists.finding.exporting import handout_of
from wordhub.lists.models import Cover, Editor, Suggestion, WordBox
from wordhub.words.exports import TARGETS
from wordhub.words.selection import Audience


def write_archive(user: User, file: IO[bytes]) -> None:
    records = {
        "sign-in.json": connections.exported(user),
        "editing-and-following.json": _ties(user),
        "suggestions.json": [_suggestion(each) for each in user.suggestions.select_related("word_list")],
        "word-boxes.json": [_box(box) for box in user.boxes.all()],
    }
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name, rows in records.items():
            if rows:
                archive.writestr(name, json.dumps(rows, cls=DjangoJSONEncoder, ensure_ascii=False, indent=1))
        for version in access.own_versions(user):
            handout = handout_of(version, user, Audience())
            source, stem = handout.source(handout.selection.served), handout.file_stem
            for target in ("json", "csv"):
                archive.writestr(f"{stem}.{target}", TARGETS[target].write(source).content)
            if version.cover_id:
                archive.writestr(f"{stem}.jpg", Cover.objects.get(pk=version.cover_id).large)


def _ties(user: User) -> dict[str, Any]:
    editors = Editor.objects.filter(word_list__owner=user).values_list("word_list__code", "user__username")
    ties = {
        "edits": list(user.editorships.values_list("word_list__code", flat=True)),
        "editors": [{"list": code, "name": name} for code, name in editors],
        "follows_lists": list(user.follows.filter(author=None).values_list("word_list__code", flat=True)),
        "follows_authors": list(
            user.follows.filter(word_list=None).values_list("author__username", flat=True)
        ),
    }
    return ties if any(ties.values()) else {}


def _suggestion(suggestion: Suggestion) -> dict[str, Any]:
    plain = {name: getattr(suggestion, name) for name in ("created_at", "status", "note")}
    words = [proposal.as_json() for proposal in proposals_of(suggestion)]
    return {"list": suggestion.word_list.code, **plain, "words": words}


def _box(box: WordBox) -> dict[str, Any]:
    names = ("code", "title", "language", "age", "words_each", "is_surprise", "state", "created_at")
    words = {} if box.is_surprise else {"words": sorted(slip.text for slip in box.slips.all())}
    return {name: getattr(box, name) for name in names} | words
