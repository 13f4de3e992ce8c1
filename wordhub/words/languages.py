import re
from difflib import get_close_matches

from babel import Locale
from langcodes import Language, standardize_tag, tag_is_valid

from wordhub.words.messages import RefusalError, gettext_noop

MAX_TAG_LENGTH = 20
# Language, script and region only: the other subtags are free text.
_SHAPE = re.compile(r"[A-Za-z]{2,3}([-_][A-Za-z]{4})?([-_]([A-Za-z]{2}|[0-9]{3}))?")
# Valid languages, but far more often typed for the country: kr is Kanuri, and se Northern Sami.
_COUNTRY_SLIPS = re.compile("br|ch|co|cr|cu|ee|ie|kr|kw|li|lu|na|ng|se|sg|tw|ve|za")


def language_tag(text: str) -> str:
    """The standard spelling of a BCP 47 tag."""
    if not _SHAPE.fullmatch(text) or not tag_is_valid(text):
        raise RefusalError(gettext_noop("Name the language by its code, such as en, ko or pt-BR."))
    return standardize_tag(text)


def is_doubtful(tag: str) -> bool:
    """Whether a valid tag is more likely a slip. Thousands of three-letter codes are valid."""
    return bool(_COUNTRY_SLIPS.fullmatch(tag)) or ("-" not in tag and tag not in Locale("en").languages)


def meant_language(text: str, in_use: list[str]) -> str | None:
    """The tag that was probably meant by a country's code, a language's name or a typo."""
    text = text.strip().lower()
    country = "GB" if text == "uk" else text.upper()
    if country in Locale("en").territories:
        return Language.make(territory=country).maximize().language
    names = {
        name.lower(): tag for locale in ("en", "ko") for tag, name in Locale(locale).languages.items()
    } | {tag: tag for tag in in_use}
    close = get_close_matches(text[:40], names, 1, 0.8) or get_close_matches(text[:40], in_use, 1, 0.5)
    return names[close[0]].replace("_", "-") if close else None
