"""Whether a dictionary's sense of an English word is unfit for a young child."""

import re
from functools import cache

from fitting.wordnet import Sense
from wordhub.words.screening import screen_text

_USAGES = frozenset({"obscenity", "ethnic slur", "disparagement", "slang", "street name"})
# Named as `Sense.kinds` names them.
_LISTED_KINDS = """
sexual activity/sexual practice, sexual desire/eros, genitalia/genital organ, erectile organ,
libertine/debauchee, pervert/deviant, prostitute/cocotte, adulteress/fornicatress, venereal disease/VD,
contraceptive/preventive, sleep together/roll in the hay, copulate/mate, drug of abuse/street drug,
narcotic, psychoactive drug/mind-altering drug, sedative/sedative drug, controlled substance,
drug user/substance abuser, drug/do drugs, alcohol/alcoholic drink, drunkard/drunk, drunkenness/inebriation,
tobacco/baccy, roll of tobacco/smoke, gambling/gaming, instrument of torture, instrument of execution,
instrument of punishment, torture/torturing, killing/kill, killer/slayer, execution/executing, murder/slay,
execute/put to death, terrorist organization/terrorist group, terrorism/act of terrorism,
concentration camp/stockade, unpleasant person/disagreeable person, simpleton/simple,
fecal matter/faecal matter"""
_KINDS = frozenset(map(str.strip, _LISTED_KINDS.split(",")))
_TELLING_WORDS = re.compile(
    r"\b(?:offensive (?:term|name|word)|derogatory|disparaging|pejorative|vulgar|obscene|slur|street names?"
    r"|term of (?:abuse|contempt)|homosexual|effeminate|buttocks|breasts|testis|testes|excrement|feces"
    r"|defecat\w+|urinat\w+|racis[tm]|fascist|hitler|addictive|unchaste|illegitimate"
    r"|mentally (?:ill|deficient)|insane)\b",
    re.IGNORECASE,
)


def is_unfit(sense: Sense) -> bool:
    return bool(sense.usages & _USAGES or sense.kinds & _KINDS) or _names_unfit_subject(sense.definition)


@cache
def _names_unfit_subject(definition: str) -> bool:
    return bool(_TELLING_WORDS.search(definition) or screen_text(definition))
