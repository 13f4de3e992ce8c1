"""A list, and what it has said."""

import uuid
from collections.abc import Sequence
from functools import cache, cached_property
from itertools import accumulate

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from wordhub.accounts.models import User
from wordhub.lists import codes
from wordhub.lists.models.themes import Theme
from wordhub.words.languages import MAX_TAG_LENGTH
from wordhub.words.terms import AGES

MAX_TITLE_LENGTH = 100
MAX_DESCRIPTION_LENGTH = 2000
MAX_LICENSE_LENGTH = 64
NEUTRAL_STARS = 3
ENOUGH_FOR_A_GAME = 15


class Visibility(models.TextChoices):
    PRIVATE = "private", _("Private")
    UNLISTED = "unlisted", _("Unlisted")
    PUBLIC = "public", _("Public")


class Status(models.TextChoices):
    UNREVIEWED = "unreviewed", _("Not reviewed")
    PENDING = "pending", _("Waiting for review")
    APPROVED = "approved", _("Approved")
    REJECTED = "rejected", _("Rejected")
    TAKEN_DOWN = "taken_down", _("Taken down")
    SUSPENDED = "suspended", _("Hidden: account suspended")


@cache
def _page_path() -> str:
    return reverse("lists:detail", args=["CODE"])


class WordList(models.Model):
    """A list's identity and standing. What it says is in its versions."""

    code = models.CharField(max_length=codes.LENGTH, unique=True, default=codes.new_code)
    owner = models.ForeignKey(User, models.PROTECT, null=True, related_name="lists")
    starter_key = models.CharField(max_length=60, null=True, blank=True, unique=True)
    starter_digest = models.CharField(max_length=64, blank=True)
    visibility = models.CharField(max_length=10, choices=Visibility, default=Visibility.PRIVATE)
    newest_number = models.PositiveIntegerField(default=0)
    approved_number = models.PositiveIntegerField(null=True)
    rejected_number = models.PositiveIntegerField(null=True)
    taken_down = models.BooleanField(default=False)
    waiting_since = models.DateTimeField(null=True, db_index=True)
    published_at = models.DateTimeField(null=True, db_index=True)
    owner_suspended = models.BooleanField(default=False)
    # The approved versions that outsiders may look back on. A takedown or a struck word empties it.
    public_numbers = models.JSONField(default=list)
    struck_words = models.JSONField(default=list)
    cleared_words = models.JSONField(default=list)
    cleared_texts = models.JSONField(default=list)  # titles and descriptions
    # Whether the newest version is, or still has a part of, one that a moderator rejected.
    holds_rejected = models.BooleanField(default=False)
    screened_with = models.CharField(max_length=16, blank=True)
    # Ids of those who saved since the approved version. It takes the trust of them all to skip a review.
    unreviewed_editors = models.JSONField(default=list)
    followers_number = models.PositiveIntegerField(null=True)  # the last version that followers could see
    # Of all its versions, for its owner's quota.
    stored_bytes = models.PositiveBigIntegerField(default=0)

    credits = models.JSONField(default=list)
    inherited_license = models.CharField(max_length=MAX_LICENSE_LENGTH, blank=True)
    takes_suggestions = models.BooleanField(default=True)

    downloads = models.PositiveBigIntegerField(default=0)
    rating_count = models.PositiveIntegerField(default=0)
    rating_total = models.PositiveIntegerField(default=0)
    score = models.FloatField(default=NEUTRAL_STARS)

    def __str__(self) -> str:
        return self.code

    def get_absolute_url(self) -> str:
        return _page_path().replace("CODE", self.code)

    @property
    def author(self) -> str:
        return self.owner.username if self.owner else "WordHub"

    @property
    def in_catalogue(self) -> bool:
        return self.visibility == Visibility.PUBLIC and self.approved_number is not None

    @property
    def is_withheld(self) -> bool:
        return self.taken_down or self.owner_suspended

    @property
    def rating(self) -> float | None:
        return round(self.rating_total / self.rating_count, 1) if self.rating_count else None

    def status_of(self, number: int) -> Status:
        if self.taken_down:
            return Status.TAKEN_DOWN
        if self.owner_suspended and self.visibility != Visibility.PRIVATE:
            return Status.SUSPENDED
        if number == self.approved_number:
            return Status.APPROVED
        if number == self.rejected_number:
            return Status.REJECTED
        is_waiting = self.visibility == Visibility.PUBLIC or (
            self.holds_rejected and self.visibility == Visibility.UNLISTED
        )
        return Status.PENDING if is_waiting else Status.UNREVIEWED


class Rejection(models.Model):
    """What moderators rejected of a list and have not approved since. Apart, because it can be long."""

    word_list = models.OneToOneField(WordList, models.CASCADE, primary_key=True, related_name="+")
    parts = models.JSONField(default=list)


class Chunk(models.Model):
    """A few kilobytes of consecutive words, stored once for all the versions and copies that have them."""

    holders = models.ManyToManyField(WordList, related_name="chunks")
    search_text = models.TextField()
    rows = models.TextField()  # JSON


class WordSet(models.Model):
    """A version's words, kept apart so that summaries load without them and versions can share them."""

    word_list = models.ForeignKey(WordList, models.CASCADE, related_name="+")
    chunk_ids = models.JSONField(default=list)
    # What is checked or copied differs between lists that share their chunks.
    marks = models.BinaryField(default=b"")


class Cover(models.Model):
    """Kept in the database, so that web processes and workers need no shared disk."""

    class State(models.TextChoices):
        WAITING = "waiting"
        READY = "ready"
        FAILED = "failed"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    word_list = models.ForeignKey(WordList, models.CASCADE, related_name="covers")
    uploader = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    state = models.CharField(max_length=10, choices=State, default=State.WAITING, db_index=True)
    created_at = models.DateTimeField(auto_now_add=True)
    attempts = models.PositiveSmallIntegerField(default=0)
    small = models.BinaryField(default=b"")
    large = models.BinaryField(default=b"")
    original = models.BinaryField(help_text="Emptied once rendered, and never served.")


class Version(models.Model):
    """What a list said at one time. Never changed once saved, but that more of its words get checked."""

    word_list = models.ForeignKey(WordList, models.CASCADE, related_name="versions")
    number = models.PositiveIntegerField()
    editor = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    is_reissue = models.BooleanField(default=False)  # by a moderator or, with no editor, by the hub
    created_at = models.DateTimeField(auto_now_add=True)

    title = models.CharField(max_length=MAX_TITLE_LENGTH)
    description = models.TextField()
    language = models.CharField(max_length=MAX_TAG_LENGTH)
    themes = models.ManyToManyField(Theme, related_name="+")
    license = models.CharField(max_length=MAX_LICENSE_LENGTH)
    author_age = models.PositiveSmallIntegerField(null=True)
    lowered_age = models.PositiveSmallIntegerField(null=True)
    raised_age = models.PositiveSmallIntegerField(null=True)
    text_floor = models.PositiveSmallIntegerField()
    word_set = models.ForeignKey(WordSet, models.CASCADE, related_name="+")
    cover = models.ForeignKey(Cover, models.CASCADE, null=True, related_name="+")

    # Derived from the fields above when the version is saved.
    search_title = models.TextField()
    tier = models.PositiveSmallIntegerField()
    min_age = models.PositiveSmallIntegerField()
    word_count = models.PositiveIntegerField()
    flag_count = models.PositiveIntegerField()
    unchecked_count = models.PositiveIntegerField(default=0)
    unchecked_field_count = models.PositiveIntegerField(default=0)
    tier_counts = models.JSONField()
    age_counts = models.JSONField()
    hash = models.CharField(max_length=64)

    matches: Sequence[str] = ()  # not stored: the entries by which a search found it

    class Meta:
        constraints = [models.UniqueConstraint(fields=["word_list", "number"], name="version_number_unique")]

    def __str__(self) -> str:
        return self.title

    @property
    def status(self) -> Status:
        return self.word_list.status_of(self.number)

    @cached_property
    def theme_slugs(self) -> list[str]:
        return [theme.slug for theme in self.themes.all()]

    @cached_property
    def theme_subjects(self) -> list[str]:
        return [theme.subject for theme in self.themes.all()]

    @property
    def judged_age(self) -> int:
        """What a person or a flagged title says of the list as a whole, whatever its single words' ages."""
        return max(self.author_age or 0, self.raised_age or 0, self.text_floor)

    @property
    def offered_from(self) -> int:
        """A pack is offered in part, from the age at which enough of its words are known."""
        if not self.word_list.starter_key:
            return self.min_age
        known = zip(AGES, accumulate(self.age_counts), strict=True)
        enough = next((age for age, count in known if count >= ENOUGH_FOR_A_GAME), self.min_age)
        return min(self.min_age, max(enough, self.judged_age))

    def cover_path(self, size: str) -> str | None:
        return (
            reverse("lists:cover_image", args=[self.word_list.code, self.cover_id, size])
            if self.cover_id
            else None
        )


class Draft(models.Model):
    """An upload, from its preview until it is saved."""

    class State(models.TextChoices):
        PREVIEW = "preview"
        SAVING = "saving"
        SAVED = "saved"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    owner = models.ForeignKey(User, models.CASCADE, related_name="drafts")
    target = models.ForeignKey(WordList, models.CASCADE, null=True, related_name="+")
    title = models.CharField(max_length=MAX_TITLE_LENGTH)
    pasted = models.BooleanField()
    state = models.CharField(max_length=10, choices=State, default=State.PREVIEW)
    order = models.JSONField(default=dict, help_text="How the author asked for it to be saved.")
    percent = models.PositiveSmallIntegerField(default=0)
    attempts = models.PositiveSmallIntegerField(default=0)
    problem = models.TextField(blank=True)
    heard_at = models.DateTimeField(default=timezone.now)
    data = models.BinaryField()
