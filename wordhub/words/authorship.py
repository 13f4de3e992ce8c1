"""Who wrote each part of an entry, since a host vouches only for their own."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from wordhub.words.cleaning import fold
from wordhub.words.entries import EXTRAS, extras_of, strings_in
from wordhub.words.word import Word

NOBODY = 0
# By field and string: who wrote it, and whether it is unchecked.
StringWriters = dict[tuple[str, str], tuple[int, bool]]


def attributed(
    words: Sequence[Word], writer: int, before: Iterable[Word] = (), borrowed: Iterable[Word] = ()
) -> tuple[Word, ...]:
    """What `borrowed` or else `before` already said keeps its writer. The rest is by `writer`."""
    earlier = _by_text(before) | _by_text(borrowed)
    keys = [fold(word.text) for word in words]
    # A renamed word takes its fields with it, but another's were not written for the new name.
    gone = _only_of(writer, _string_writers(word for key in earlier.keys() - keys for word in earlier[key]))
    return tuple(
        _revised(word, writer, earlier[key]) if key in earlier else _signed(word, writer, writer, gone)
        for key, word in zip(keys, words, strict=True)
    )


def writers_of(word: Word) -> set[int]:
    return {word.writer, *(writer for _name, writer in word.cowriters)}


def vouched_by(writer: int, word: Word) -> str | None:
    """Its wording if they wrote all of it that is unchecked, or else its text if they wrote that."""
    if word.copied or not word.needs_vouching or (word.unchecked and word.writer != writer):
        return None
    if all(_writer_of(word, name) == writer for name in word.unchecked_fields):
        return word.wording
    return word.text if word.unchecked else None


def _by_text(words: Iterable[Word]) -> dict[str, list[Word]]:
    by_text: dict[str, list[Word]] = {}
    for word in words:
        by_text.setdefault(fold(word.text), []).append(word)
    return by_text


def _writer_of(word: Word, name: str) -> int:
    return dict(word.cowriters).get(name, word.writer)


def _string_writers(words: Iterable[Word]) -> StringWriters:
    return {
        (name, string): (_writer_of(word, name), name in word.unchecked_fields)
        for word in words
        for name, value in zip(EXTRAS, extras_of(word), strict=True)
        for string in strings_in(value)
    }


def _only_of(writer: int, known: StringWriters) -> StringWriters:
    return {key: (by if by == writer else NOBODY, unchecked) for key, (by, unchecked) in known.items()}


def _revised(word: Word, writer: int, earlier: Sequence[Word]) -> Word:
    if word == earlier[0]:
        return word
    text_writer, known = earlier[0].writer, _string_writers(reversed(earlier))
    # Nobody stands by their words for younger children than they wrote them for.
    if word.known_at < min(each.known_at for each in earlier):
        text_writer = writer if text_writer == writer else NOBODY
        known = _only_of(writer, known)
    return _signed(word, writer, text_writer, known)


def _signed(word: Word, writer: int, text_writer: int, known: StringWriters) -> Word:
    cowriters = []
    for name, value in zip(EXTRAS, extras_of(word), strict=True) if word.has_extras else ():
        if found := [known.get((name, string), (writer, True)) for string in strings_in(value)]:
            writers = {by for by, unchecked in found if unchecked} or {by for by, _unchecked in found}
            field_writer = writers.pop() if len(writers) == 1 else NOBODY
            if field_writer != text_writer:
                cowriters.append((name, field_writer))
    return replace(word, writer=text_writer, cowriters=tuple(cowriters))
