"""What the hub has for each language, and how a typed tag or name leads to one."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import lru_cache

import langcodes
import wordfreq
from babel import Locale

from wordhub.words.messages import RefusalError, gettext_noop

MAX_TAG_LENGTH = 20
# Language, script and region only: the other subtags are free text.
_SHAPE = re.compile(r"[A-Za-z]{2,3}([-_][A-Za-z]{4})?([-_]([A-Za-z]{2}|[0-9]{3}))?")
# Valid languages, but far more often typed for the country: kr is Kanuri, and se Northern Sami.
_COUNTRY_SLIPS = re.compile("br|ch|co|cr|cu|ee|ie|kr|kw|li|lu|na|ng|se|sg|tw|ve|za")
_SAME_WORDLIST = {"no": "nb", "nn": "nb", "sr": "sh", "hr": "sh", "bs": "sh", "cmn": "zh"}
WORDLISTS: dict[str, str] = wordfreq.available_languages("best")  # the path of each language's frequencies


@dataclass(frozen=True)
class Language:
    code: str
    own_name: str = ""  # given when the interface is translated into it
    has_library: bool = False  # starter lists and a lexicon
    is_fitted: bool = False  # tables that grade its words and recognise them, from ratings of its own
    is_graded_by_meaning: bool = False  # the same, carried over from the fitted languages
    articles: tuple[str, ...] = ()  # that people write before a noun in a list, with their spaces
    has_spelling_list: bool = False  # which, unlike a count of real text, holds no misspellings
    is_spaced: bool = True  # written with spaces between its words
    latin_is_english: bool = False  # whether a word in Latin letters, in one of its lists, is English
    school_years: Mapping[int, str] = field(default_factory=dict)  # by age, where parents think in them
    seconds_a_letter: float = 0.1  # that a slow speaker takes
    rare_phrase: str = "xylograph xylogrph"  # in no table, so that reading it opens them all

    @property
    def has_frequencies(self) -> bool:
        return self.code in WORDLISTS


_RECORDS = (
    Language(
        "en", "English", has_library=True, is_fitted=True, has_spelling_list=True, latin_is_english=True
    ),
    Language(
        "ko",
        "한국어",
        has_library=True,
        is_fitted=True,
        latin_is_english=True,
        school_years={6 + year: f"초{year}" for year in range(1, 7)},
        seconds_a_letter=0.2,
        rare_phrase="xylograph 목판화가나",
    ),
    Language("ar", is_graded_by_meaning=True, articles=("ال", "وال", "بال", "فال", "كال", "لل")),
    Language("de", is_graded_by_meaning=True, articles=("der ", "die ", "das ", "ein ", "eine ")),
    Language("es", is_graded_by_meaning=True, articles=("el ", "la ", "los ", "las ", "un ", "una ")),
    Language("fr", is_graded_by_meaning=True, articles=("le ", "la ", "les ", "l'", "un ", "une ", "des ")),
    Language("id", is_graded_by_meaning=True),
    Language(
        "it",
        is_graded_by_meaning=True,
        articles=("il ", "lo ", "la ", "l'", "i ", "gli ", "le ", "un ", "una "),
    ),
    Language("ja", is_graded_by_meaning=True, is_spaced=False),
    Language("nl", is_graded_by_meaning=True, articles=("de ", "het ", "een ")),
    Language("pl", is_graded_by_meaning=True),
    Language("pt", is_graded_by_meaning=True, articles=("o ", "a ", "os ", "as ", "um ", "uma ")),
    Language("ru", is_graded_by_meaning=True),
    Language("tr", is_graded_by_meaning=True),
    Language("vi", is_graded_by_meaning=True, articles=("con ", "cái ", "quả ", "trái ", "cây ", "chiếc ")),
    Language("zh", is_graded_by_meaning=True, is_spaced=False),
)
LANGUAGES = {language.code: language for language in _RECORDS}
INTERFACE_LANGUAGES = {language.code: language.own_name for language in _RECORDS if language.own_name}
STARTER_LANGUAGES = tuple(language.code for language in _RECORDS if language.has_library)


@lru_cache(maxsize=256)
def language_of(tag: str) -> Language:
    """The record for any BCP 47 tag, under the code that its data is kept by; "und" for a malformed tag."""
    try:
        code = langcodes.Language.get(tag).language or "und"
    except ValueError:
        code = "und"
    code = _SAME_WORDLIST.get(code, code)
    return LANGUAGES.get(code) or Language(code)


def language_tag(text: str) -> str:
    """The standard spelling of a BCP 47 tag."""
    if not _SHAPE.fullmatch(text) or not langcodes.tag_is_valid(text):
        raise RefusalError(gettext_noop("Name the language by its code, such as en, ko or pt-BR."))
    return langcodes.standardize_tag(text)


def is_doubtful(tag: str) -> bool:
    """Whether a valid tag is more likely a slip. Thousands of three-letter codes are valid."""
    return bool(_COUNTRY_SLIPS.fullmatch(tag)) or ("-" not in tag and tag not in Locale("en").languages)


def meant_language(text: str, in_use: list[str]) -> str | None:
    """The tag that was probably meant by a country's code, a language's name or a typo."""
    text = text.strip().lower()
    country = "GB" if text == "uk" else text.upper()
    if country in Locale("en").territories:
        return langcodes.Language.make(territory=country).maximize().language
    names = {
        name.lower(): tag for locale in INTERFACE_LANGUAGES for tag, name in Locale(locale).languages.items()
    } | {tag: tag for tag in in_use}
    close = get_close_matches(text[:40], names, 1, 0.8) or get_close_matches(text[:40], in_use, 1, 0.5)
    return names[close[0]].replace("_", "-") if close else None
