"""The scales that every word is placed on."""

from enum import StrEnum

TIERS = (1, 2, 3, 4)
YOUNGEST_AGE = 3
TEEN_AGE = 13
OLDEST_ESTIMATE = 17
ADULT_AGE = 18
AGES = range(YOUNGEST_AGE, ADULT_AGE + 1)


class Flag(StrEnum):
    OFFENSIVE = "offensive"
    ADULT = "adult"
    UNKNOWN = "unknown"
