"""Tells editors that suggestions wait, and suggesters what was decided. The suggestions are the notices."""

from dataclasses import dataclass

from django.db.models import Count, Q, QuerySet

from wordhub.accounts.models import User
from wordhub.lists import access
from wordhub.lists.models import Suggestion, Version
from wordhub.runtime import disk

MOST_SHOWN = 50
_WAITS = Q(status=Suggestion.Status.WAITING)


@dataclass(frozen=True)
class Notice:
    version: Version | None  # the list, if they may still see it
    unread: bool
    waiting_count: int = 0
    decided: Suggestion | None = None


def tell_editors(suggestion: Suggestion) -> None:
    word_list = suggestion.word_list
    editors = {word_list.owner_id, *word_list.editors.values_list("user", flat=True)}
    suggestion.unread_by.set(filter(None, editors - {suggestion.author_id}))


def tell_suggester(suggestion: Suggestion, decider: User) -> None:
    suggestion.unread_by.set({suggestion.author_id} - {decider.pk})


def unread_count(user: User) -> int:
    """A list counts once, however many wait on it."""
    if not user.unread_suggestions.exists():  # as on nearly every page, for which the rest is slow to build
        return 0
    unread = user.unread_suggestions.filter(~_WAITS | _waits_for(user))
    counts = unread.aggregate(
        lists=Count("word_list", distinct=True, filter=_WAITS), decided=Count("pk", filter=~_WAITS)
    )
    return sum(counts.values())


def read_notices(user: User) -> list[Notice]:
    unread = dict(user.unread_suggestions.values_list("pk", "word_list"))
    waiting = Suggestion.objects.filter(_waits_for(user)).values_list("word_list").annotate(Count("pk"))
    counts = dict(waiting)
    is_news = Q(pk__in=unread)
    own = user.suggestions.exclude(_WAITS).order_by("-decided_at")
    decided = [*own.filter(is_news), *own.exclude(is_news)[:MOST_SHOWN]]
    versions = access.readable_versions(user, {*counts, *(each.word_list_id for each in decided)})
    mark_read(user, Suggestion.objects.filter(is_news))
    return [
        *(Notice(versions.get(pk), pk in unread.values(), waiting_count=n) for pk, n in counts.items()),
        *(Notice(versions.get(each.word_list_id), each.pk in unread, decided=each) for each in decided),
    ]


@disk.skipped_when_full()
def mark_read(user: User, suggestions: QuerySet[Suggestion]) -> None:
    if unread := list(suggestions.filter(unread_by=user)):
        user.unread_suggestions.remove(*unread)


def _waits_for(user: User) -> Q:
    editable = access.editable_versions(user).values("word_list")
    return _WAITS & Q(word_list__in=editable, author__is_suspended=False)
