from django.db import models

from games.rooms.models import StoredRoom
from wordhub.lists.models import WordList
from wordhub.words.languages import MAX_TAG_LENGTH


class PlayedRound(models.Model):
    """How a word fared in one round of Magic Word. Nothing here is about the players."""

    word_list = models.ForeignKey(WordList, models.CASCADE, related_name="+")
    language = models.CharField(max_length=MAX_TAG_LENGTH)
    word = models.TextField()  # folded
    tier = models.PositiveSmallIntegerField()  # when it was played
    room = models.CharField(max_length=32)  # a random id that outlives the room, so that it counts once
    found = models.BooleanField()
    seconds = models.FloatField()
    tokens = models.PositiveSmallIntegerField()  # Yes/No tokens spent
    seconds_allowed = models.PositiveSmallIntegerField()
    tokens_allowed = models.PositiveSmallIntegerField()

    class Meta:
        indexes = [models.Index(fields=["language", "word"])]

    def __str__(self) -> str:
        return self.word


class UncountedRound(models.Model):
    """Saved with a round's last move, and turned into a PlayedRound by a job."""

    facts = models.JSONField()
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return str(self.facts["word"])


class PastedList(models.Model):
    """Words that a host pasted for one evening. They belong to no account and are in no catalogue."""

    code = models.CharField(primary_key=True, max_length=32)
    title = models.TextField()
    words = models.JSONField()  # [text, tier, age, floor, recognised] each; format 1 has the first three
    paster = models.CharField(max_length=32, default="")  # a member id; format 1 has none
    created_at = models.DateTimeField(auto_now_add=True, db_index=True)

    def __str__(self) -> str:
        return self.title


class Vouching(models.Model):
    """The unchecked words that a room's hosts vouched for. Apart from the room, which each move rewrites."""

    id = models.CharField(primary_key=True, max_length=32)  # the room's `vouching` setting
    room = models.ForeignKey(StoredRoom, models.CASCADE, related_name="+")
    words = models.JSONField()  # folded

    def __str__(self) -> str:
        return self.id
