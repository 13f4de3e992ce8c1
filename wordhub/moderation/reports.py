from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from wordhub.accounts.rates import require_within_limit
from wordhub.lists.models import Version
from wordhub.lists.storing.versions import words_of
from wordhub.moderation.models import Report
from wordhub.words.cleaning import clean, fold

REPORTS_AN_HOUR = 30


def report_list(version: Version, visitor: str, *, reason: str, word: str = "", note: str = "") -> None:
    require_within_limit("report", visitor, most=REPORTS_AN_HOUR, seconds=3600)
    if key := fold(clean(word)):
        word = next((known.text for known in words_of(version) if fold(known.text) == key), "")
        if not word:
            raise ValidationError(
                {"word": _("That word is not in this list. Check its spelling, or leave it out.")}
            )
    Report.objects.create(
        word_list=version.word_list, word=word if key else "", reason=reason, note=clean(note)
    )
