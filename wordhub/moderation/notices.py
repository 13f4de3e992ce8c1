"""Tells authors of decisions, and takes their appeals."""

from collections.abc import Callable

from allauth.account.models import EmailAddress
from django.conf import settings
from django.core.exceptions import ValidationError
from django.db.models import BigIntegerField, Q, QuerySet
from django.db.models.functions import Coalesce
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext as _

from wordhub.accounts.models import User
from wordhub.accounts.tasks import post_letter
from wordhub.lists.models import WordList
from wordhub.moderation.answers import stands
from wordhub.moderation.models import Action, Appeal, Decision
from wordhub.runtime import disk
from wordhub.words.cleaning import clean


def record(decision: Decision, moderator: User, appeals: QuerySet[Appeal]) -> None:
    """Log the decision, close these appeals, and tell the author unless only reports were dismissed."""
    decision.moderator, decision.moderator_name = moderator, moderator.username
    appealed = list(Decision.objects.filter(appeal__in=appeals))
    decision.answers_appeal = bool(appealed)
    concerns_author = decision.action != Action.DISMISS or decision.answers_appeal
    decision.unread = concerns_author and decision.author not in (None, moderator)
    decision.save()
    Appeal.objects.filter(decision__in=appealed).update(is_open=False, answer=decision)
    if decision.unread:
        _mail(decision, told_by=decision)
    # Whoever has handed the list over may not see it any more, so they read the answer under their appeal.
    for notice in appealed:
        if notice.author not in (decision.author, moderator):
            Decision.objects.filter(pk=notice.pk).update(unread=True)
            _mail(decision, told_by=notice)


def _mail(decision: Decision, told_by: Decision) -> None:
    if not settings.MAIL_URL:
        return
    link = settings.PUBLIC_URL + reverse("moderation:notices")
    context = {"decision": decision, "title": told_by.title, "link": link}
    subject, _blank, body = render_to_string("moderation/decision.txt", context).strip().split("\n", 2)
    for address in EmailAddress.objects.filter(user=told_by.author, verified=True):
        post_letter(address.email, subject, body)


def notices_of(user: User) -> QuerySet[Decision]:
    told = user.notices.filter(~Q(action=Action.DISMISS) | Q(answers_appeal=True))
    by_last_news = told.order_by(
        Coalesce("appeal__answer", "pk", output_field=BigIntegerField()).desc(), "-pk"
    )
    return by_last_news.select_related("appeal__answer", "word_list", "author")


@disk.skipped_when_full()
def mark_read(notices: list[Decision]) -> None:
    Decision.objects.filter(pk__in=[notice.pk for notice in notices], unread=True).update(unread=False)


def unread_notices(request: HttpRequest) -> dict[str, Callable[[], int]]:
    """A context processor. The count is made only by pages that show it."""
    return {
        "unread_notices": lambda: (
            request.user.notices.filter(unread=True).count() if request.user.is_authenticated else 0
        )
    }


def standing_refusal(word_list: WordList) -> Decision | None:
    """The refusal that the list's author has still to answer, if any."""
    if word_list.taken_down:
        return word_list.decisions.filter(action__in=[Action.REJECT, Action.TAKE_DOWN]).first()
    if word_list.rejected_number == word_list.newest_number:
        return word_list.decisions.filter(action=Action.REJECT).first()
    return None


def can_be_appealed(decision: Decision) -> bool:
    """Once. An answer is final, unless it is itself a further decision against the author."""
    return decision.goes_against_author and not hasattr(decision, "appeal") and stands(decision)


def why_not_appealable(decision: Decision) -> str:
    if hasattr(decision, "appeal"):
        return _("A decision can be appealed only once.")
    return (
        ""
        if can_be_appealed(decision)
        else _("Nothing in this decision stands against you, so there is nothing to appeal.")
    )


def appeal(decision: Decision, text: str) -> None:
    if not clean(text):
        raise ValidationError(_("Say why the decision should change."))
    if refusal := why_not_appealable(decision):
        raise ValidationError(refusal)
    Appeal.objects.get_or_create(decision=decision, defaults={"text": clean(text)})
