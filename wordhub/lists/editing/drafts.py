"""Keeps an upload between its preview and its saving."""

from datetime import timedelta
from pathlib import PurePath

from django.core.files.uploadedfile import UploadedFile

from wordhub.accounts.models import User
from wordhub.accounts.workload import expect_bytes, expect_words
from wordhub.lists.models import MAX_TITLE_LENGTH, Draft, WordList
from wordhub.lists.storing.quota import require_room
from wordhub.words.cleaning import clean
from wordhub.words.limits import MAX_FILE_BYTES
from wordhub.words.reading import Reading, read_file, read_text

KEPT_FOR = timedelta(days=2)
KEPT_PER_USER = 10


def start_draft(
    owner: User, target: WordList | None, *, text: str, title: str, file: UploadedFile[bytes] | None
) -> Draft:
    """Raises RefusalError, and keeps nothing, if the upload holds no list or the account is full."""
    require_room(owner.pk)
    if file:
        title = PurePath(file.name or "").stem.replace("_", " ")
    data = file.read(MAX_FILE_BYTES + 1) if file else text.encode()
    draft = Draft(
        owner=owner, target=target, title=clean(title)[:MAX_TITLE_LENGTH], pasted=not file, data=data
    )
    read_draft(draft)
    draft.save()
    idle = owner.drafts.exclude(state=Draft.State.SAVING).order_by("-heard_at")
    surplus = idle.values_list("pk", flat=True)[KEPT_PER_USER:]
    Draft.objects.filter(pk__in=list(surplus)).delete()
    return draft


def read_draft(draft: Draft, column: int | None = None, encoding: str | None = None) -> Reading:
    data = bytes(draft.data)
    expect_bytes(len(data))
    reading = read_text(data.decode(), column) if draft.pasted else read_file(data, column, encoding)
    expect_words(len(reading.entries))  # a workbook holds more than its size suggests
    return reading
