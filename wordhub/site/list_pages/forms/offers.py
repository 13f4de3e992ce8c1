"""The boxes of templates/lists/parts/offers.html."""

from django.http import QueryDict

from wordhub.words.entries import Entry
from wordhub.words.lexicon.offers import Offers

MOST_FILLINGS_SHOWN = 200


def accepted(offers: Offers, data: QueryDict) -> list[Entry]:
    shown = {entry.text for entry in offers.fillings[:MOST_FILLINGS_SHOWN]}
    return offers.chosen(data.getlist("fill"), shown - set(data.getlist("fill_word")), data.getlist("more"))
