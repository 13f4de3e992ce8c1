"""Which reports and appeals a decision answers. None is closed unread, or by an unrelated decision."""

from typing import TypeVar

from django.db.models import QuerySet

from wordhub.moderation.models import Action, Appeal, Decision, Report
from wordhub.runtime import disk

Matter = TypeVar("Matter", Report, Appeal)
_ON_THE_WHOLE_LIST = {Action.APPROVE, Action.REJECT, Action.TAKE_DOWN}
_ON_SUSPENSION = {Action.SUSPEND, Action.REINSTATE}


@disk.skipped_when_full()
def mark_shown(matters: list[Matter]) -> None:
    if new := [each.pk for each in matters if not each.was_shown]:
        type(matters[0]).objects.filter(pk__in=new).update(was_shown=True)


def read_up_to(last: int | None, matters: QuerySet[Matter]) -> QuerySet[Matter]:
    read = matters.filter(was_shown=True) if last is None else matters.filter(pk__lte=last)
    return read.filter(is_open=True)


def answered_reports(decision: Decision, read: QuerySet[Report]) -> QuerySet[Report]:
    # A rejection leaves the approved version as it is, so reports still need an answer.
    if decision.action == Action.REJECT:
        return read.none()
    if decision.action == Action.AMEND and not decision.min_age:
        return read.filter(word__in=["", *decision.struck_words, *decision.cleared_words])
    return read


def answered_appeals(decision: Decision, read: QuerySet[Appeal]) -> QuerySet[Appeal]:
    """Also notes on the decision whether anything was left to uphold."""
    answered = [each for each in read.select_related("decision") if _bears_on(decision, each.decision)]
    if answered and decision.action == Action.DISMISS:
        decision.appeal_was_moot = not any(stands(each.decision) for each in answered)
    return read.filter(pk__in=[each.pk for each in answered])


def stands(decision: Decision) -> bool:
    """Whether some of what it did against the author is in force, and by no later decision."""
    word_list, author = decision.word_list, decision.author
    if decision.action == Action.SUSPEND:
        later = Decision.objects.filter(pk__gt=decision.pk, author=author, action__in=_ON_SUSPENSION)
        return bool(author and author.is_suspended and not later.exists())
    if word_list is None:
        return False
    later = word_list.decisions.filter(pk__gt=decision.pk)
    if decision.action == Action.TAKE_DOWN:
        return word_list.taken_down and not later.filter(action=Action.TAKE_DOWN).exists()
    if decision.action == Action.REJECT:
        return word_list.holds_rejected and not later.filter(action__in=_ON_THE_WHOLE_LIST).exists()
    if decision.min_age and not later.exclude(min_age=None).exists():
        return True
    struck_again = (text for texts in later.values_list("struck_words", flat=True) for text in texts)
    return bool(set(decision.struck_words).intersection(word_list.struck_words).difference(struck_again))


def _bears_on(decision: Decision, appealed: Decision) -> bool:
    if decision.action == Action.DISMISS:
        return True
    if appealed.action == Action.SUSPEND:
        return decision.action in _ON_SUSPENSION
    if appealed.action in (Action.REJECT, Action.TAKE_DOWN):
        return decision.action in _ON_THE_WHOLE_LIST
    puts_back = not set(decision.put_back_words).isdisjoint(appealed.struck_words)
    return puts_back or bool(decision.min_age and appealed.min_age)
