"""Grades English and Korean: by the hub's own labels, else the fitted table, else the text's parts."""

import json
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from itertools import accumulate
from operator import mul

from wordhub.words.entries import Entry
from wordhub.words.grading.inflections import FILLERS, korean_verbs, splits, stems
from wordhub.words.grading.table import DATA, UNKNOWN, Estimate, Table
from wordhub.words.grading.tokens import HANGUL, emoji_named, words_of
from wordhub.words.grading.variants import spellings, telling_words, variants
from wordhub.words.grading.vocabulary import vocabulary
from wordhub.words.languages import LANGUAGES
from wordhub.words.lexicon import lexicon
from wordhub.words.lexicon.files import known_entries
from wordhub.words.terms import TEEN_AGE

_RARE_WORD_AGE = 11
# Published decks call no word easy that is learned late. No Korean deck was at hand.
_OLDEST_IN_ENGLISH_TIER = (4, 7, 10)
_MOST_NAME_WORDS = 6


@dataclass(frozen=True)
class Model:
    """One language's files, each read when it is first needed."""

    language: str
    use_starter_labels: bool = True  # off only to fit or measure against those labels
    phrase_keys: set[str] = field(default_factory=set)  # of the labelled entries that have several words

    @cached_property
    def starter(self) -> dict[str, Estimate]:
        """The lexicon's entries and their aliases. Of a word's senses, the youngest counts."""
        words = (entry for entry in self._entries if not self._is_late_title(entry))
        by_age = sorted(words, key=lambda entry: -(entry.age or 0))
        aliases = (
            Entry(alias, e.tier, e.age)
            for e in by_age
            for alias in e.aliases or ()
            if not self.table.get(alias.lower())
        )
        return self._by_key([*aliases, *by_age])

    @cached_property
    def lexicon(self) -> dict[str, Estimate]:
        """Names and phrases, whose age does not follow from their words. They count only as a whole."""
        # Only its company makes a title of a plain word, such as Scream, or of its plural, such as Friends.
        titles = (e for e in self._entries if self._is_late_title(e) and not self._is_word(e.text.lower()))
        return self._by_key([*known_entries(self.language), *titles] if self.use_starter_labels else [])

    @property
    def _entries(self) -> list[Entry]:
        return lexicon(self.language).entries if self.use_starter_labels else []

    def _is_word(self, text: str) -> bool:
        return bool(vocabulary().get(text)) or (text.endswith("s") and text[:-1] in self.starter)

    def _is_late_title(self, entry: Entry) -> bool:
        return (entry.age or 0) >= TEEN_AGE and lexicon(self.language).is_title(entry)

    @cached_property
    def table(self) -> Table:
        return Table(DATA / f"{self.language}.table.gz")

    @cached_property
    def phrase_weights(self) -> Mapping[str, Sequence[float]]:
        return dict(json.loads((DATA / f"{self.language}.phrases.json").read_bytes()))

    def entry(self, text: str) -> Estimate | None:
        joined = text.replace(" ", "")
        found = self.starter.get(joined) or self.table.get(text)
        return found or (self.table.get(joined) if joined != text else None)

    def _by_key(self, entries: Iterable[Entry]) -> dict[str, Estimate]:
        shared, as_written, others = cache(Estimate), {}, {}
        for entry in entries:
            written = "".join(words := words_of(entry.text))
            if len(words) > 1:
                self.phrase_keys.add(written)
            as_written[written] = label = shared(entry.tier, entry.age)
            for key in spellings(telling_words(entry.text)) if " " in entry.text else ():
                if key != written and not self.table.get(key):  # The Scream says nothing of a scream
                    others[key] = label
                    self.phrase_keys.add(key)
        return others | as_written


class FittedGrader:
    """The script, not the list's language, picks the model: lists mix the two languages freely."""

    def __init__(self, *, use_starter_labels: bool = True) -> None:
        fitted = (code for code, language in LANGUAGES.items() if language.is_fitted)
        self.models = {code: Model(code, use_starter_labels) for code in fitted}
        # Grading an entry and recognising it both ask.
        self.label = lru_cache(maxsize=16)(self._label)

    def _label(self, text: str, language: str) -> Estimate | None:
        """The label of the whole text. The list's language comes first, whatever the script (MBTI, 119)."""
        own, by_script = self.models.get(language) or self.models["en"], self._model(text)
        sources = (own.starter, by_script.starter, own.lexicon, by_script.lexicon)
        words = telling_words(text)
        key = "".join(words)
        for spelling in [key] if key == text else ["".join(words_of(text)), key]:
            for source in sources:
                if spelling in source:
                    return source[spelling]
        if len(words) == 1 and by_script.table.get(key):
            return None  # a word in its own right, as "news" is no plural of "new"
        return next((source[key] for key in variants(words) for source in sources if key in source), None)

    def is_labelled_phrase(self, key: str) -> bool:
        """Ask after `label`, which reads the files."""
        return any(key in model.phrase_keys for model in self.models.values())

    def is_starter_word(self, key: str) -> bool:
        return any(key in model.starter for model in self.models.values())

    def estimate(self, text: str) -> Estimate:
        found = self._by_parts(text)
        if not (text.isascii() and text.isalpha()):
            found = max([found, *self._late_names_in(text)], key=lambda each: each.age)
        easiest = 1 + bisect_left(_OLDEST_IN_ENGLISH_TIER, found.age)
        return found if found.tier >= easiest or HANGUL.search(text) else Estimate(easiest, found.age)

    def _late_names_in(self, text: str) -> Iterator[Estimate]:
        """Squid Game 2 is no more for children than Squid Game. A short name may be there by chance."""
        words = telling_words(text)
        for start in range(len(words)):
            for more, key in enumerate(accumulate(words[start : start + _MOST_NAME_WORDS])):
                is_telling = more or (len(key) > 3 and HANGUL.match(key))
                if is_telling and (name := self._model(key).lexicon.get(key)) and name.age >= TEEN_AGE:
                    yield name

    def _by_parts(self, text: str) -> Estimate:
        parts = self.parts(text)
        if len(parts) == 1:
            return parts[0]
        terms, weights = phrase_terms(parts), self._model(text).phrase_weights
        tier, age = (sum(map(mul, weights[name], terms)) for name in ("tier", "age"))
        # The phrase itself is unknown, so a child must at least know each of its words.
        return Estimate.nearest(tier, max(age, *(part.age for part in parts)))

    def parts(self, text: str) -> list[Estimate]:
        """The estimate of the whole text, if it is known; else one for each of its pieces."""
        words = words_of(text) or words_of(emoji_named(text))
        if len(words) > 1 and (whole := self._look_up(" ".join(words))):
            return [whole]
        words = [word for word in words if word not in FILLERS] or words
        if len(words) > 1:
            words = [self._likeliest_reading(word) for word in words]
        parts = []
        while words:
            pair = "".join(words[-2:])
            if len(words) > 1 and (named := self._model(pair).starter.get(pair)):
                parts.append(named)
                del words[-2:]
            else:
                parts += self._word_parts(words.pop())
        return parts or [UNKNOWN]

    def _likeliest_reading(self, word: str) -> str:
        """In a phrase, a common verb is likelier than the rare noun that one of its forms spells (타기)."""
        entry = self.models["ko"].entry
        if HANGUL.match(word) and (entry(word) or UNKNOWN).age >= _RARE_WORD_AGE:
            return min([word, *korean_verbs(word)], key=lambda form: (entry(form) or UNKNOWN).age)
        return word

    def _word_parts(self, word: str) -> list[Estimate]:
        if known := self._look_up(word):
            return [known]
        if word.isdecimal():
            return [Estimate.nearest(tier=len(word), age=3 + 2 * len(word))]
        readings = filter(None, map(self._compound, splits(word)))
        return min(readings, key=lambda parts: sum(part.age for part in parts), default=[UNKNOWN])

    def _compound(self, pieces: Sequence[str]) -> list[Estimate] | None:
        parts = []
        for piece in pieces:
            if not (known := self._model(piece).entry(piece)):
                return None
            parts.append(known)
        return parts

    def _look_up(self, text: str) -> Estimate | None:
        """The text as an entry, or as an inflection of one."""
        model = self._model(text)
        label = None if " " in text or text in model.starter else model.lexicon.get(text)
        if label and label.age < TEEN_AGE:
            return label
        return model.entry(text) or next(filter(None, map(model.entry, stems(text))), None)

    def _model(self, text: str) -> Model:
        return self.models["ko" if HANGUL.search(text) else "en"]


def phrase_terms(parts: Sequence[Estimate]) -> list[float]:
    tiers, ages = [part.tier for part in parts], [part.age for part in parts]
    return [1, max(tiers), sum(tiers) / len(parts), max(ages), sum(ages) / len(parts), min(len(parts), 4)]


GRADER = FittedGrader()
ENGLISH, KOREAN = GRADER.models["en"], GRADER.models["ko"]
