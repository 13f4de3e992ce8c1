import secrets
import uuid
from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from itertools import accumulate

from django.db import models
from django.db.models.functions import Coalesce
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from wordhub.accounts.models import User
from wordhub.lists import codes
from wordhub.words.languages import MAX_TAG_LENGTH
from wordhub.words.terms import ADULT_AGE, AGES, TEEN_AGE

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


class CurrentThemes(models.Manager["Theme"]):
    def get_queryset(self) -> models.QuerySet["Theme"]:
        return super().get_queryset().filter(is_retired=False)

    def named(self, slugs: Iterable[str]) -> models.QuerySet["Theme"]:
        """A slug that was changed or merged names its successor, and a deleted one nothing."""
        asked = Theme.with_retired.filter(slug__in=list(slugs))
        return self.filter(
            pk__in=asked.values(current=Coalesce("successor", "pk", output_field=models.BigIntegerField()))
        )


class Theme(models.Model):
    slug = models.SlugField(max_length=40, unique=True)
    names = models.JSONField(default=dict)  # by language code
    # A retired one stays for old versions and clients' filters, and so that no start adds it again.
    is_retired = models.BooleanField(default=False)
    successor = models.ForeignKey("self", models.SET_NULL, null=True, related_name="predecessors")
    first_slug = models.CharField(max_length=40, blank=True)  # if it has changed

    with_retired = models.Manager["Theme"]()
    objects = CurrentThemes()

    class Meta:
        ordering = ["slug"]

    def __str__(self) -> str:
        return str(self.names.get(get_language()) or self.names["en"])

    @property
    def subject(self) -> str:
        """The slug by which pictures and the lexicon know it."""
        return self.first_slug or self.slug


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


class Listing(models.Model):
    """A list in the catalogue, as one narrow row that can be filtered and ranked without a join."""

    word_list = models.OneToOneField(WordList, models.CASCADE, primary_key=True, related_name="+")
    version = models.ForeignKey(Version, models.CASCADE, related_name="+")
    owner = models.ForeignKey(User, models.CASCADE, null=True, related_name="+")
    language = models.CharField(max_length=MAX_TAG_LENGTH, db_index=True)
    tier = models.PositiveSmallIntegerField()
    min_age = models.PositiveSmallIntegerField()
    # Under `min_age` for a pack that has enough words for younger children.
    offered_from = models.PositiveSmallIntegerField(default=ADULT_AGE)
    word_count = models.PositiveIntegerField(default=0)
    score = models.FloatField()
    starter_key = models.CharField(max_length=60, null=True)  # noqa: DJ001  (as on WordList)
    downloads = models.PositiveBigIntegerField()
    published_at = models.DateTimeField()
    search_title = models.TextField()


class SearchTerm(models.Model):
    # Bytes, because a range over them means the same on every database and under every locale.
    term = models.BinaryField()
    listing = models.ForeignKey(Listing, models.CASCADE, related_name="terms")
    entries = models.TextField(default="")  # the texts of the first few that have it, one a line

    class Meta:
        indexes = [models.Index(fields=["term", "listing"])]


class FeedCounter(models.Model):
    """One row. Whoever takes its next number holds its lock until commit, so numbers commit in order."""

    position = models.PositiveBigIntegerField(default=0)
    epoch = models.UUIDField(default=uuid.uuid4)


class FeedEntry(models.Model):
    """When a list last changed for outsiders. Outlives the list, so that clients hear of its removal."""

    code = models.CharField(max_length=codes.LENGTH, primary_key=True)
    position = models.PositiveBigIntegerField(unique=True)
    once_public = models.BooleanField()
    served_before = models.JSONField(default=list)  # of `Served`, oldest first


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
