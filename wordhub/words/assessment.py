"""Gives each entry its tier, age and flag, and says what of it is checked."""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property, partial
from threading import Lock, Timer

from msgspec.structs import replace

from wordhub.words.cleaning import fold
from wordhub.words.entries import EXTRAS, Entry, extra_strings, extras_of
from wordhub.words.grading import estimate
from wordhub.words.grading.in_company import estimate_in_company
from wordhub.words.languages import STARTER_LANGUAGES, language_of
from wordhub.words.lexicon import fields_not_its_own, lexicon
from wordhub.words.lexicon.company import Company
from wordhub.words.screening import is_recognised, screen_field, screen_word
from wordhub.words.terms import OLDEST_ESTIMATE
from wordhub.words.word import Word

_LOADING = Lock()
_IDLE_SECONDS = 5


def load_language(language: str) -> None:
    """Threads take turns, since each would otherwise build the same large tables at once."""
    phrase = language_of(language).rare_phrase
    with _LOADING:
        screen_word(phrase, language)
        estimate(phrase, language)
        is_recognised(phrase, language)


def load_in_background() -> None:
    """Soon after a start, and not during it, so that neither the first request nor the first list waits."""
    for language in STARTER_LANGUAGES:
        timer = Timer(_IDLE_SECONDS, load_language, [language])
        timer.daemon = True
        timer.start()


def assess(entries: Sequence[Entry], language: str, earlier: Iterable[Word] = ()) -> list[Word]:
    """Words among `earlier` keep their estimates and flags, so an edit changes only what it names."""
    assessor = Assessor(language, [entry.text for entry in entries])
    known = {fold(word.text): word for word in earlier}
    return [assessor.assess(entry, known.get(fold(entry.text)) if known else None) for entry in entries]


class Assessor:
    """For one list, whose words tell each other's senses, and whose categories repeat."""

    def __init__(self, language: str, texts: Sequence[str] = ()) -> None:
        load_language(language)
        self.language, self._texts = language, texts
        self._screen_field = cache(partial(screen_field, language=language))

    def assess(self, entry: Entry, earlier: Word | None) -> Word:
        if earlier and earlier.entry == entry:
            return earlier
        tier, age = entry.tier or entry.estimated_tier, entry.age
        if entry.estimated_age and not age:
            age = min(entry.estimated_age, OLDEST_ESTIMATE)
        if earlier:
            tier = tier or (None if earlier.tier_given else earlier.tier)
            age = age or (None if earlier.age_given else earlier.known_at)
        if tier is None or age is None:
            guess = estimate_in_company(entry.text, self.language, self._company)
            tier, age = tier or guess.tier, age or guess.age
        recognised = is_recognised(entry.text, self.language, age)
        word = Word(entry.text, tier, age, entry.tier is not None, entry.age is not None, None, 0, recognised)
        if any(values := extras_of(entry)):
            word = replace(word, **{name: each for name, each in zip(EXTRAS, values, strict=True) if each})
            word = replace(word, unchecked_fields=fields_not_its_own(word, self.language))
        if not earlier:
            return self.screened(word)
        if extras_of(word) == extras_of(earlier):
            return replace(word, flag=earlier.flag, floor=earlier.floor).succeeding(earlier)
        return self.screened(word).succeeding(earlier)

    @cached_property
    def _company(self) -> Company:
        return Company(lexicon(language_of(self.language).code), self._texts)

    def screened(self, word: Word, *, text_is_cleared: bool = False) -> Word:
        found = None if text_is_cleared else screen_word(word.text, self.language)
        flag, floor = (found.flag, found.floor) if found else (None, 0)
        for string in extra_strings(word) if word.has_extras else ():
            if (found := self._screen_field(string)) and found.floor > floor:
                flag, floor = found.flag, found.floor
        return word if (flag, floor) == (word.flag, word.floor) else replace(word, flag=flag, floor=floor)

    def screened_again(self, word: Word) -> Word:
        """By today's terms and known words. A fitted language's estimates stay as their curator saw them."""
        if not language_of(self.language).is_fitted:
            guess = estimate(word.text, self.language)
            tier, age = (
                word.tier if word.tier_given else guess.tier,
                word.known_at if word.age_given else guess.age,
            )
            word = replace(word, tier=tier, known_at=age)
        return replace(self.screened(word), recognised=is_recognised(word.text, self.language, word.known_at))


def unapproved(word: Word, language: str) -> Word:
    """Checked only as far as the hub itself knows it."""
    return replace(word, approved=False, unchecked_fields=fields_not_its_own(word, language))
