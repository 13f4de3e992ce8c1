"""Stores content as versions and reads it back."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any

from django.db.models import F, Q, QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404

from wordhub.accounts.models import User
from wordhub.accounts.workload import expect_words
from wordhub.lists.models import Theme, Version, WordList, WordSet
from wordhub.lists.storing import chunks
from wordhub.lists.storing.content import Content
from wordhub.lists.storing.plain_sql import GIVEN_IDS, prepared, rows
from wordhub.lists.storing.quota import ROW_BYTES
from wordhub.lists.storing.rejections import holds_rejected
from wordhub.words import summary
from wordhub.words.cleaning import fold, searchable
from wordhub.words.word import Word

# What a Content and its Version hold under the same name.
_AS_THEY_ARE = (
    *("title", "description", "language", "license", "cover_id"),
    *("author_age", "lowered_age", "raised_age", "text_floor"),
)


def summaries() -> QuerySet[Version]:
    """Versions with all that a summary shows, in two queries."""
    return Version.objects.select_related("word_list__owner").prefetch_related("themes")


def numbered(word_list: WordList, number: int) -> Version:
    return get_object_or_404(word_list.versions.prefetch_related("themes"), number=number)


def newest_and_approved(codes: Collection[str]) -> list[Version]:
    """The versions of these lists that anyone may be served, with all that a summary shows."""
    is_current = Q(number=F("word_list__newest_number")) | Q(number=F("word_list__approved_number"))
    found = Version.objects.filter(is_current, word_list__code__in=codes).select_related("word_list__owner")
    load_themes(versions := list(found))
    return versions


def load_themes(versions: Sequence[Version]) -> None:
    """Their slugs and subjects. A prefetch would take longer for each version than loading it does."""
    by_id = {version.pk: version for version in versions}
    for version in versions:
        version.theme_slugs, version.theme_subjects = [], []
    for pk, slug, first_slug in rows(_themes_of(by_id)) if by_id else ():
        by_id[pk].theme_slugs.append(slug)
        by_id[pk].theme_subjects.append(first_slug or slug)


@prepared
def _themes_of() -> QuerySet[Any, Any]:
    themed = Version.themes.through.objects.filter(version__in=GIVEN_IDS).order_by("theme__slug")
    return themed.values_list("version", "theme__slug", "theme__first_slug")


def newest(word_list: WordList) -> Version:
    return numbered(word_list, word_list.newest_number)


def approved_content(word_list: WordList) -> Content | None:
    return content_of(numbered(word_list, word_list.approved_number)) if word_list.approved_number else None


def newest_word_count(word_list: WordList) -> int:
    return word_list.versions.order_by("number").values_list("word_count", flat=True).last() or 0


def words_by_version(versions: Iterable[Version]) -> dict[Version, list[Word]]:
    """Leaves out any version whose list has been deleted since it was read."""
    set_ids = {version: version.word_set_id for version in versions}
    expect_words(sum(version.word_count for version in set_ids))
    words = chunks.load(set_ids.values())
    return {version: words[pk] for version, pk in set_ids.items() if pk in words}


def words_of(version: Version) -> list[Word]:
    words = words_by_version([version]).get(version)
    if words is None:
        raise Http404
    return words


def content_of(version: Version) -> Content:
    return Content(
        **{name: getattr(version, name) for name in _AS_THEY_ARE},
        themes=tuple(sorted(theme.slug for theme in version.themes.all())),
        words=tuple(words_of(version)),
        cleared_words=frozenset(map(fold, version.word_list.cleared_words)),
        cleared_texts=tuple(version.word_list.cleared_texts),
    )


def append_version(
    word_list: WordList,
    content: Content,
    editor: User | None,
    *,
    like: Iterable[Version] = (),
    same_words_as: Version | None = None,
    is_reissue: bool = False,
) -> None:
    """Call with the list locked by `publishing.changing`. It shares storage with the versions `like`."""
    word_list.newest_number += 1
    word_list.holds_rejected = holds_rejected(word_list, content)
    if same_words_as:
        word_set_id = same_words_as.word_set_id
    else:
        word_set_id = chunks.store([(word_list, content.words)], {each.word_set_id for each in like})[0].pk
    version = unsaved_version(word_list, content, editor, word_set_id)
    version.is_reissue = is_reissue
    version.save()
    if editor and not is_reissue:
        word_list.unreviewed_editors = sorted({*word_list.unreviewed_editors, editor.pk})
    version.themes.add(*Theme.objects.named(content.themes))


def unsaved_version(word_list: WordList, content: Content, editor: User | None, word_set_id: int) -> Version:
    word_list.stored_bytes += ROW_BYTES
    words = content.words
    return Version(
        word_list=word_list,
        number=word_list.newest_number,
        editor=editor,
        **{name: getattr(content, name) for name in _AS_THEY_ARE},
        word_set_id=word_set_id,
        search_title=_search_title(searchable(content.title)),
        tier=summary.median_tier(words),
        min_age=content.min_age,
        word_count=len(words),
        flag_count=sum(word.floor > 0 for word in words) + (content.text_floor > 0),
        **unchecked_counts(words),
        tier_counts=summary.tier_counts(words),
        age_counts=summary.age_counts(words),
        hash=hash_of(words),
    )


def reissue(word_list: WordList, editor: User | None, revise: Callable[[Version], Content | None]) -> None:
    """Revise the approved and the newest version, without approving an edit that waits.

    Each is saved anew and takes over the old one's standing. `revise` gives None for no change.
    """
    last = word_list.newest_number
    for number in sorted({word_list.approved_number or last, last}):
        version = numbered(word_list, number)
        if (content := revise(version)) or word_list.newest_number != last:
            replace_version(version, content or content_of(version), editor)


def replace_version(version: Version, content: Content, editor: User | None) -> None:
    word_list = version.word_list
    append_version(word_list, content, editor, like=[version], is_reissue=True)
    if word_list.approved_number == version.number:
        word_list.approved_number = word_list.newest_number
    if word_list.rejected_number == version.number:
        word_list.rejected_number, word_list.holds_rejected = word_list.newest_number, True


def store_checks(version: Version, words: Sequence[Word]) -> None:
    """For the same words, of which more are checked."""
    WordSet.objects.filter(pk=version.word_set_id).update(marks=chunks.packed_marks(words))
    sharing = Version.objects.filter(word_set=version.word_set_id)
    sharing.update(**unchecked_counts(words))


def unchecked_counts(words: Sequence[Word]) -> dict[str, Any]:
    """An approval makes no new version, so only these tell the ETag and the feed of it."""
    return {
        "unchecked_count": sum(word.unchecked for word in words),
        "unchecked_field_count": sum(len(word.unchecked_fields) for word in words),
    }


def hash_of(words: Iterable[Word]) -> str:
    return summary.words_hash((word.text, word.tier, word.age) for word in words)


def _search_title(title: str) -> str:
    """Korean spacing varies, so the title is also found without its spaces."""
    return title if title.isascii() else f"{title}\n{title.replace(' ', '')}"
