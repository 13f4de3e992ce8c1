from django.db import models
from django.db.models.signals import pre_delete
from django.dispatch import receiver
from django.utils.translation import gettext_lazy as _

from wordhub.accounts.models import User
from wordhub.lists.models import MAX_TITLE_LENGTH, WordList
from wordhub.words.limits import MAX_WORD_LENGTH

MAX_REASON_LENGTH = 1000


class Action(models.TextChoices):
    APPROVE = "approve", _("Approved")
    REJECT = "reject", _("Rejected")
    TAKE_DOWN = "take_down", _("Taken down")
    AMEND = "amend", _("Changed by a moderator")
    DISMISS = "dismiss", _("Left as it is")
    SUSPEND = "suspend", _("Account suspended")
    REINSTATE = "reinstate", _("Account reinstated")
    TRUST = "trust", _("Marked as trusted")
    DISTRUST = "distrust", _("No longer trusted")
    ADD_THEME = "add_theme", _("Theme added")
    RENAME_THEME = "rename_theme", _("Theme renamed")
    MERGE_THEME = "merge_theme", _("Theme merged")
    DELETE_THEME = "delete_theme", _("Theme deleted")


LIST_ACTIONS = (Action.APPROVE, Action.REJECT, Action.TAKE_DOWN, Action.AMEND, Action.DISMISS)
ACCOUNT_ACTIONS = (Action.SUSPEND, Action.REINSTATE, Action.TRUST, Action.DISTRUST, Action.DISMISS)


class Decision(models.Model):
    """A line of the log, and the author's notice. It names its list, to outlast a deletion."""

    author = models.ForeignKey(User, models.SET_NULL, null=True, related_name="notices")
    word_list = models.ForeignKey(WordList, models.SET_NULL, null=True, related_name="decisions")
    code = models.CharField(max_length=20, help_text="Empty for a decision on an account.")
    title = models.CharField(max_length=MAX_TITLE_LENGTH)
    version_number = models.PositiveIntegerField(null=True)
    # The approved version that it changed, or the one that it approved: where struck words come back from.
    approved_number = models.PositiveIntegerField(null=True)
    moderator = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    moderator_name = models.CharField(max_length=30)
    action = models.CharField(max_length=20, choices=Action)
    reason = models.TextField()
    struck_words = models.JSONField(default=list)
    put_back_words = models.JSONField(default=list)
    cleared_words = models.JSONField(default=list)
    cleared_text = models.BooleanField(default=False)
    min_age = models.PositiveSmallIntegerField(null=True)
    created_at = models.DateTimeField(auto_now_add=True)

    answers_appeal = models.BooleanField(default=False)
    # The decision that was appealed had lapsed before this answer.
    appeal_was_moot = models.BooleanField(default=False)
    unread = models.BooleanField(default=False)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"{self.get_action_display()}: {self.title}"

    @property
    def goes_against_author(self) -> bool:
        refused = self.action in (Action.REJECT, Action.TAKE_DOWN, Action.SUSPEND)
        return refused or bool(self.struck_words or self.min_age)


class Appeal(models.Model):
    decision = models.OneToOneField(Decision, models.CASCADE, related_name="appeal")
    answer = models.ForeignKey(Decision, models.SET_NULL, null=True, related_name="+")
    text = models.TextField()
    is_open = models.BooleanField(default=True, db_index=True)
    was_shown = models.BooleanField(default=False)  # to a moderator
    created_at = models.DateTimeField(auto_now_add=True)


class Report(models.Model):
    """Holds nothing about who made it."""

    class Reason(models.TextChoices):
        OFFENSIVE = "offensive", _("Offensive or hateful")
        AGE = "age", _("Not fit for its age")
        SPAM = "spam", _("Spam, or copied without permission")
        OTHER = "other", _("Something else")

    word_list = models.ForeignKey(WordList, models.CASCADE, related_name="reports")
    word = models.CharField(max_length=MAX_WORD_LENGTH, blank=True)
    reason = models.CharField(max_length=20, choices=Reason)
    note = models.TextField(blank=True)
    is_open = models.BooleanField(default=True, db_index=True)
    was_shown = models.BooleanField(default=False)  # to a moderator
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.get_reason_display()


@receiver(pre_delete, sender=WordList)
def _withdraw_with_list(instance: WordList, **_signal: object) -> None:
    Appeal.objects.filter(decision__word_list=instance).update(is_open=False)


@receiver(pre_delete, sender=User)
def _withdraw_with_account(instance: User, **_signal: object) -> None:
    Appeal.objects.filter(decision__author=instance).update(is_open=False)
