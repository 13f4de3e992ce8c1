"""Keeps words in small chunks, so that an edit stores what it changed and a copy shares what it copied."""

import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from operator import attrgetter

from django.db import transaction
from msgspec import Struct, json
from msgspec.structs import asdict, replace

from wordhub.lists.models import Chunk, WordList, WordSet
from wordhub.words.cleaning import searchable
from wordhub.words.word import Word

CHUNK_BYTES = 4000
IDS_A_QUERY = 10_000


class _Marks(Struct, array_like=True, gc=False):
    """Stored in this order, so a new one goes last."""

    recognised: bool = False
    approved: bool = False
    copied: bool = False
    unchecked_fields: tuple[str, ...] = ()
    writer: int = 0
    cowriters: tuple[tuple[str, int], ...] = ()


_UNMARKED = asdict(_Marks())
_marks_of = attrgetter(*_UNMARKED)
_read_marks = json.Decoder(list[_Marks]).decode
_read_rows = json.Decoder(list[Word]).decode


def store(lists: Sequence[tuple[WordList, Sequence[Word]]], like: Iterable[int] = ()) -> list[WordSet]:
    """A word set for each list, which shares every run of words that is a chunk of the word sets `like`.

    Adds to each list's `stored_bytes`.
    """
    known = _chunks_by_first_row(like)
    parts = cache(_parts) if len(lists) > 1 else _parts
    holding = Chunk.holders.through
    held = set(
        holding.objects.filter(wordlist__in=[each for each, _words in lists]).values_list("wordlist", "chunk")
    )
    holdings, sets = [], []
    for word_list, words in lists:
        chunks = list(_cut(list(map(parts, words)), known))
        Chunk.objects.bulk_create([chunk for chunk in chunks if not chunk.pk], batch_size=200)
        added = [chunk for chunk in chunks if (word_list.pk, chunk.pk) not in held]
        holdings += [holding(chunk_id=chunk.pk, wordlist_id=word_list.pk) for chunk in added]
        ids, marks = [chunk.pk for chunk in chunks], packed_marks(words)
        sets.append(WordSet(word_list=word_list, chunk_ids=ids, marks=marks))
        # A shared chunk counts for each list, since any one of them keeps it stored.
        sizes = (len((chunk.rows + chunk.search_text).encode()) for chunk in added)
        word_list.stored_bytes += sum(sizes) + len(json.encode(ids)) + len(marks)
    holding.objects.bulk_create(holdings)
    return WordSet.objects.bulk_create(sets)


def load(set_ids: Iterable[int]) -> dict[int, list[Word]]:
    """By word set. Leaves out any that has been deleted meanwhile."""
    sets = list(WordSet.objects.filter(pk__in=set_ids).values_list("pk", "chunk_ids", "marks"))
    wanted = list({pk for _set, ids, _marks in sets for pk in ids})
    rows: dict[int, str] = {}
    for start in range(0, len(wanted), IDS_A_QUERY):
        rows.update(
            Chunk.objects.filter(pk__in=wanted[start : start + IDS_A_QUERY]).values_list("pk", "rows")
        )
    return {pk: _marked(ids, rows, marks) for pk, ids, marks in sets if all(each in rows for each in ids)}


def ids_in(set_id: int) -> list[int]:
    return WordSet.objects.filter(pk=set_id).values_list("chunk_ids", flat=True).first() or []


def unmarked_words(ids: Iterable[int]) -> Iterator[Word]:
    """Of these chunks. Comparing two versions need read only those that they do not share."""
    wanted = sorted(ids)
    for start in range(0, len(wanted), IDS_A_QUERY):
        found = Chunk.objects.filter(pk__in=wanted[start : start + IDS_A_QUERY]).order_by("pk")
        for rows in found.values_list("rows", flat=True):
            yield from _read_rows(rows)


def unshared(old_set: int, new_set: int) -> tuple[list[Word], list[Word]]:
    """The words, without their marks, of the chunks that only one of two word sets has."""
    old, new = set(ids_in(old_set)), set(ids_in(new_set))
    return list(unmarked_words(old - new)), list(unmarked_words(new - old))


def packed_marks(words: Iterable[Word]) -> bytes:
    return zlib.compress(json.encode(list(map(_marks_of, words))))


def sets_holding(part: str, set_ids: Iterable[int]) -> list[int]:
    """Those with this searchable text in any field of a word."""
    sets = WordSet.objects.filter(pk__in=set_ids)
    matching = Chunk.objects.filter(holders__in=sets.values("word_list"), search_text__contains=part)
    found = set(matching.values_list("pk", flat=True))
    return [pk for pk, ids in sets.values_list("pk", "chunk_ids") if not found.isdisjoint(ids)]


@transaction.atomic
def delete_unheld() -> None:
    """Skips those that a copy is taking over. The second look sees one that has finished since the first."""
    unheld = Chunk.objects.exclude(pk__in=Chunk.holders.through.objects.values("chunk"))
    ids = list(unheld.select_for_update(skip_locked=True).values_list("pk", flat=True))
    for start in range(0, len(ids), IDS_A_QUERY):
        unheld.filter(pk__in=ids[start : start + IDS_A_QUERY]).only("pk").delete()


def _chunks_by_first_row(set_ids: Iterable[int]) -> dict[bytes, list[Chunk]]:
    by_first_row = defaultdict(list)
    for ids in WordSet.objects.filter(pk__in=set_ids).values_list("chunk_ids", flat=True):
        # Locked, because the list that holds them may be deleted at any time.
        for chunk in Chunk.objects.filter(pk__in=ids).order_by("pk").select_for_update():
            by_first_row[chunk.rows[1:-1].partition(",\n")[0].encode()].append(chunk)
    return by_first_row


def _parts(word: Word) -> tuple[bytes, str]:
    """What a chunk's `rows` and `search_text` hold of it."""
    return json.encode(replace(word, **_UNMARKED).as_row()), searchable("\n".join(word.strings))


def _cut(parts: Sequence[tuple[bytes, str]], known: Mapping[bytes, list[Chunk]]) -> Iterator[Chunk]:
    rows = [row for row, _text in parts]

    def known_at(index: int) -> Chunk | None:
        starting = known.get(rows[index], ())
        return next((c for c in starting if c.rows == _joined(rows[index : index + _length(c)])), None)

    start = 0
    while start < len(rows):
        if chunk := known_at(start):
            end = start + _length(chunk)
        else:
            end, size = start + 1, len(rows[start])
            while end < len(rows) and size < CHUNK_BYTES and not (known and known_at(end)):
                size, end = size + len(rows[end]), end + 1
            chunk = Chunk(
                rows=_joined(rows[start:end]), search_text="\n".join(text for _row, text in parts[start:end])
            )
        yield chunk
        start = end


def _joined(rows: Sequence[bytes]) -> str:
    """A row a line: JSON has no other line break."""
    return (b"[%b]" % b",\n".join(rows)).decode()


def _length(chunk: Chunk) -> int:
    return chunk.rows.count("\n") + 1


def _marked(ids: Sequence[int], rows: Mapping[int, str], marks: bytes | memoryview) -> list[Word]:
    words = (word for pk in ids for word in _read_rows(rows[pk]))
    return [
        replace(
            word,
            recognised=mark.recognised,
            approved=mark.approved,
            copied=mark.copied,
            unchecked_fields=mark.unchecked_fields,
            writer=mark.writer,
            cowriters=mark.cowriters,
        )
        for word, mark in zip(words, _read_marks(zlib.decompress(marks)), strict=True)
    ]
