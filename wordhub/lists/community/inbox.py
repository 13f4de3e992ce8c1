"""The notices about editing together and about what one follows."""

from dataclasses import dataclass

from django.db.models import Max

from wordhub.accounts.models import User
from wordhub.lists import access
from wordhub.lists.community import following, suggestion_notices
from wordhub.lists.models import EditorNotice, Update, Version
from wordhub.lists.publishing.updates import WORDS_IN_A_SAMPLE
from wordhub.runtime import disk

MOST_SHOWN = 50


@dataclass(frozen=True)
class Digest:
    """One list's unread updates as one, or else its last."""

    update: Update
    version: Version
    unread: int


def unread_count(user: User) -> int:
    """A list counts once, however often it changed."""
    lists = following.followed_updates(user, unread=True).values("word_list").distinct()
    told = user.editor_notices.filter(unread=True)
    return lists.count() + told.count() + suggestion_notices.unread_count(user)


def read_digests(user: User) -> list[Digest]:
    updates = following.followed_updates(user)
    last_ids = list(updates.values("word_list").annotate(last=Max("pk")).values_list("last", flat=True))
    if not last_ids:
        return []
    unread: dict[int, list[Update]] = {}
    for update in following.followed_updates(user, unread=True).filter(pk__lte=max(last_ids)).order_by("-pk"):
        unread.setdefault(update.word_list_id, []).append(update)
    shown = sorted(last_ids)[-max(MOST_SHOWN, len(unread)) :]
    digests = [
        Digest(_summed(new or [news.update]), news.version, len(new))
        for news in following.news_of(Update.objects.filter(pk__in=shown), len(shown))
        for new in [unread.get(news.update.word_list_id, [])]
    ]
    following.mark_read(user, max(last_ids))
    return digests


def read_editor_notices(user: User) -> list[EditorNotice]:
    notices = list(user.editor_notices.select_related("actor").order_by("-unread", "-pk")[:MOST_SHOWN])
    versions = access.readable_versions(user, {notice.word_list_id for notice in notices})
    if unread := [notice.pk for notice in notices if notice.unread]:
        with disk.skipped_when_full():
            EditorNotice.objects.filter(pk__in=unread).update(unread=False)
    for notice in notices:
        notice.version = versions.get(notice.word_list_id)
    return notices


def _summed(updates: list[Update]) -> Update:
    return Update(
        created_at=updates[0].created_at,
        is_debut=any(update.is_debut for update in updates),
        **{
            name: sum(getattr(update, name) for update in updates) for name in ("added", "removed", "changed")
        },
        details=list(dict.fromkeys(name for update in updates for name in update.details)),
        sample=list(dict.fromkeys(text for update in updates for text in update.sample))[:WORDS_IN_A_SAMPLE],
    )
