"""What other people do with a list."""

import secrets

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from wordhub.accounts.models import User
from wordhub.lists import codes
from wordhub.lists.models.word_lists import (
    MAX_TITLE_LENGTH,
    Version,
    WordList,
)
from wordhub.words.languages import MAX_TAG_LENGTH
from wordhub.words.terms import TEEN_AGE


class Editor(models.Model):
    """Someone whom the owner lets change a list's words and details."""

    word_list = models.ForeignKey(WordList, models.CASCADE, related_name="editors")
    user = models.ForeignKey(User, models.CASCADE, related_name="editorships")
    is_offered_list = models.BooleanField(default=False)  # and becomes its owner by accepting

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "word_list"], name="an_editor_once")]


def new_secret() -> str:
    return secrets.token_urlsafe(24)


class Invitation(models.Model):
    """A link that makes an editor of whoever accepts it."""

    word_list = models.OneToOneField(WordList, models.CASCADE, primary_key=True, related_name="+")
    secret = models.CharField(max_length=32, unique=True, default=new_secret)
    expires_at = models.DateTimeField()

    def get_absolute_url(self) -> str:
        return reverse("lists:invitation", args=[self.secret])


class EditorNotice(models.Model):
    """Tells someone of a change in who edits or owns a list."""

    class Kind(models.TextChoices):
        ADDED = "added"
        REMOVED = "removed"
        JOINED = "joined"
        LEFT = "left"
        OFFERED = "offered"
        ACCEPTED = "accepted"
        DECLINED = "declined"

    user = models.ForeignKey(User, models.CASCADE, related_name="editor_notices")
    word_list = models.ForeignKey(WordList, models.CASCADE, related_name="+")
    actor = models.ForeignKey(User, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=10, choices=Kind)
    unread = models.BooleanField(default=True)
    created_at = models.DateTimeField(auto_now_add=True, db_index=True)

    version: "Version | None" = None  # not stored: the list, if they may still see it


class Update(models.Model):
    """One change in what outsiders are served of a list, for its followers."""

    word_list = models.ForeignKey(WordList, models.CASCADE, related_name="updates")
    number = models.PositiveIntegerField()
    editor = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")  # unless it was reviewed
    in_catalogue = models.BooleanField()
    is_debut = models.BooleanField(default=False)  # in the catalogue
    added = models.PositiveIntegerField(default=0)
    removed = models.PositiveIntegerField(default=0)
    changed = models.PositiveIntegerField(default=0)
    details = models.JSONField(default=list)  # the names of those that changed
    sample = models.JSONField(default=list)  # a few of the added texts, for as long as they are served
    created_at = models.DateTimeField(default=timezone.now)


class Follow(models.Model):
    """Of a list or of an author."""

    user = models.ForeignKey(User, models.CASCADE, related_name="follows")
    word_list = models.ForeignKey(WordList, models.CASCADE, null=True, related_name="+")
    author = models.ForeignKey(User, models.CASCADE, null=True, related_name="+")
    # Ids of updates.
    began_after = models.PositiveBigIntegerField()
    read_up_to = models.PositiveBigIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["user", "word_list"], name="a_list_followed_once"),
            models.UniqueConstraint(fields=["user", "author"], name="an_author_followed_once"),
        ]


class PersonalFeed(models.Model):
    """The secret address of all that someone follows."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="+")
    secret = models.CharField(max_length=32, unique=True, default=new_secret)

    def get_absolute_url(self) -> str:
        return reverse("lists:personal_feed", args=[self.secret])


class Origin(models.Model):
    """Ties a copy to a list that it was made from."""

    copy = models.ForeignKey(WordList, models.CASCADE, related_name="origins")
    source = models.ForeignKey(WordList, models.CASCADE, related_name="+")
    copier = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")  # who knew its code
    passed_over = models.JSONField(default=list)  # folded texts that the source has, and the copy declined


class Favourite(models.Model):
    user = models.ForeignKey(User, models.CASCADE, related_name="favourites")
    word_list = models.ForeignKey(WordList, models.CASCADE, related_name="favourites")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "word_list"], name="one_favourite_a_user")]


class Rating(models.Model):
    user = models.ForeignKey(User, models.CASCADE, related_name="ratings")
    word_list = models.ForeignKey(WordList, models.CASCADE, related_name="ratings")
    stars = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "word_list"], name="one_rating_a_user")]


class Suggestion(models.Model):
    """New entries or corrections that a reader offers. Once accepted, it is their credit."""

    class Status(models.TextChoices):
        WAITING = "waiting", _("Waiting")
        ACCEPTED = "accepted", _("Accepted")
        DECLINED = "declined", _("Declined")

    word_list = models.ForeignKey(WordList, models.CASCADE, related_name="suggestions")
    author = models.ForeignKey(User, models.CASCADE, related_name="suggestions")
    proposals = models.JSONField()  # of `community.proposals.Proposal`
    note = models.TextField(blank=True)
    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    created_at = models.DateTimeField(auto_now_add=True)
    decided_at = models.DateTimeField(null=True, db_index=True)
    version_number = models.PositiveIntegerField(null=True)  # the version that it changed, if any
    unread_by = models.ManyToManyField(User, related_name="unread_suggestions")


class WordBox(models.Model):
    """Gathers words from guests without accounts. Its settings are promised to them, and never change."""

    class State(models.TextChoices):
        OPEN = "open", _("Taking words")
        CLOSED = "closed", _("Closed")
        EMPTIED = "emptied", _("In a list")

    code = models.CharField(max_length=codes.LENGTH, unique=True, default=codes.new_code)
    owner = models.ForeignKey(User, models.CASCADE, related_name="boxes")
    title = models.CharField(max_length=MAX_TITLE_LENGTH)
    language = models.CharField(max_length=MAX_TAG_LENGTH)
    age = models.PositiveSmallIntegerField(null=True)  # of the youngest player
    words_each = models.PositiveSmallIntegerField()
    is_surprise = models.BooleanField(default=False)
    state = models.CharField(max_length=10, choices=State, default=State.OPEN)
    # Where its words are meant to go, or went.
    word_list = models.ForeignKey(WordList, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True, db_index=True)

    def get_absolute_url(self) -> str:
        return reverse("boxes:box", args=[self.code])

    @property
    def is_for_children(self) -> bool:
        return self.age is not None and self.age < TEEN_AGE


class Slip(models.Model):
    """A word that one guest dropped into a box."""

    box = models.ForeignKey(WordBox, models.CASCADE, related_name="slips")
    guest = models.CharField(max_length=32)  # from their cookie, and different in each box
    text = models.TextField()
