"""Lists that a host pastes. They stay on the server, where the room's other players cannot read ahead."""

import json
import secrets
from base64 import b64encode
from collections.abc import Iterable
from datetime import timedelta
from urllib.parse import quote, urlencode

from django.utils.translation import gettext, gettext_noop

from games.kit import player_text
from games.kit.rules import require
from games.supply.models import PastedList
from wordhub.accounts.rates import CrowdLimit
from wordhub.words.cleaning import clean
from wordhub.words.inspection import Inspection, inspect
from wordhub.words.reading import read_text
from wordhub.words.terms import YOUNGEST_AGE
from wordhub.words.word import Word

MAX_LENGTH = 20_000
MAX_TITLE_LENGTH = 100
PASTES = CrowdLimit(a_minute=120, an_hour=360, a_device=20)
LIFETIME = timedelta(days=1)
# The kind of list that a round leaves behind. Whoever has its code may read it, which is not so of a paste.
PLAYED = "PLAYED"

TOO_LONG = gettext_noop("That is over 20,000 characters. Upload it on the site, and add it by its code.")


def keep(title: str, text: str, paster: str) -> tuple[PastedList, Inspection]:
    """Read, grade and screen the text exactly as an upload would."""
    require(len(text) <= MAX_LENGTH, TOO_LONG)
    title = player_text.line(clean(title[:MAX_TITLE_LENGTH]) or gettext("My words"), YOUNGEST_AGE)
    inspection = inspect(read_text(text))
    require(
        inspection.words,
        gettext_noop("No words were found in that. Put one word or short phrase on each line."),
    )
    return keep_words(title, inspection.words, paster), inspection


def keep_words(title: str, words: Iterable[Word], paster: str = "", kind: str = "PASTED") -> PastedList:
    code, rows = f"{kind}-{secrets.token_hex(12).upper()}", [word.as_row() for word in words]
    return PastedList.objects.create(code=code, title=title, words=rows, paster=paster)


def keep_sealed(title: str, words: Iterable[Word]) -> PastedList:
    """A surprise, for a room. Its paster is no member, so no host is shown its words to vouch for."""
    return keep_words(title, words, paster="nobody")


def sealed_fragment(title: str, words: Iterable[Word]) -> str:
    """A surprise, for one phone, which must hold the words. Encoded so that no address bar shows them."""
    texts = json.dumps([word.text for word in words], ensure_ascii=False)
    return urlencode({"surprise": title, "sealed": b64encode(texts.encode())}, quote_via=quote)


def words_of(pasted: PastedList) -> list[Word]:
    return [_format_1_word(*row) if len(row) == 3 else Word.from_row(row) for row in pasted.words]


def _format_1_word(text: str, tier: int, age: int) -> Word:
    """It is unchecked, and its age may have come from a flag."""
    return Word(text, tier, age, tier_given=True, age_given=True, flag=None, floor=age)


def find(codes: Iterable[str], kind: str = "PASTED") -> list[PastedList]:
    # PostgreSQL refuses to compare text that holds a NUL or half a character.
    plain = [code for code in codes if code.startswith(f"{kind}-") and code.isprintable()]
    return list(PastedList.objects.filter(pk__in=plain))
