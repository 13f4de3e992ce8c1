"""A moderator's decisions on lists."""

from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import Http404
from django.utils.translation import gettext as _

from wordhub.accounts.models import User
from wordhub.accounts.workload import expect_words
from wordhub.lists.access import may_moderate, outsiders_number, require_moderator
from wordhub.lists.community.forks import withdraw_approval_from_copies
from wordhub.lists.models import Visibility, WordList
from wordhub.lists.publishing.changes import changing, lock_all
from wordhub.lists.publishing.starter import load_starter_library, put_back_in_library, starter_lists
from wordhub.lists.storing.rejections import lift_rejection, remember_rejection
from wordhub.lists.storing.versions import (
    approved_content,
    content_of,
    newest,
    newest_word_count,
    store_checks,
)
from wordhub.moderation.amendments import Ruling, amend
from wordhub.moderation.answers import answered_appeals, answered_reports, read_up_to
from wordhub.moderation.models import Action, Decision
from wordhub.moderation.notices import record
from wordhub.moderation.review import can_be_approved, has_open_matters, may_read, open_appeals, sealed_title
from wordhub.moderation.routine import routine_edit
from wordhub.runtime import disk
from wordhub.words.cleaning import clean
from wordhub.words.messages import RefusalError, gettext_noop


class ConflictError(RefusalError):
    """The list is no longer as the moderator saw it."""


@disk.using_reserve()
def decide(word_list: WordList, moderator: User, ruling: Ruling) -> Decision:
    _check_complete(ruling)
    expect_words(newest_word_count(word_list))
    decision = _decide(word_list, moderator, ruling)
    if decision.struck_words or decision.action == Action.TAKE_DOWN:
        withdraw_approval_from_copies(word_list, decision.struck_words)
    return decision


@transaction.atomic
def _decide(word_list: WordList, moderator: User, ruling: Ruling) -> Decision:
    if word_list.starter_key:
        lock_all(WordList.objects.exclude(starter_key=None))
    with changing(word_list) as locked:
        require_moderator(moderator)
        if not may_moderate(moderator, locked):
            _check_answers_only(locked, ruling)
        _check_current(locked, ruling)
        decision = Decision(
            author=locked.owner,
            word_list=locked,
            code=locked.code,
            title=sealed_title(locked) or newest(locked).title,
            version_number=locked.newest_number,
            action=ruling.decision,
            reason=clean(ruling.reason),
        )
        _apply(locked, moderator, ruling, decision)
        answered_reports(decision, read_up_to(ruling.last_report, locked.reports.all())).update(is_open=False)
        appeals = read_up_to(ruling.last_appeal, open_appeals(locked))
        record(decision, moderator, answered_appeals(decision, appeals))
    if word_list.starter_key and (decision.struck_words or decision.put_back_words):
        put_back_in_library(decision.put_back_words)
        load_starter_library(starter_lists())
    return decision


def _check_complete(ruling: Ruling) -> None:
    if ruling.decision not in (Action.TAKE_DOWN, Action.DISMISS) and ruling.version is None:
        raise ValidationError({"version": _("Name the version that you looked at.")})
    if ruling.has_changes and ruling.decision not in (Action.APPROVE, Action.AMEND):
        raise ValidationError(
            {"decision": _("That would lose your changes. Apply them first, or untick them.")}
        )
    if ruling.decision == Action.REJECT and not clean(ruling.reason):
        raise ValidationError({"reason": _("Tell the author why, so that they can mend it.")})


def _check_answers_only(private: WordList, ruling: Ruling) -> None:
    """A list that was made private is open to moderators only as far as its reports and appeals go."""
    if not has_open_matters(private):
        raise Http404
    reported = set(private.reports.filter(is_open=True).values_list("word", flat=True))
    is_blind = ruling.decision == Action.APPROVE or ruling.clear_words or ruling.clear_text
    is_blind = is_blind or not reported.issuperset(ruling.strike_words)
    if (is_blind and not may_read(private)) or (ruling.decision == Action.TAKE_DOWN and not reported):
        raise ConflictError(
            gettext_noop("This list is private. You can only answer its reports and appeals.")
        )


def _check_current(word_list: WordList, ruling: Ruling) -> None:
    if ruling.decision in (Action.TAKE_DOWN, Action.DISMISS):
        return
    amends_served = ruling.decision == Action.AMEND and ruling.version == outsiders_number(word_list)
    if ruling.version != word_list.newest_number and not amends_served:
        raise ConflictError(
            gettext_noop("That is not the newest version. Look at the list again before you decide.")
        )
    possible = {
        Action.APPROVE: can_be_approved(word_list),
        Action.REJECT: word_list.waiting_since is not None,
    }
    if not possible.get(Action(ruling.decision), True):
        raise ConflictError(
            gettext_noop("This version is not waiting for review. Someone may have decided already.")
        )
    if ruling.decision == Action.APPROVE and ruling.only_if_routine and not routine_edit(newest(word_list)):
        raise ConflictError(
            gettext_noop("This is not a routine edit any more. Look at it before you decide.")
        )
    if ruling.decision == Action.APPROVE and _would_publish_as_an_answer(word_list, ruling):
        raise ConflictError(
            gettext_noop("Approving would publish a version that was not reported. Answer the reports first.")
        )


def _would_publish_as_an_answer(word_list: WordList, ruling: Ruling) -> bool:
    if word_list.taken_down or outsiders_number(word_list) == word_list.newest_number:
        return False
    is_an_answer = word_list.rejected_number == word_list.newest_number or ruling.has_changes
    reports = word_list.reports.filter(is_open=True)
    meant = reports if ruling.last_report is None else reports.filter(pk__lte=ruling.last_report)
    return is_an_answer and meant.exists()


def _apply(word_list: WordList, moderator: User, ruling: Ruling, decision: Decision) -> None:
    match ruling.decision:
        case Action.APPROVE:
            amend(word_list, moderator, ruling, decision, newest_only=True)
            version = newest(word_list)
            content = content_of(version).approved()
            store_checks(version, content.words)
            lift_rejection(word_list, content)
            word_list.taken_down, word_list.rejected_number = False, None
            # Approving an unlisted list checks its words, but is no way into the catalogue.
            if word_list.visibility == Visibility.PUBLIC:
                word_list.approved_number = word_list.newest_number
        case Action.AMEND:
            amend(word_list, moderator, ruling, decision)
            if word_list.newest_number == decision.version_number and not decision.struck_words:
                raise ValidationError({"decision": _("Strike a word, clear a flag or set an age first.")})
        case Action.REJECT:
            _reject(word_list)
        case Action.TAKE_DOWN:
            word_list.taken_down, word_list.approved_number, word_list.public_numbers = True, None, []
            _reject(word_list)


def _reject(word_list: WordList) -> None:
    remember_rejection(word_list, content_of(newest(word_list)), approved_content(word_list))
    word_list.rejected_number = word_list.newest_number
