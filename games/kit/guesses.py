"""Spots a word in a typed question or guess. What it does not take for a guess, the players decide."""

import unicodedata
from typing import Literal

import regex

from games.kit.spelling import plain

Match = Literal["guess", "mention"]


def _pattern(source: str) -> regex.Pattern[str]:
    """Each syllable becomes a group, so that a `?` after it still applies to all of its letters."""
    return regex.compile(
        unicodedata.normalize("NFKD", regex.sub("[가-힣]", r"(?:\g<0>)", source)), regex.VERBOSE
    )


# Text is compared decomposed, so that an ending fused into the last syllable (개구린가요) still comes off.
_KOREAN_LEAD = """(?:혹시|그럼|그러면|설마)?
    (?:(?:정답|답|단어|마법의단어)(?:은|는|이|가)?|그거|그건|그게|그것은|이거|이건)?(?:혹시)?"""
_KOREAN_COPULA = """(?:(?:인|\u11ab)(?:가(?:요|용|여)?|지|데요?|거죠|거야|(?:것|거)같아요?|듯)
    |(?:입|\u11b8)니(?:까|다)|일까요?|임|같(?:아요?|은데요?)
    |이?(?:에요|예요|야|요|용|여|죠|지요?|다|냐|니|네요?|구나|잖아요?)
    |이?라고(?:생각)?(?:해요?|합니다|봐요?)
    |(?:이|가)?(?:맞(?:나요?|죠|지요?|아요?|습니까|니|음)|아닌가요?|아니(?:야|에요|예요)|아닐까요?|아냐|아님))"""
_KOREAN_PARTICLE = """(?:이?랑|이?나|이?라고|이|가|은|는|을|를|와|과|의|도|만|들
    |보다|처럼|만큼|하고|에서?|에게|으?로)"""
_BEFORE_A_GUESS = _pattern(
    f"""(?:so|ok|okay|then|wait|oh|hm+|um+)?(?:maybe|perhaps|ithink|iguess|ibet|myguess(?:is)?
    |howabout|whatabout)?
    (?:is(?:nt)?(?:it|this|that)|its|itis|arethey|are?you(?:thinkingof)?|(?:could|might|would|can)itbe
    |is(?:the|your)(?:magic)?(?:word|answer)|(?:the)?(?:magic)?(?:word|answer)(?:is)?)?
    (?:maybe|perhaps|called)?(?:an?|the|some)?|{_KOREAN_LEAD}"""
)
_AFTER_A_GUESS = _pattern(f"(?:right|maybe|perhaps|then|isit|isntit|byanychance)?|{_KOREAN_COPULA}?[ㅋㅎ]*")
_MAY_PRECEDE = _pattern(_KOREAN_LEAD)
_MAY_FOLLOW = _pattern(f"(?:e?s|{_KOREAN_PARTICLE}{{1,2}}|{_KOREAN_COPULA})?[ㅋㅎ]*")


def match(question: str, word: str) -> Match | None:
    """A guess is the word in nothing but wrapping. A mention is the word inside some other question."""
    letters = plain(word).removeprefix("the ").replace(" ", "")
    text, found = plain(question), None
    if not letters or letters not in text.replace(" ", ""):  # which spares compiling a pattern
        return None
    for place in regex.finditer(" ?".join(map(regex.escape, letters)), text, overlapped=True):
        before, after = text[: place.start()], text[place.end() :]
        if _MAY_PRECEDE.fullmatch(before.rpartition(" ")[2]) and _MAY_FOLLOW.fullmatch(
            after.partition(" ")[0]
        ):
            found = "mention"
            lead, tail = before.replace(" ", ""), after.replace(" ", "")
            if _BEFORE_A_GUESS.fullmatch(lead) and _AFTER_A_GUESS.fullmatch(tail):
                return "guess"
    return "mention" if found else None
