"""Offers a copy the entries that its sources have gained."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from hashlib import sha256

from django.core.cache import cache
from django.db import transaction
from django.http import Http404

from wordhub.accounts.models import User
from wordhub.accounts.workload import expect_words
from wordhub.lists import access
from wordhub.lists.community import forks
from wordhub.lists.editing import licenses, services
from wordhub.lists.models import Origin, Version, WordList
from wordhub.lists.publishing.changes import changing
from wordhub.lists.storing import chunks
from wordhub.lists.storing.content import Content
from wordhub.lists.storing.versions import content_of, newest, newest_word_count, numbered
from wordhub.words.cleaning import fold
from wordhub.words.entries import without_struck
from wordhub.words.messages import RefusalError, gettext_noop
from wordhub.words.sifting import sift
from wordhub.words.word import Word

COUNT_KEPT_SECONDS = 3600


@dataclass(frozen=True)
class Offer:
    origin: Origin
    version: Version
    content: Content  # the source's, with only its new entries


def new_entry_count(actor: User, copy: WordList) -> int:
    if not (sources := _sources(actor, copy)):
        return 0
    state = [(version.pk, version.created_at, origin.passed_over) for origin, version in sources]
    key = "new-entries:" + sha256(repr((copy.code, copy.newest_number, state)).encode()).hexdigest()
    return cache.get_or_set(key, lambda: sum(map(len, _new_texts(copy, sources))), COUNT_KEPT_SECONDS) or 0


def offers(actor: User, copy: WordList) -> list[Offer]:
    sources, found = _sources(actor, access.require_editor(actor, copy)), []
    for (origin, version), texts in zip(sources, _new_texts(copy, sources), strict=True):
        if texts:
            is_own = version.word_list.owner_id == copy.owner_id
            content = content_of(version) if is_own else forks.borrowed_content(version)
            new = (word for word in content.words if fold(word.text) in texts)
            words = tuple(without_struck(new, set(map(fold, copy.struck_words))))
            found.append(Offer(origin, version, replace(content, words=words)))
    return found


def take(actor: User, copy: WordList, texts: Collection[str] | None, declined: Collection[str] = ()) -> int:
    """Takes these new entries, or all, and counts them. Those `declined` are left out, for good."""
    offered = offers(actor, copy)
    unwanted = set(map(fold, declined))
    every = (word.text for offer in offered for word in offer.content.words)
    wanted = set(map(fold, every if texts is None else texts)) - unwanted
    taken = [
        replace(offer, content=replace(offer.content, words=words))
        for offer in offered
        if (words := tuple(w for w in offer.content.words if fold(w.text) in wanted))
    ]
    borrowed = [word for offer in taken for word in offer.content.words]
    expect_words(newest_word_count(copy) + len(borrowed))
    with transaction.atomic():
        if taken:
            versions = [offer.version for offer in taken]
            services.borrow(actor, copy, lambda content: _extended(content, taken), versions, borrowed)
        with changing(copy) as locked:
            access.require_editor(actor, locked)
            for offer in taken:
                _take_terms(locked, offer)
            for offer in offered:
                if passed := unwanted & {fold(word.text) for word in offer.content.words}:
                    offer.origin.passed_over = sorted(passed.union(offer.origin.passed_over))
                    offer.origin.save(update_fields=["passed_over"])
    return len(borrowed)


def _sources(actor: User, copy: WordList) -> list[tuple[Origin, Version]]:
    """With the version that this person is served and may copy."""
    found = []
    for origin in copy.origins.select_related("source__owner").order_by("pk"):
        source = origin.source
        # An unlisted list's code is its secret, which the copy's other editors were never told.
        if source.in_catalogue or origin.copier_id == actor.pk or access.may_edit(actor, source):
            with suppress(Http404, RefusalError):
                version = numbered(source, access.require_reader(actor, source))
                forks.check_may_be_copied(version, actor)
                found.append((origin, version))
    return found


def _new_texts(copy: WordList, sources: Sequence[tuple[Origin, Version]]) -> list[set[str]]:
    """Folded, for each source. A list holds the chunks of all its versions, and so every word it ever had."""
    held = set(copy.chunks.values_list("pk", flat=True))
    unshared = [set(chunks.ids_in(version.word_set_id)) - held for _origin, version in sources]
    if not any(unshared):
        return [set() for _source in sources]
    expect_words(newest_word_count(copy) + sum(version.word_count for _origin, version in sources))
    known = {fold(word.text) for word in chunks.unmarked_words(held)}
    known.update(map(fold, copy.struck_words), *(origin.passed_over for origin, _version in sources))
    found = []
    for ids in unshared:
        found.append({fold(word.text) for word in chunks.unmarked_words(ids)} - known)
        known |= found[-1]
    return found


def _extended(content: Content, taken: Sequence[Offer]) -> Content:
    present = {fold(word.text) for word in content.words}
    added: list[Word] = [w for offer in taken for w in offer.content.words if fold(w.text) not in present]
    if not added:
        return content
    sift(word.entry for word in (*content.words, *added))  # refuses a list that has grown too long
    contents = [content, *(offer.content for offer in taken)]
    return replace(
        content,
        words=(*content.words, *added),
        lowered_age=None,
        author_age=max(each.author_age or 0 for each in contents) or None,
        raised_age=max(each.raised_age or 0 for each in contents) or None,
    )


def _take_terms(copy: WordList, offer: Offer) -> None:
    """The source's licence, credit and cleared words, any of which may have changed since it was copied."""
    source, own_license = offer.version.word_list, newest(copy).license
    binding = [source.inherited_license, *([offer.version.license] if source.owner != copy.owner else [])]
    copy.inherited_license = licenses.strictest([copy.inherited_license, *binding])
    if not licenses.includes(own_license, copy.inherited_license):
        template = gettext_noop(
            "These entries come under %(license)s. The owner must first give this list that licence."
        )
        raise RefusalError(template, license=copy.inherited_license)
    copy.credits += [line for line in forks.credits_of(offer.version, copy.owner) if line not in copy.credits]
    kept = {fold(each) for word in offer.content.words for each in (word.text, word.wording)}
    copy.cleared_words = sorted({*copy.cleared_words, *offer.content.cleared_words & kept})
