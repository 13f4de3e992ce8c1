"""Hangul syllables and their letters (jamo)."""

import re
import unicodedata
from functools import lru_cache

from wordhub.words.screening.disguises import without_repeats

INITIALS = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"
VOWELS = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ"
FINALS = " ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ"
HANGUL = re.compile("[가-힣ㄱ-ㅣ\u1100-\u11ff]")
SYLLABLES = re.compile("[가-힣]+")
_FIRST = ord("가")
# Unicode normalisation turns the jamo that people type into conjoining ones.
_AS_TYPED = {
    ord(unicodedata.normalize("NFKC", jamo)): jamo for jamo in map(chr, range(ord("ㄱ"), ord("ㅣ") + 1))
}
_LOOSE_SYLLABLE = re.compile(f"([{INITIALS}])([{VOWELS}])")
_LOOSE_FINAL = re.compile(f"([가-힣])([{FINALS.strip()}])")
_DRAWN_I = re.compile(f"(?<=[{INITIALS}])[1il|!]")
_ALIKE = str.maketrans("ㄲㄸㅃㅆㅉㅔㅒㅖㅙㅞㅢㅟ", "ㄱㄷㅂㅅㅈㅐㅐㅐㅚㅚㅣㅣ")
_SLURRED = str.maketrans(
    "ㄲㅋㄸㅌㅃㅍㅆㅉㅊㅑㅘㅕㅝㅛㅠㅡㅔㅒㅖㅙㅞㅚㅢㅟ",
    "ㄱㄱㄷㄷㅂㅂㅅㅈㅈㅏㅏㅓㅓㅗㅜㅜㅐㅐㅐㅐㅐㅐㅣㅣ",
    " ",
)


def as_typed(text: str) -> str:
    return text.translate(_AS_TYPED)


@lru_cache(maxsize=4096)
def letters(syllable: str) -> str:
    """A syllable's initial, vowel and final (a space for none); any other character as it is."""
    if not "가" <= syllable <= "힣":
        return syllable
    rest, final = divmod(ord(syllable) - _FIRST, len(FINALS))
    initial, vowel = divmod(rest, len(VOWELS))
    return INITIALS[initial] + VOWELS[vowel] + FINALS[final]


def initials(text: str) -> str:
    """고래 밥 is ㄱㄹㅂ."""
    return "".join(letters(each)[0] for each in text if each.isalnum())


def _syllable(initial: str, vowel: str, final: str = " ") -> str:
    opening = INITIALS.index(initial) * len(VOWELS) + VOWELS.index(vowel)
    return chr(_FIRST + opening * len(FINALS) + FINALS.index(final))


def composed(text: str) -> str:
    """Builds loose jamo into syllables: ㅅㅏㄴ and 사ㄴ become 산."""

    def close(match: re.Match[str]) -> str:
        initial, vowel, final = tuple(letters(match[1]))
        return _syllable(initial, vowel, match[2]) if final == " " else match[0]

    if SYLLABLES.fullmatch(text):
        return text
    text = _LOOSE_SYLLABLE.sub(
        lambda match: _syllable(match[1], match[2]), _DRAWN_I.sub("ㅣ", text.replace("^^", "ㅆ"))
    )
    return _LOOSE_FINAL.sub(close, text)


def shortened(text: str) -> str:
    """Takes out drawn-out vowels: 사아안 becomes 산."""
    kept: list[str] = []
    for character in text:
        before, now = letters(kept[-1]) if kept else "", letters(character)
        if len(before) == len(now) == 3 and before[2] == " " and now[:2] == "ㅇ" + before[1]:
            kept[-1] = _syllable(before[0], before[1], now[2])
        else:
            kept.append(character)
    return "".join(kept)


def sound(text: str) -> str:
    """A key that spellings share when they differ by tense consonants or by vowels that sound alike."""
    return "".join(map(letters, text)).translate(_ALIKE)


def slurred(text: str) -> str:
    """A looser key, which also ignores aspiration, glides and the breaks between syllables."""
    sounded = "".join(letters(syllable).removeprefix("ㅇ") for syllable in text)
    return without_repeats(sounded.translate(_SLURRED))
