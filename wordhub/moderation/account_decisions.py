"""A moderator's decisions on accounts."""

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from wordhub.accounts.models import User
from wordhub.lists.publishing.changes import changing, lock_all
from wordhub.moderation.answers import answered_appeals, read_up_to
from wordhub.moderation.models import Action, Decision
from wordhub.moderation.notices import record
from wordhub.moderation.review import account_appeals
from wordhub.words.cleaning import clean


@transaction.atomic
def decide_on_account(
    author: User, moderator: User, action: str, reason: str, last_appeal: int | None = None
) -> Decision:
    author = User.objects.select_for_update().get(pk=author.pk)
    if action == Action.SUSPEND and author.is_moderator:
        raise ValidationError(
            _("A moderator cannot be suspended. The operator must take the role away first.")
        )
    if action == Action.SUSPEND and not clean(reason):
        raise ValidationError({"reason": _("Tell the author why, so that they can mend it.")})
    if action in (Action.TRUST, Action.DISTRUST):
        author.is_trusted = action == Action.TRUST
    elif action in (Action.SUSPEND, Action.REINSTATE):
        author.is_suspended = action == Action.SUSPEND
        for word_list in lock_all(author.lists.all()):
            with changing(word_list) as locked:
                locked.owner_suspended = author.is_suspended
    author.save()
    decision = Decision(author=author, title=author.username, action=action, reason=clean(reason))
    read = read_up_to(last_appeal, account_appeals().filter(decision__author=author))
    record(decision, moderator, answered_appeals(decision, read))
    return decision
