"""What a curator might want to mend in a list."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordhub.words.lookalikes import likely_spelling, near_duplicates
from wordhub.words.summary import tier_counts
from wordhub.words.terms import TIERS, Flag
from wordhub.words.word import Word

# Ten rounds at three words offered a round.
ENOUGH_FOR_AN_EVENING = 30
MOST_SHOWN = 30


@dataclass(frozen=True)
class Quality:
    thin_tiers: list[tuple[int, int]]
    flagged_count: int
    unknown_count: int
    typos: list[tuple[str, str | None]]
    lookalike_count: int
    lookalikes: list[tuple[str, str]]


def quality_of(words: Sequence[Word], language: str) -> Quality:
    counts = zip(TIERS, tier_counts(words), strict=True)
    unknown = [word.text for word in words if word.flag == Flag.UNKNOWN]
    lookalikes = near_duplicates([word.text for word in words])
    return Quality(
        thin_tiers=[(tier, count) for tier, count in counts if count < ENOUGH_FOR_AN_EVENING],
        flagged_count=sum(word.floor > 0 for word in words),
        unknown_count=len(unknown),
        typos=[(text, likely_spelling(text, language)) for text in unknown[:MOST_SHOWN]],
        lookalike_count=len(lookalikes),
        lookalikes=lookalikes[:MOST_SHOWN],
    )
