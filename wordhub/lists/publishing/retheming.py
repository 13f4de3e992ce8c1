"""Retires a theme, and gives each of its lists a version without it.

In bulk and without reading any words: through `changing`, a popular theme would hold the locks for minutes.
"""

from collections import defaultdict
from copy import copy

from django.db.models import F, Q, QuerySet

from wordhub.lists.access import outsiders_number
from wordhub.lists.models import FeedCounter, Listing, SearchTerm, Theme, Version, WordList
from wordhub.lists.publishing.changes import announce, lock_all
from wordhub.lists.publishing.search_index import subject_term
from wordhub.lists.publishing.served_before import remembering
from wordhub.lists.storing.quota import ROW_BYTES

_NUMBERS = ("newest_number", "approved_number", "rejected_number")


def lists_with(theme: Theme) -> QuerySet[WordList]:
    return WordList.objects.filter(pk__in=_in_use().filter(themes=theme).values("word_list"))


def retire(theme: Theme, successor: Theme | None) -> None:
    """Call in a transaction. Earlier versions keep the theme, and a waiting edit still waits."""
    lists = lock_all(lists_with(theme))
    in_use = defaultdict(list)
    themed_versions = _in_use().filter(word_list__in=[each.pk for each in lists]).prefetch_related("themes")
    for version in themed_versions.order_by("number"):
        in_use[version.word_list_id].append((version, set(version.themes.all())))
    reissued, seen_to_change = [], []
    for word_list in lists:
        served, last = outsiders_number(word_list), word_list.newest_number
        with remembering(word_list):
            for version, themes in in_use[word_list.pk]:
                # The newest follows a reissued approved version, so as to stay the newest.
                if theme in themes or word_list.newest_number != last:
                    after = themes - {theme} | ({successor} if successor and theme in themes else set())
                    reissued.append((version, _next_like(version, word_list), after))
        if outsiders_number(word_list) != served:
            seen_to_change.append(word_list)
        word_list.save(update_fields=[*_NUMBERS, "public_numbers", "stored_bytes"])
    Version.objects.bulk_create(new for _old, new, _themes in reissued)
    themed = Version.themes.through
    themed.objects.bulk_create(
        themed(version=new, theme=each) for _old, new, themes in reissued for each in themes
    )
    for old, new, _themes in reissued:
        Listing.objects.filter(pk=old.word_list_id, version=old).update(version=new)
    if successor:
        _index(successor)
        theme.predecessors.update(successor=successor)
    theme.is_retired, theme.successor = True, successor
    theme.save()
    announce_new_meaning(seen_to_change)


def announce_new_meaning(changed: list[WordList]) -> None:
    """Processes remember the themes and what they match, and must forget that even if no list changed."""
    announce(changed)
    FeedCounter.objects.update(position=F("position") + 1)


def _in_use() -> QuerySet[Version]:
    return Version.objects.filter(
        Q(number=F("word_list__newest_number")) | Q(number=F("word_list__approved_number"))
    )


def _next_like(version: Version, word_list: WordList) -> Version:
    """An unsaved copy that takes over the version's standing."""
    word_list.newest_number += 1
    word_list.stored_bytes += ROW_BYTES
    if word_list.approved_number == version.number:
        word_list.approved_number = word_list.newest_number
        if word_list.in_catalogue:
            word_list.public_numbers.append(word_list.newest_number)
    if word_list.rejected_number == version.number:
        word_list.rejected_number = word_list.newest_number
    new = copy(version)
    new.pk, new.number, new.editor, new.is_reissue = None, word_list.newest_number, None, True
    return new


def _index(theme: Theme) -> None:
    term = subject_term(theme.subject)
    lacking = Listing.objects.filter(version__themes=theme).exclude(terms__term=term)
    SearchTerm.objects.bulk_create(
        SearchTerm(term=term, listing_id=pk) for pk in lacking.values_list("pk", flat=True)
    )
