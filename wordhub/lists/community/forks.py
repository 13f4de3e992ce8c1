"""Makes a new list out of one or several, keeping their credit and licence."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from django.db import transaction
from django.http import Http404
from msgspec import structs

from wordhub.accounts.models import User
from wordhub.lists import access
from wordhub.lists.editing import licenses
from wordhub.lists.editing.details import MAX_THEMES, clean_details
from wordhub.lists.editing.services import save_new_list
from wordhub.lists.models import Origin, Status, Version, WordList
from wordhub.lists.publishing.changes import changing
from wordhub.lists.storing.content import Content
from wordhub.lists.storing.versions import content_of, reissue
from wordhub.words.assessment import Assessor, unapproved
from wordhub.words.cleaning import fold
from wordhub.words.merging import with_fields_of
from wordhub.words.messages import RefusalError, gettext_noop
from wordhub.words.sifting import sift
from wordhub.words.terms import ADULT_AGE
from wordhub.words.word import Word

MAX_SOURCES = 20


def fork_lists(actor: User, codes: Sequence[str], title: str = "") -> Version:
    """A private list in the first source's language. A word in several gets the fields of all."""
    sources = list(dict.fromkeys(access.served_version(code, actor) for code in codes))
    for source in sources:
        check_may_be_copied(source, actor)
    own = [source for source in sources if source.word_list.owner == actor]
    borrowed = [source.license for source in sources if source not in own]
    inherited = licenses.strictest([*borrowed, *(source.word_list.inherited_license for source in sources)])
    # One's own licences bind nobody, so they only set the default, where they can.
    fitting = [source.license for source in own if licenses.includes(source.license, inherited)]
    contents = [content_of(each) if each in own else borrowed_content(each) for each in sources]
    content = _merged(contents)
    content = content.with_details(clean_details({"title": title or content.title}))
    credit = {tuple(line.items()): line for source in sources for line in credits_of(source, actor)}
    word_list = WordList(credits=list(credit.values()), inherited_license=inherited)
    kept = {fold(each) for word in content.words for each in (word.text, word.wording)}
    word_list.struck_words = sorted(
        {w for each in own for w in each.word_list.struck_words if fold(w) not in kept}
    )
    word_list.cleared_words = sorted(content.cleared_words & kept)
    word_list.cleared_texts = list(content.cleared_texts)
    content = replace(content, license=[*fitting, inherited][0])
    with transaction.atomic():
        words = [word for each in contents for word in each.words]
        made = save_new_list(actor, word_list, content, like=sources, borrowed=words)
        Origin.objects.bulk_create(
            Origin(copy=word_list, source=each.word_list, copier=actor) for each in sources
        )
    return made


def withdraw_approval_from_copies(source: WordList, texts: Collection[str]) -> None:
    """Copied words stay checked only as long as their source stands by them. No texts means all."""
    struck = set(map(fold, texts))

    def is_withdrawn(word: Word) -> bool:
        return word.copied and not (struck and struck.isdisjoint(map(fold, word.strings)))

    def revise(version: Version) -> Content | None:
        before = content_of(version)
        words = tuple(
            unapproved(word, before.language) if is_withdrawn(word) else word for word in before.words
        )
        return None if words == before.words else replace(before, words=words)

    for copy in WordList.objects.filter(credits__icontains=source.code):
        with suppress(Http404), changing(copy) as locked:
            reissue(locked, None, revise)


def credit_titles(word_list: WordList) -> dict[str, str]:
    """Looked up when shown, so that a title which is flagged or no longer public never reaches this list."""
    sources = access.catalogue().filter(word_list__code__in=[line["code"] for line in word_list.credits])
    fit = sources.filter(text_floor=0, min_age__lt=ADULT_AGE).prefetch_related(None)
    return dict(fit.values_list("word_list__code", "title"))


def check_may_be_copied(source: Version, owner: User) -> None:
    if source.word_list.owner_suspended:
        raise RefusalError(gettext_noop("A list cannot be copied while its author is suspended."))
    if source.word_list.taken_down or (source.word_list.holds_rejected and source.status != Status.APPROVED):
        raise RefusalError(gettext_noop("A list that moderators rejected or took down cannot be copied."))
    if source.word_list.owner != owner and "-ND-" in source.license:
        raise RefusalError(gettext_noop("%(license)s does not allow changed copies."), license=source.license)


def borrowed_content(source: Version) -> Content:
    content = content_of(source)
    # An unlisted source is not named in the credits, so its copies could not be found again.
    is_traced = source.word_list.in_catalogue
    words = content.words if is_traced else (unapproved(word, content.language) for word in content.words)
    return replace(content, words=tuple(structs.replace(word, copied=True) for word in words))


def _merged(contents: Sequence[Content]) -> Content:
    first = contents[0]
    words: dict[str, Word] = {}
    for content in contents:
        for word in content.words:
            key = fold(word.text)
            words[key] = _joined(words[key], word, first.language) if key in words else word
    sift(word.entry for word in words.values())  # refuses a list that has grown too long
    themes = dict.fromkeys(slug for content in contents for slug in content.themes)
    return replace(
        first if len(contents) == 1 else first.with_details({"description": ""}),
        themes=tuple(sorted(list(themes)[:MAX_THEMES])),
        # Only ages that a person set: one that a flag sets must go when its word does.
        author_age=max(content.author_age or 0 for content in contents) or None,
        lowered_age=first.lowered_age if len(contents) == 1 else None,
        raised_age=max(content.raised_age or 0 for content in contents) or None,
        cover_id=None,
        words=tuple(words.values()),
        cleared_words=frozenset().union(*(content.cleared_words for content in contents)),
    )


def _joined(first: Word, other: Word, language: str) -> Word:
    """The first grades hold, unless they are estimates and the others a person's."""
    tiered = other if other.tier_given and not first.tier_given else first
    # What was checked for one age is not checked for a younger one.
    if first.known_at < other.known_at and (first.age_given or not other.age_given):
        other = unapproved(structs.replace(other, known_at=first.known_at), language)
    word = structs.replace(with_fields_of(first, other), tier=tiered.tier, tier_given=tiered.tier_given)
    if first.age_given or not other.age_given:
        return word
    aged = structs.replace(word, known_at=other.known_at, age_given=True)
    return (
        aged
        if aged.known_at >= first.known_at
        else Assessor(language).screened_again(unapproved(aged, language))
    )


def credits_of(source: Version, owner: User | None) -> Iterator[dict[str, Any]]:
    word_list = source.word_list
    if word_list.owner != owner:
        # An unlisted list's code is its secret.
        code = word_list.code if word_list.in_catalogue else None
        yield {"code": code, "author": word_list.author, "license": source.license}
    yield from word_list.credits
