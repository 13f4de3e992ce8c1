"""How outsiders find lists and hear of their changes."""

import uuid
from enum import IntEnum

from django.db import models

from wordhub.accounts.models import User
from wordhub.lists import codes
from wordhub.lists.models.word_lists import (
    Version,
    WordList,
)
from wordhub.words.languages import MAX_TAG_LENGTH
from wordhub.words.terms import ADULT_AGE


class Precedence(IntEnum):
    """Among lists of one score. The hundreds of narrow packs would bury what people made."""

    BROAD_PACK = 0
    MADE_BY_PEOPLE = 1
    NARROW_PACK = 2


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
    precedence = models.PositiveSmallIntegerField(default=Precedence.MADE_BY_PEOPLE.value)
    starter_key = models.CharField(max_length=60, null=True)  # noqa: DJ001  (as on WordList)
    downloads = models.PositiveBigIntegerField()
    published_at = models.DateTimeField()
    search_title = models.TextField()

    class Meta:
        indexes = [
            models.Index(fields=["-score", "precedence", "-downloads", "word_list"]),
            models.Index(fields=["downloads", "word_list"]),
            models.Index(fields=["published_at", "word_list"]),
        ]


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
