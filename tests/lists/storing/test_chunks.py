import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from hypothesis import given
from hypothesis import strategies as st

from wordhub.lists.models import Chunk, WordList
from wordhub.lists.storing import chunks
from wordhub.lists.storing.quota import bytes_used
from wordhub.runtime.migrating import migrate
from wordhub.words.word import Word

pytestmark = pytest.mark.django_db
WORDS = [
    {"text": f"word {n}", "tier": 1, "age": 5, "hint": f"The thing with number {n}"} for n in range(2000)
]


def chunk_bytes():
    return sum(len(chunk.rows) + len(chunk.search_text) for chunk in Chunk.objects.all())


@pytest.mark.parametrize(
    "edited",
    [
        [*WORDS[:900], {"text": "word 900", "hint": "Another"}, *WORDS[901:]],
        [{"text": "first"}, *WORDS],
        [*WORDS[:50], *WORDS[51:]],
        [*WORDS, {"text": "last"}],
    ],
    ids=["changed", "put first", "deleted", "added"],
)
def test_an_edit_of_one_word_stores_one_chunk(owner, edited):
    code = owner.create(words=WORDS)
    count, used = Chunk.objects.count(), bytes_used(owner.user.pk)
    owner.edit(code, words=edited)
    assert Chunk.objects.count() == count + 1 > 30
    assert bytes_used(owner.user.pk) - used < 15_000
    assert owner.texts(code) == [word["text"] for word in edited]


@pytest.mark.django_db(transaction=True)
def test_a_copy_shares_its_source_and_outlives_it(owner, outsider):
    code = owner.create(words=WORDS, visibility="unlisted")
    size = chunk_bytes()
    copy = outsider.api("POST", f"lists/{code}/forks/", {}).json()["code"]
    assert chunk_bytes() == size
    assert bytes_used(outsider.user.pk) > size
    owner.api("DELETE", f"lists/{code}/")
    assert outsider.texts(copy) == [word["text"] for word in WORDS]
    outsider.api("DELETE", f"lists/{copy}/")
    assert not Chunk.objects.exists()


@given(st.lists(st.lists(st.integers(0, 300), unique=True, min_size=1, max_size=200), min_size=2, max_size=4))
def test_every_version_reads_back_as_it_was_stored(versions):
    word_list, stored = WordList.objects.create(), {}
    for numbers in versions:
        words = [
            Word(f"{n},\n]", 1, 3, False, False, None, 0, approved=len(numbers) % 2 == 0, hint="가" * n)
            for n in sorted(numbers)
        ]
        stored[chunks.store([(word_list, words)], like=stored)[0].pk] = words
    assert chunks.load(stored) == stored


@pytest.mark.django_db(transaction=True)
def test_rows_from_before_chunks_keep_their_words_and_marks(owner, moderator):
    code = owner.create(words=["사과", "Aunt Zuzu", "wine", *map(str, range(250))], visibility="public")
    moderator.decide(code)
    owner.edit(code, words=["사과", "Aunt Zuzu", "moon cheese", *map(str, range(250))])
    before = chunks.load(WordList.objects.get().versions.values("word_set"))
    MigrationExecutor(connection).migrate([("lists", "0007_cover_uploader")])
    migrate()
    assert chunks.load(before) == before
    assert Chunk.objects.count() == 4
