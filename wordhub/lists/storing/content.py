"""What a version says, and the ways in which it can be revised. No database here."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self, TypedDict
from uuid import UUID

from msgspec import structs

from wordhub.words.assessment import Assessor, assess, load_language, unapproved
from wordhub.words.cleaning import fold
from wordhub.words.entries import Entry, without_struck
from wordhub.words.messages import RefusalError, gettext_noop
from wordhub.words.screening import screen_edited_text
from wordhub.words.sifting import Dropped, sift
from wordhub.words.summary import nine_in_ten_age
from wordhub.words.word import Word

DEFAULT_LICENSE = "CC-BY-4.0"


class Details(TypedDict, total=False):
    title: str
    description: str
    language: str
    themes: tuple[str, ...]
    license: str
    author_age: int | None


class WordChange(TypedDict, total=False):
    text: str
    tier: int | None
    age: int | None
    hint: str
    category: str
    emoji: str
    forbidden: Sequence[str]
    related: Sequence[str]
    aliases: Sequence[str]


# By a word's text: what changes about it, or None to delete it. A grade of None goes back to the estimate.
Edits = Mapping[str, WordChange | None]


class UnfitWordError(RefusalError):
    def __init__(self, dropped: Dropped) -> None:
        super().__init__("“%(word)s”: %(reason)s", word=dropped.text, reason=dropped.reason)
        self.reason = dropped.reason

    def translated(self, translate: Callable[[str], str]) -> str:
        return self.template % (self.values | {"reason": translate(self.reason)})


@dataclass(frozen=True)
class Content:
    title: str = ""
    description: str = ""
    language: str = ""
    themes: tuple[str, ...] = ()
    license: str = DEFAULT_LICENSE
    author_age: int | None = None
    # Set by a moderator. Their age stays as a floor, but lowers the list only for the words that they saw.
    lowered_age: int | None = None
    raised_age: int | None = None
    text_floor: int = 0
    cover_id: UUID | None = None
    words: tuple[Word, ...] = ()
    # What a moderator cleared belongs to the list, and holds in each of its versions.
    cleared_words: frozenset[str] = field(default=frozenset(), compare=False)  # folded texts and wordings
    cleared_texts: tuple[str, ...] = field(default=(), compare=False)

    @property
    def floor(self) -> int:
        return max(self.text_floor, *(word.floor for word in self.words))

    @property
    def min_age(self) -> int:
        known_at = self.lowered_age or nine_in_ten_age(self.words)
        return max(known_at, self.author_age or 0, self.raised_age or 0, self.floor)

    @property
    def strings(self) -> set[str]:
        return {string for word in self.words for string in word.strings}

    def with_details(self, details: Details) -> Self:
        revised = replace(self, **details)
        if revised._wording != self._wording:
            revised = revised._with_text_screened()
        if revised.language != self.language:
            words = assess([word.entry for word in self.words], revised.language)
            revised = revised._with_words(list(map(Word.succeeding, words, self.words)))
        return revised

    def with_entries(
        self, entries: Sequence[Entry], *, append: bool = False, graded: Sequence[Word] = ()
    ) -> Self:
        """Replace or add to the words. Each keeps the fields that it does not mention."""
        before = {fold(word.text): word.entry for word in self.words}
        merged = dict(before) if append else {}
        for entry in entries:
            key = fold(entry.text)
            if old := before.get(key):
                entry = (
                    structs.replace(entry.filled_from(old), text=old.text) if append else entry.revising(old)
                )
            merged[key] = entry
        return self._with_exactly(merged.values(), graded)

    def screened_again(self) -> Self:
        """By today's terms, which change between releases."""
        revised = self._with_text_screened()
        words = revised._with_words(list(map(Assessor(self.language).screened_again, self.words))).words
        return replace(revised, words=words)

    def approved(self) -> Self:
        return replace(self, words=tuple(map(Word.approved_whole, self.words)))

    def with_edits(self, edits: Edits) -> Self:
        """A changed word that is no longer in the list is added again, so that no edit is lost."""
        entries = {word.text: word.entry for word in self.words}
        for text, change in edits.items():
            if change is None:
                entries.pop(text, None)
            else:
                entries[text] = structs.replace(entries.get(text, Entry(text)), **change)
        if not entries:
            raise RefusalError(gettext_noop("A list needs at least one word. Delete the list instead."))
        return self._with_exactly(entries.values())

    def restoring(self, earlier: Self) -> Self:
        """An earlier version's content, except for what a moderator has since said of it."""
        approved = {word.text: word for word in self.words if word.approved}
        # The source of a copied word may have lost its approval since.
        words = (unapproved(word, earlier.language) if word.copied else word for word in earlier.words)
        words = (word.succeeding(approved[word.text]) if word.text in approved else word for word in words)
        cleared = replace(earlier, cleared_words=self.cleared_words, cleared_texts=self.cleared_texts)
        return replace(cleared, words=tuple(words), raised_age=self.raised_age).screened_again()

    def reviewed(
        self, *, struck: Collection[str], cleared: Collection[str], clear_text: bool, min_age: int | None
    ) -> Self:
        """`struck` and `cleared` hold folded words."""
        kept = without_struck(self.words, struck) if struck else self.words
        words = tuple(
            word.cleared().approved_whole() if fold(word.text) in cleared else word for word in kept
        )
        if not words:
            raise RefusalError(gettext_noop("That would strike every word. Take the list down instead."))
        revised = replace(self, words=words, text_floor=0 if clear_text else self.text_floor)
        if min_age is None:
            return revised
        lowered = min_age if min_age < nine_in_ten_age(words) else None
        return replace(revised, lowered_age=lowered, raised_age=min_age, author_age=None)

    def needs_a_look_after(self, approved: Self) -> bool:
        """Whether this adds a flag or a cover."""
        seen = {(word.wording, word.flag) for word in approved.words}
        newly_flagged = (word for word in self.words if word.flag and (word.wording, word.flag) not in seen)
        return (
            any(newly_flagged)
            or (
                self.text_floor > 0
                and (self._wording, self.text_floor) != (approved._wording, approved.text_floor)
            )
            or self.cover_id not in (None, approved.cover_id)
        )

    def _with_exactly(self, entries: Iterable[Entry], graded: Sequence[Word] = ()) -> Self:
        """`graded` holds words that were assessed ahead of time."""
        sifted = sift(entries)
        if sifted.dropped:
            raise UnfitWordError(sifted.dropped[0])
        return self._with_words(assess(sifted.entries, self.language, [*graded, *self.words]))

    def _with_words(self, words: Sequence[Word]) -> Self:
        if self.cleared_words:
            words = [self._as_cleared(word) if word.flag else word for word in words]
        if tuple(words) == self.words:
            return self
        return replace(self, words=tuple(words), lowered_age=None)

    def _as_cleared(self, word: Word) -> Word:
        """A cleared text stays so, but fields that have changed since are screened."""
        if fold(word.wording) in self.cleared_words:
            return word.cleared()
        if fold(word.text) in self.cleared_words:
            return Assessor(self.language).screened(word, text_is_cleared=True)
        return word

    def _with_text_screened(self) -> Self:
        load_language(self.language)
        texts = (self.title, self.description)
        findings = (screen_edited_text(text, self.language, self.cleared_texts) for text in texts)
        return replace(self, text_floor=max((found.floor for found in findings if found), default=0))

    @property
    def _wording(self) -> tuple[str, str, str]:
        return self.title, self.description, self.language
