"""Whether the hub knows a whole text as one word, name or phrase that it has graded and screened.

No list of what is forbidden is ever complete, so this is a list of what is allowed. Easy words side by
side prove nothing: "drink" and "bleach" are both on it.
"""

import re
from functools import cache

import regex

from wordhub.words.grading.by_meaning import meaning_table
from wordhub.words.grading.fitted import GRADER
from wordhub.words.grading.tokens import HANGUL, emoji_named, words_of
from wordhub.words.grading.variants import korean_forms, singulars, telling_words, variants
from wordhub.words.grading.vocabulary import PHRASE, vocabulary
from wordhub.words.languages import language_of
from wordhub.words.lexicon.files import held_texts
from wordhub.words.terms import OLDEST_ESTIMATE, TEEN_AGE

# Matching ignores signs, so only those of ordinary writing may stand in the text: none draws a picture.
_WRITING = regex.compile(
    r"['’]?[\p{L}\p{Nd}]++(?:(?: ?[-.,:!?&+/·'’] ?|[.'’][ ,-]| )[\p{L}\p{Nd}]++)*+[.!?'’]?"
)
_BROKEN_KOREAN = re.compile("[ㄱ-ㅣ]|[가-힣][-.:+/][가-힣]")
_PICTURE = regex.compile(r"(\p{Extended_Pictographic})[\ufe0f\p{Emoji_Modifier}]?")
_UNIT = "(?:one|two|three|four|five|six|seven|eight|nine)"
_UNDER_100 = (
    f"(?:{_UNIT}|zero|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen"
    f"|(?:twen|thir|for|fif|six|seven|eigh|nine)ty(?: {_UNIT})?)"
)
_KOREAN_DIGIT = "[일이삼사오육칠팔구]"
_NUMBER = re.compile(
    r"[0-9]{1,4}|[1-9](?:0{4,9}|0{0,2}(?: 000)+)|[0-9]{1,3} (?:st|nd|rd|th)"
    rf"|{_UNDER_100}(?: (?:hundred|thousand|million)(?: (?:and )?{_UNDER_100})?)*"
    rf"|(?:{_KOREAN_DIGIT}?천 ?)?(?:{_KOREAN_DIGIT}?백 ?)?(?:{_KOREAN_DIGIT}?십 ?)?{_KOREAN_DIGIT}?"
    r"|(?:열|스물|서른|마흔|쉰|예순|일흔|여든|아흔) ?(?:하나|둘|셋|넷|다섯|여섯|일곱|여덟|아홉)?"
    r"|(?:[1-9]|1[0-2]) (?:월|시|살|학년|o ?clock|[2-9]|10)"  # the last two are fractions
)
_KOREAN_WORDS = re.compile("[가-힣 ]+")
_TWO_WORDS = re.compile("[a-z]{3,}[ -](?!(?:her|him|his)$)[a-z]{3,}", re.IGNORECASE)
_LETTER = re.compile("[A-Za-zㄱ-ㅎㅏㅑㅓㅕㅛㅜㅠㅡㅣ]")  # ㅗ is a gesture too


def is_recognised(text: str, language: str, age: int = OLDEST_ESTIMATE) -> bool:
    """`age` is the one that the entry has: a title for teenagers is not recognised as a child's."""
    language = language_of(language).code
    if not language_of(language).is_fitted and not HANGUL.search(text):
        # An English word may be a curse in the list's language. A number or an emoji is the same in any.
        if not language_of(language).is_graded_by_meaning:
            return False
        if any(map(str.isalpha, text)):
            return meaning_table(language).recognises(text)
    if vocabulary().get(text) and not GRADER.label(text, language):
        return text not in _held()  # most entries, and nothing to take apart
    if not text.isascii() and (picture := _PICTURE.search(text)):
        return _is_picture(picture[1], _PICTURE.sub("", text, count=1).strip(), language, age)
    if _LETTER.fullmatch(text):
        return True
    is_plain = _WRITING.fullmatch(text) and not _BROKEN_KOREAN.search(text)
    return bool(is_plain) and _is_known(text, language, age)


def _is_known(text: str, language: str, age: int) -> bool:
    words, typed = telling_words(text), words_of(text)
    key = "".join(words)
    if not key or not _held().isdisjoint([key, "".join(typed), " ".join(words), " ".join(typed)]):
        return False
    label = GRADER.label(text, language)
    if label and age < TEEN_AGE <= label.age:
        return GRADER.is_starter_word(key)
    if _NUMBER.fullmatch(" ".join(typed)):
        return True
    if len(words) > 1 and not _is_phrase(words, typed) and not _is_open_compound(text, words):
        return False
    if label or any(map(vocabulary().get, (key, "".join(typed)))):
        return True
    return _held().isdisjoint(variants(words)) and any(map(vocabulary().get, _dictionary_forms(words)))


def _is_phrase(words: list[str], typed: list[str]) -> bool:
    keys = ("".join(typed), *variants(words))
    return any(GRADER.is_labelled_phrase(key) or vocabulary().get(key) == PHRASE for key in keys)


def _is_open_compound(text: str, words: list[str]) -> bool:
    """A fire fly is a firefly, but "butt on" is no button and "S.O.B." no sob."""
    if not _held().isdisjoint(words):
        return False
    return bool(
        _KOREAN_WORDS.fullmatch(text) or (_TWO_WORDS.fullmatch(text) and all(map(vocabulary().get, words)))
    )


def _dictionary_forms(words: list[str]) -> list[str]:
    """English words are listed form by form, since an ending can change the sense."""
    key = "".join(words)
    if HANGUL.search(key):
        return list(korean_forms(key))
    return list(singulars(key)) if len(words) > 1 else []


def _is_picture(picture: str, caption: str, language: str, age: int) -> bool:
    """An emoji alone, or beside its own name."""
    name = words_of(emoji_named(picture))
    if picture in _held() or not name or not all(map(vocabulary().get, name)):
        return False
    return not caption or (caption.lower() in name and is_recognised(caption, language, age))


@cache
def _held() -> frozenset[str]:
    """With their spaces: "do me" does not hold back "dome"."""
    return frozenset(" ".join(words_of(text)) or text[:1] for text in held_texts())
