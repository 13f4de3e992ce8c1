"""Who may be playing. Each game says which of these it suits, and the site's pages lead to it by them."""

from enum import Enum

from django.utils.translation import gettext_noop


class Group(Enum):
    ALONE = gettext_noop("Just me")
    PAIR = gettext_noop("Two of us")
    PARTY = gettext_noop("A party")
    CLASS = gettext_noop("A class")
