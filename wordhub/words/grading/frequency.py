"""The rough estimate for languages without a fitted model: the rarer a word, the later it is known."""

from wordhub.words.dictionary import WORD, as_counted, dictionary
from wordhub.words.grading.table import UNKNOWN, Estimate

_COMPOUND_PENALTY = 0.7  # in Zipf, for each joint: a compound is rarer than its rarest part


def estimate_by_frequency(text: str, language: str) -> Estimate:
    rarest = min((_zipf(word, language) for word in WORD.findall(as_counted(text, language))), default=0)
    if not rarest:
        return UNKNOWN
    # Ages follow the least-squares line through the English labels, plus half a year of caution.
    # Tiers spread over Zipf 2 to 5, where game words lie.
    return Estimate.nearest(tier=6.2 - rarest, age=min(17 - 2.3 * rarest, UNKNOWN.age))


def _zipf(word: str, language: str) -> float:
    """0 for a word that was never seen, whole or in parts."""
    zipf = dictionary(language).zipf
    if whole := zipf(word) or min(map(zipf, word.split("'"))):
        return whole
    parts = dictionary(language).compound_parts(word, zipf)
    return max(min(map(zipf, parts)) - _COMPOUND_PENALTY * (len(parts) - 1), 0) if parts else 0
