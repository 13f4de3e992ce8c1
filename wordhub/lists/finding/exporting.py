"""A version's words as a file, and all of one person's lists as an archive."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from hashlib import sha256
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

from django.utils.text import slugify

from wordhub.accounts.models import User
from wordhub.lists import access
from wordhub.lists.labels import TIER_NAMES, age_name
from wordhub.lists.models import Cover, Version
from wordhub.lists.storing.versions import words_of
from wordhub.words.cleaning import fold
from wordhub.words.exports import TARGETS, Export, Source
from wordhub.words.selection import Audience, Selection, select
from wordhub.words.terms import ADULT_AGE
from wordhub.words.word import Word


def chosen_words(
    version: Version, viewer: access.Viewer, audience: Audience, ticked: Collection[str] = ()
) -> Selection:
    """`ticked` holds the `vouching_key` of each word that the viewer vouches for."""
    if audience.oldest < ADULT_AGE == version.judged_age:
        return Selection([], [])
    words = words_of(version)
    if audience.needs_checks:
        vouched = access.own_words(viewer, version.word_list, words)
        vouched |= {fold(word.wording) for word in words if ticked and vouching_key(word) in ticked}
        audience = replace(audience, vouched=vouched)
    return select(words, audience)


def vouching_key(word: Word) -> str:
    """Short enough for an address to hold hundreds, and too long for an author to find a twin of."""
    return sha256(fold(word.wording).encode()).hexdigest()[:14]


def export(version: Version, target: str, words: Sequence[Word]) -> Export:
    details = {
        "title": version.title,
        "description": version.description,
        "language": version.language,
        "themes": [theme.slug for theme in version.themes.all()],
        "author": version.word_list.author,
        "license": version.license,
        "credits": version.word_list.credits,
    }
    return TARGETS[target].write(Source(words, details, _caption))


def file_stem(version: Version) -> str:
    return f"{slugify(version.title, allow_unicode=True)[:50]}-{version.word_list.code}".lstrip("-")


def write_archive(user: User, file: IO[bytes]) -> None:
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for version in access.own_versions(user):
            words, stem = words_of(version), file_stem(version)
            for target in ("json", "csv"):
                archive.writestr(f"{stem}.{target}", export(version, target, words).text)
            if version.cover_id:
                archive.writestr(f"{stem}.jpg", Cover.objects.get(pk=version.cover_id).large)


def _caption(word: Word) -> str:
    return f"{TIER_NAMES[word.tier]} · {age_name(word.age)}"
