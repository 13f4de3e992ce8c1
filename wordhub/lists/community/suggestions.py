"""Offering and withdrawing suggestions, and the credit for those that were accepted."""

from collections.abc import Mapping, Sequence
from datetime import timedelta

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.http import Http404
from django.utils import timezone
from msgspec import convert, to_builtins

from wordhub.accounts.models import User
from wordhub.accounts.rates import require_within_limit
from wordhub.lists import access
from wordhub.lists.community.proposals import Proposal, proposal_of
from wordhub.lists.community.suggestion_notices import tell_editors
from wordhub.lists.models import Suggestion, Version, WordList
from wordhub.lists.publishing.changes import lock_all
from wordhub.lists.storing.versions import numbered, words_of
from wordhub.words.assessment import load_language
from wordhub.words.cleaning import clean, fold
from wordhub.words.entries import Entry
from wordhub.words.messages import RefusalError, gettext_noop
from wordhub.words.screening import screen_text
from wordhub.words.sifting import Dropped, excerpt, sift
from wordhub.words.terms import ADULT_AGE, Flag

MOST_ENTRIES = 50
MAX_NOTE_LENGTH = 300
MOST_WAITING, MOST_WAITING_FROM_ONE = 300, 40
A_MINUTE, AN_HOUR = 30, 120
DECLINED_ARE_KEPT = timedelta(days=90)

IN_THE_LIST = gettext_noop("in the list already")


class SettledError(RefusalError):
    """The suggestion or its list is no longer as they saw it."""


def suggest(
    actor: User,
    word_list: WordList,
    entries: Sequence[Entry],
    *,
    note: str = "",
    replaces: Mapping[str, str] | None = None,
) -> tuple[Suggestion, list[Dropped]]:
    """An entry that the list has is corrected. `replaces` gives, by a new spelling, the old one.

    Everything is judged against the version that they are served, so no answer tells of an unapproved one.
    """
    version = numbered(word_list, access.require_suggester(actor, word_list))
    require_within_limit("suggest", f"user:{actor.pk}", most=A_MINUTE)
    require_within_limit("suggest-hourly", f"user:{actor.pk}", most=AN_HOUR, seconds=3600)
    if len(entries) > MOST_ENTRIES:
        raise RefusalError(gettext_noop("Suggest at most %(most)s words at a time."), most=MOST_ENTRIES)
    proposals, dropped = _proposals(version, entries, replaces or {})
    _screen(version, proposals, note := clean(note))
    with transaction.atomic():
        access.require_suggester(actor, locked := locked_list(word_list))
        own = list(waiting(locked).filter(author=actor))
        if same := next((each for each in own if (proposals_of(each), each.note) == (proposals, note)), None):
            return same, dropped
        if len(own) >= MOST_WAITING_FROM_ONE or waiting(locked).count() >= MOST_WAITING:
            message = gettext_noop("Too many suggestions are waiting here. Try again once some are decided.")
            raise RefusalError(message)
        made = locked.suggestions.create(author=actor, proposals=to_builtins(proposals), note=note)
        tell_editors(made)
    return made, dropped


def withdraw(actor: User, suggestion: Suggestion) -> None:
    if suggestion.author_id != actor.pk:
        raise PermissionDenied
    with transaction.atomic():
        row = locked_list(suggestion.word_list).suggestions.filter(pk=suggestion.pk)
        if row.exclude(status=Suggestion.Status.WAITING).exists():
            raise SettledError(gettext_noop("That suggestion has been decided already."))
        row.delete()


def set_taking(actor: User, word_list: WordList, *, wanted: bool) -> None:
    """Those that wait can still be decided."""
    with transaction.atomic():
        locked = access.require_owner(actor, locked_list(word_list))
        locked.takes_suggestions = wanted
        locked.save(update_fields=["takes_suggestions"])


def waiting(word_list: WordList) -> QuerySet[Suggestion]:
    return word_list.suggestions.filter(status=Suggestion.Status.WAITING, author__is_suspended=False)


def proposals_of(suggestion: Suggestion) -> list[Proposal]:
    return convert(suggestion.proposals, list[Proposal])


def credited(version: Version, after: int = 0) -> list[str]:
    """Whose suggestions went into this version, or into any since the one numbered `after`."""
    taken = version.word_list.suggestions.filter(
        version_number__gt=after, version_number__lte=version.number, author__is_suspended=False
    )
    return list(taken.order_by("author__username").values_list("author__username", flat=True).distinct())


def delete_old() -> None:
    Suggestion.objects.filter(decided_at__lt=timezone.now() - DECLINED_ARE_KEPT, version_number=None).delete()


def locked_list(word_list: WordList) -> WordList:
    """A list's suggestions change only under its lock."""
    if not (found := lock_all(WordList.objects.filter(pk=word_list.pk))):
        raise Http404
    return found[0]


def _proposals(
    version: Version, entries: Sequence[Entry], replaces: Mapping[str, str]
) -> tuple[list[Proposal], list[Dropped]]:
    sifted = sift(entries)
    words = {fold(word.text): word for word in words_of(version)}
    old_texts = {fold(excerpt(new)): excerpt(old) for new, old in replaces.items()}
    proposals: dict[str, Proposal] = {}
    for entry in sifted.entries:
        old = old_texts.get(fold(entry.text))
        key = fold(entry.text if old is None else old)
        if old is not None and key not in words:
            raise RefusalError(gettext_noop("“%(word)s” is not in this list."), word=old)
        if key in proposals:
            raise RefusalError(gettext_noop("“%(word)s” is corrected twice."), word=words[key].text)
        is_taken = key != fold(entry.text) and fold(entry.text) in words
        if not is_taken and (proposal := proposal_of(entry, words.get(key), respells=old is not None)):
            proposals[key] = proposal
        else:
            sifted.dropped.append(Dropped(entry.text, IN_THE_LIST))
    if not proposals:
        raise RefusalError(gettext_noop("The list has that already. Suggest a new word or a change."))
    return list(proposals.values()), sifted.dropped


def _screen(version: Version, proposals: Sequence[Proposal], note: str) -> None:
    """What is for adults reaches only an adult list's editors. Milder flags are shown to any."""
    load_language(version.language)
    is_adult = version.min_age >= ADULT_AGE
    if not is_adult and (
        unfit := [p.entry.text for p in proposals if p.floor(version.language) >= ADULT_AGE]
    ):
        message = gettext_noop("Something in these entries does not suit this list: %(words)s")
        raise RefusalError(message, words=", ".join(unfit))
    found = screen_text(note, version.language) if note else None
    if found and (found.flag is Flag.OFFENSIVE or (found.floor >= ADULT_AGE and not is_adult)):
        raise RefusalError(gettext_noop("Please put your note in friendlier words."))
