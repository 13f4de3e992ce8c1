"""The boxes of templates/lists/parts/offers.html."""

from collections.abc import Collection, Sequence
from typing import Any

from django.http import QueryDict

from wordhub.lists.models import Theme
from wordhub.lists.publishing.starter import pack_ages, struck_from_library
from wordhub.words.cleaning import bare
from wordhub.words.entries import Entry
from wordhub.words.languages import language_of
from wordhub.words.lexicon.offers import Offers, offers_for
from wordhub.words.word import Word

MOST_FILLINGS_SHOWN = 200


def offered(words: Sequence[Word], language: str, struck: Collection[str] = ()) -> Offers:
    code = language_of(language).code
    return offers_for(words, language, struck_from_library(code) | set(map(bare, struck)), pack_ages(code))


def offers_context(offers: Offers, data: QueryDict, own_themes: Collection[str] = ()) -> dict[str, Any]:
    themes = Theme.objects.named(offers.themes).exclude(slug__in=own_themes)
    return {"offers": offers, "offered_themes": list(themes), "ticked": dict(data.lists())}


def accepted(offers: Offers, data: QueryDict) -> list[Entry]:
    shown = {entry.text for entry in offers.fillings[:MOST_FILLINGS_SHOWN]}
    return offers.chosen(data.getlist("fill"), shown - set(data.getlist("fill_word")), data.getlist("more"))
