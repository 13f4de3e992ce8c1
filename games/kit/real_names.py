"""People's names that screening flags as words. Each passes only where it is used as a name."""

import re
from collections.abc import Iterable

_NAMES = """chardonnay|cumming|dick|gaylord|gin|gore|hooker|kuntz|lipshitz|lolita|poon|shi[ ]?ting|shitij
    |slaughter|syrah|[김이박최정강조윤장임한오서신권황안송전홍]?(?:성기|성애|애자|창남|운지)
    |[김이박최정강조윤장임]성교"""
_TITLES = "mr|mrs|ms|miss|dr|sir|uncle|aunt|auntie|grandpa|grandma|grandad|coach"
_SURNAMES = """smith|jones|brown|davis|miller|wilson|taylor|moore|martin|thomas|white|harris|clark|lewis
    |walker|evans|williams|roberts|kim|lee|park"""
_NICKNAME = re.compile(
    rf"(?:(?:{_TITLES})\.?[ ])?(?:{_NAMES})(?:[ ]?\d|[ ](?:[a-z]|jr|sr|{_SURNAMES})\.?)?",
    re.IGNORECASE | re.VERBOSE,
)
_AS_A_THING = r"(?<!\b(?i:a)\s)(?<!\b(?i:my|ur)\s)(?<!\b(?i:his|the|big)\s)(?<!\b(?i:your)\s)"


def is_real_name(nickname: str) -> bool:
    """As "Dick", "Dick B" and "Uncle Dick" are, and "Big Dick" is not."""
    return bool(_NICKNAME.fullmatch(nickname))


def without_real_names(text: str, nicknames: Iterable[str]) -> str:
    """What is left to screen of a line that may speak of these people."""
    for name in filter(is_real_name, nicknames):
        text = re.sub(rf"{_AS_A_THING}\b{re.escape(name)}(?![A-Za-z]|\s*(?i:head|face|pic))", "Sam", text)
    return text
