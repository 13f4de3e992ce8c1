from django.db import models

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
