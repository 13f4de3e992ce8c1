"""What the recorded rounds say about a list's words."""

from collections import defaultdict
from statistics import median

from django.db.models import QuerySet

from games.kit.rules import Value
from games.magic_word.models import PlayedRound
from games.magic_word.play_results.estimate import STANDARD_DAY, Estimate, Result, estimate, usual_effort
from wordhub.lists.models import Version
from wordhub.lists.storing.versions import words_of
from wordhub.words.cleaning import fold
from wordhub.words.terms import TIERS

FAIR_SHARE_OF_A_DAY = 0.75
RECENT_ROUNDS_A_TIER = 2000
WORDS_A_QUERY = 500
_RESULT = ("room", "found", "seconds", "tokens")


class Finding(Value):
    text: str
    estimate: Estimate
    results: list[Result]

    @property
    def moves(self) -> bool:
        return self.estimate.tier != self.estimate.graded

    @property
    def found(self) -> int:
        return sum(result.found for result in self.results)

    @property
    def usual_time(self) -> str:
        """The median, over the rounds in which it was found."""
        times = [result.seconds for result in self.results if result.found]
        return "{}:{:02}".format(*divmod(round(median(times)), 60)) if times else ""


def findings(version: Version) -> list[Finding]:
    """The words that have been played, from any list in this language, the most played first."""
    words = {fold(word.text): word for word in words_of(version)}
    keys, rounds = list(words), _fair_rounds(version.language)
    results = defaultdict(list)
    for start in range(0, len(keys), WORDS_A_QUERY):
        for key, *result in rounds.filter(word__in=keys[start : start + WORDS_A_QUERY]).values_list(
            "word", *_RESULT
        ):
            results[key].append(Result(*result))
    usual = {tier: usual_effort(tier, _recent(rounds.filter(tier=tier))) for tier in TIERS}
    found = (
        Finding(words[key].text, estimate(words[key].tier, each, usual), each)
        for key, each in results.items()
    )
    return sorted(found, key=lambda finding: (-finding.estimate.rooms, finding.text))


def _fair_rounds(language: str) -> QuerySet[PlayedRound]:
    """Not those with a short day or few tokens, nor those in which nothing was asked."""
    return PlayedRound.objects.filter(
        language=language,
        seconds_allowed__gte=FAIR_SHARE_OF_A_DAY * STANDARD_DAY.day_seconds,
        tokens_allowed__gte=FAIR_SHARE_OF_A_DAY * STANDARD_DAY.yes_no_tokens,
        tokens__gt=0,
    )


def _recent(rounds: QuerySet[PlayedRound]) -> list[Result]:
    return [Result(*row) for row in rounds.order_by("-pk").values_list(*_RESULT)[:RECENT_ROUNDS_A_TIER]]
