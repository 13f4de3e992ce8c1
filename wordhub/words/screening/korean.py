"""Finds Korean terms, which are joined to particles and to other words without a space."""

import fnmatch
import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import accumulate, combinations, pairwise

from wordhub.words.screening import hangul, korean_curses, term_lists
from wordhub.words.screening.disguises import without_repeats
from wordhub.words.screening.korean_words import korean_words
from wordhub.words.screening.term_lists import Finding, Reach, Term
from wordhub.words.screening.unmasking import REMEMBERED_WORDS
from wordhub.words.screening.word_pairs import paired
from wordhub.words.terms import ADULT_AGE, Flag

_TOKEN = re.compile("[가-힣ㄱ-ㅣa-z0-9]+")
_KOREAN_RUN = re.compile("[가-힣ㄱ-ㅣ]+")
_NOT_KOREAN = re.compile("[^가-힣ㄱ-ㅣ]+")
_LAUGHTER = re.compile("[ㅋㅎㅠㅜㅡㅇ]+")
_JAMO = re.compile("[ㄱ-ㅣ]")
_STARRED = re.compile("[가-힣][*○][가-힣]{0,2}|[가-힣]{2}[*○][가-힣]?")
# Also forms of "see" and "sleep", unless they open a text, or end it after an owner or an adjective.
_ORGAN = re.compile("^(?:보지|자지)|(?:내|네|니|의|님|큰|작은|예쁜|엄마|아빠|누나|여자|남자) (?:보지|자지)$")
_ADDRESS = re.compile("(?<=..)(?:들|[아야]|ㅋ+)+$")
_DRINK = re.compile("술(?:[을이은에과도만]|로)?")
_LITERAL_WHEN_SPACED = ("개", "돌")  # 개 소리 is a dog's
_MOST_TOKENS = 6
_TELLING_SOUND = 7
_LONGEST_RESPELLED = 6
_UNMISTAKABLE_LENGTH = 3


class KoreanTerms:
    def __init__(self) -> None:
        self._words = korean_words()
        terms = {_key(term.text): term for term in (*_library_terms(), *term_lists.own_terms("ko"))}
        self._as_whole = {key: term.finding for key, term in terms.items() if term.finding}
        self._as_part = {
            key: found for key, found in self._as_whole.items() if terms[key].reach is not Reach.WHOLE_ENTRY
        }
        innocent = terms.keys() - self._as_whole.keys()
        self._innocent_entries = {key for key in innocent if terms[key].reach is Reach.WHOLE_ENTRY}
        self._innocent = _any_of(innocent - self._innocent_entries)
        self._any_part = _any_of(self._as_part)
        self._any_term = _any_of(key for key in self._as_whole if len(key) > 1)
        self._anywhere = _any_of(key for key in self._as_part if _counts_anywhere(key, terms[key]))
        self._curses = [
            key for key, found in self._as_part.items() if found == term_lists.OFFENSIVE and len(key) > 1
        ]
        strongest = {
            key: found
            for key, found in self._as_whole.items()
            if found.floor == ADULT_AGE and len(key) > 1 and hangul.SYLLABLES.fullmatch(key)
        }
        self._by_sound = {hangul.sound(key): found for key, found in strongest.items()}
        self._by_slurred_sound = {hangul.slurred(key): found for key, found in strongest.items()}
        self._of_token = lru_cache(REMEMBERED_WORDS)(self._token_findings)
        self._of_chunk = lru_cache(REMEMBERED_WORDS)(self._chunk_findings)

    def find(self, text: str) -> Iterator[Finding]:
        text = hangul.as_typed(text)
        if text.replace(" ", "") in self._innocent_entries:
            return
        tokens = _TOKEN.findall(text)
        if len(tokens) == 1 or all(len(token) == 1 for token in tokens):
            readings = ["".join(tokens), _undisguised(text) if hangul.HANGUL.match(text) else ""]
            if not self._words.is_listed(readings[0]):
                readings.append(_ADDRESS.sub("", readings[0]))
            yield from filter(None, map(self._as_whole.get, readings))
        tokens = self.shielded(tokens)
        if _ORGAN.search(" ".join(tokens)):
            yield term_lists.OFFENSIVE
        for token in tokens:
            yield from self._of_token(token)
        yield from self._across(tokens)
        yield from paired(text, "ko", lambda clause: self.shielded(_TOKEN.findall(clause)))
        for chunk in text.split():
            yield from self._of_chunk(chunk)

    def _token_findings(self, token: str) -> list[Finding]:
        drink = [self._as_whole["술"]] if _DRINK.fullmatch(token) else []
        return [*self._in_token(token), *self._by_family(token), *drink]

    def _chunk_findings(self, chunk: str) -> list[Finding]:
        return [] if self._words.is_word(chunk) else list(self._disguised(self.shielded([chunk])[0]))

    def shielded(self, tokens: list[str]) -> list[str]:
        """Blanks out innocent phrases, however they are spaced."""
        joined, count = self._innocent.subn(lambda match: "_" * len(match[0]), "".join(tokens))
        if not count:
            return tokens
        return [joined[start:end] for start, end in pairwise(accumulate(map(len, tokens), initial=0))]

    def _in_token(self, token: str) -> Iterator[Finding]:
        if not self._any_part.search(token):
            return
        found: list[str] = []
        words: list[tuple[int, int]] = []
        for run in _KOREAN_RUN.finditer(token):
            parts = self._words.cut(run[0], self._as_part)
            found += [_LAUGHTER.sub("", run[0]), *parts]
            opening = None if parts else self._any_part.match(run[0])
            if opening and len(run[0]) == opening.end() + 1 > 2:
                found.append(opening[0])  # a term and a suffix that we do not know
            words += pairwise(accumulate(map(len, parts), initial=run.start()))
        for match in self._anywhere.finditer(token):
            # A term that begins inside one known word and ends in the next is there by chance: 도시|발전.
            # So is a subject that ends inside the next, as in 포도|주스, but a curse takes any suffix.
            is_subject = self._as_part[match[0]].flag is Flag.ADULT
            if not any(
                start < match.start() < end < match.end()
                or (is_subject and match.start() < start < match.end() < end)
                for start, end in words
            ):
                found.append(match[0])
        yield from filter(None, map(self._as_part.get, found))

    def _by_family(self, word: str) -> Iterable[Finding]:
        """A listed term keeps its own floor."""
        return () if word in self._as_whole else korean_curses.abuse(word)

    def _across(self, tokens: list[str]) -> Iterator[Finding]:
        """Terms that fill several tokens, but for a particle or an ending."""
        for start in range(len(tokens) - 1):
            if start and tokens[start - 1][-1].isdigit():
                continue  # a counting word follows a number: 3 개 년
            for before, joined in pairwise(accumulate(tokens[start : start + _MOST_TOKENS])):
                match = self._any_part.match(joined)
                if not match or match.end() <= len(before):
                    continue
                finding, rest = self._as_part[match[0]], joined[match.end() :]
                is_mild = finding.flag is Flag.OFFENSIVE and finding != term_lists.OFFENSIVE
                is_literal = is_mild and (
                    len(match[0]) < _UNMISTAKABLE_LENGTH or before in _LITERAL_WHEN_SPACED
                )
                if not is_literal and (not rest or (len(match[0]) > 2 and set(rest) <= self._words.endings)):
                    yield finding

    def _disguised(self, chunk: str) -> Iterator[Finding]:
        if _STARRED.fullmatch(chunk) and fnmatch.filter(self._curses, re.sub("[*○]", "?", chunk)):
            yield term_lists.OFFENSIVE
        bare, letters = _undisguised(chunk), _NOT_KOREAN.sub("", chunk)
        for reading in {bare, letters, _JAMO.sub("", letters), hangul.shortened(bare), without_repeats(bare)}:
            if reading != chunk:
                (reading,) = self.shielded([reading])
                yield from self._in_token(reading)
                if not chunk[0].isdigit():  # 3개년 is a number and its counters
                    yield from self._by_family(reading)
        yield from self._respelled(self.shielded([bare])[0])

    def _respelled(self, word: str) -> Iterator[Finding]:
        """Terms that are spelled another way, in a word that cannot be explained otherwise."""
        if len(word) > _LONGEST_RESPELLED or word in self._as_whole or self._words.parts(word):
            return
        if found := self._by_sound.get(hangul.sound(word)):
            yield found
        for start, end in combinations(range(len(word) + 1), 2):
            if end - start > 1 and len(sound := hangul.slurred(word[start:end])) >= _TELLING_SOUND:
                yield from filter(None, [self._by_slurred_sound.get(sound)])

    def resembles_term(self, word: str) -> bool:
        starts = accumulate(map(len, self._words.parts(word)), initial=0)
        opens_a_part = any(self._any_term.match(word, start) for start in starts)
        return opens_a_part or hangul.slurred(word) in self._by_slurred_sound


korean_terms = cache(KoreanTerms)


def _library_terms() -> Iterator[Term]:
    for text in filter(_TOKEN.fullmatch, map(hangul.as_typed, term_lists.korean_library_terms())):
        # The libraries' short terms are often a part of some innocent word.
        reach = Reach.WORD if len(text) >= _UNMISTAKABLE_LENGTH else Reach.WHOLE_ENTRY
        yield Term(text, reach, term_lists.OFFENSIVE)


def _key(text: str) -> str:
    return hangul.as_typed(text).replace(" ", "")


def _undisguised(text: str) -> str:
    return hangul.composed(_NOT_KOREAN.sub("", hangul.composed(text)))


def _counts_anywhere(key: str, term: Term) -> bool:
    return term.reach is Reach.INSIDE_WORDS or (len(key) >= _UNMISTAKABLE_LENGTH and not _JAMO.match(key))


def _any_of(keys: Iterable[str]) -> re.Pattern[str]:
    return re.compile("|".join(map(re.escape, sorted(keys, key=len, reverse=True))))
