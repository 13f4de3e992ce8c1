"""Grows a hub's catalogue to COUNT lists beside the packs, in bulk: `python -m benchmarks.fill COUNT`."""

import gc
import os
import random
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from itertools import accumulate

import django
from wordfreq import top_n_list

os.environ["DJANGO_SETTINGS_MODULE"] = "wordhub.settings"
django.setup()

from django.db import connection, transaction  # noqa: E402
from django.utils import timezone  # noqa: E402

from wordhub.lists import models  # noqa: E402
from wordhub.lists.publishing.search_index import terms  # noqa: E402
from wordhub.lists.storing import chunks  # noqa: E402
from wordhub.words.screening.edition import edition  # noqa: E402
from wordhub.words.word import Word  # noqa: E402

WORDS_A_LIST = 100
BATCH = 500
TERMS = models.SearchTerm._meta.db_table
VOCABULARY = {language: top_n_list(language, 100_000)[100:] for language in ("en", "ko")}
# Common words are in more lists, as in real ones.
WEIGHTS = {
    language: list(accumulate(1 / (rank + 1000) for rank in range(len(words))))
    for language, words in VOCABULARY.items()
}


def pick(chance: random.Random, language: str, count: int) -> list[str]:
    return list(
        dict.fromkeys(chance.choices(VOCABULARY[language], cum_weights=WEIGHTS[language], k=count + 10))
    )[:count]


@transaction.atomic
def add_lists(chance: random.Random, count: int) -> None:
    standing = {
        "visibility": "public",
        "newest_number": 1,
        "approved_number": 1,
        "published_at": timezone.now(),
        "screened_with": edition(),
    }
    lists = models.WordList.objects.bulk_create(models.WordList(**standing) for _ in range(count))
    languages = chance.choices(["en", "ko"], k=count)
    texts = [pick(chance, language, WORDS_A_LIST) for language in languages]
    graded = ([Word(text, 2, 7, False, False, None, 0, recognised=True) for text in words] for words in texts)
    sets = chunks.store(list(zip(lists, graded, strict=True)))
    versions = models.Version.objects.bulk_create(
        _version(chance, word_set, language) for word_set, language in zip(sets, languages, strict=True)
    )
    themes = list(models.Theme.objects.all())
    themed = models.Version.themes.through
    themed.objects.bulk_create(themed(version=version, theme=chance.choice(themes)) for version in versions)
    models.Listing.objects.bulk_create(_listing(chance, version) for version in versions)
    _insert_terms(
        (term, each.pk)
        for each, words in zip(lists, texts, strict=True)
        for term in set().union(*map(_terms_of, words))
    )
    counter = models.FeedCounter.objects.get()
    models.FeedEntry.objects.bulk_create(
        models.FeedEntry(code=each.code, position=position, once_public=True)
        for position, each in enumerate(lists, counter.position + 1)
    )
    models.FeedCounter.objects.update(position=counter.position + count)


@cache
def _terms_of(text: str) -> list[bytes]:
    return [term.encode() for term in terms(text)]


def _insert_terms(rows: Iterable[tuple[bytes, int]]) -> None:
    """Past the ORM, which would take minutes over these millions."""
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.executemany(
                f"INSERT INTO {TERMS} (term, listing_id, entries) VALUES (%s, %s, '')", list(rows)
            )
            return
        cursor.execute("SET LOCAL session_replication_role = replica")  # which checks no foreign key
        with cursor.copy(f"COPY {TERMS} (term, listing_id, entries) FROM STDIN") as copy:
            copy.write("".join([f"\\\\x{term.hex()}\t{pk}\t\n" for term, pk in rows]))


@contextmanager
def _terms_indexed_afterwards() -> Iterator[None]:
    query = {
        "sqlite": "SELECT name, sql FROM sqlite_master WHERE type = 'index' AND tbl_name = %s",
        "postgresql": "SELECT indexname, indexdef FROM pg_indexes WHERE tablename = %s",
    }
    with connection.cursor() as cursor:
        cursor.execute(query[connection.vendor], [TERMS])
        indexes = {name: sql for name, sql in cursor.fetchall() if "UNIQUE" not in sql}
        for name in indexes:
            cursor.execute(f"DROP INDEX {name}")
        yield
        for sql in indexes.values():
            cursor.execute(sql)


def _version(chance: random.Random, word_set: models.WordSet, language: str) -> models.Version:
    title = " ".join(pick(chance, language, 3))
    return models.Version(
        word_list=word_set.word_list,
        word_set=word_set,
        number=1,
        title=title,
        search_title=title,
        language=language,
        tier=chance.randint(1, 4),
        min_age=chance.randint(4, 16),
        text_floor=0,
        flag_count=0,
        word_count=WORDS_A_LIST,
        tier_counts=[0, WORDS_A_LIST, 0, 0],
        age_counts=[WORDS_A_LIST * (age == 7) for age in range(3, 19)],
    )


def _listing(chance: random.Random, version: models.Version) -> models.Listing:
    return models.Listing(
        word_list=version.word_list,
        version=version,
        **{
            name: getattr(version, name)
            for name in ("language", "tier", "min_age", "word_count", "search_title")
        },
        offered_from=version.min_age,
        score=chance.uniform(2, 4.5),
        downloads=chance.randrange(10_000),
        published_at=timezone.now(),
    )


if __name__ == "__main__":
    gc.disable()
    # The same words come again and again, and `store` would remember them only for one batch.
    chunks._parts = cache(chunks._parts)
    with _terms_indexed_afterwards():
        while (missing := int(sys.argv[1]) - models.Listing.objects.filter(starter_key=None).count()) > 0:
            add_lists(random.Random(missing), min(missing, BATCH))
    with connection.cursor() as cursor:
        # PostgreSQL would do this by itself within a minute. SQLite never does, so it is left as a hub's is.
        if connection.vendor == "postgresql":
            cursor.execute("VACUUM ANALYZE")
