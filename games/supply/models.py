from django.db import models


class PastedList(models.Model):
    """Words that a host pasted for one evening. They belong to no account and are in no catalogue."""

    code = models.CharField(primary_key=True, max_length=32)
    title = models.TextField()
    words = models.JSONField()  # rows of `Word`; format 1 has a text, a tier and an age
    paster = models.CharField(max_length=32, default="")  # a member id; format 1 has none
    created_at = models.DateTimeField(auto_now_add=True, db_index=True)

    def __str__(self) -> str:
        return self.title


class Vouching(models.Model):
    """The unchecked words that a room's hosts vouched for. Apart from the room, which each move rewrites."""

    id = models.CharField(primary_key=True, max_length=32)  # the room's `vouching` setting
    room = models.CharField(max_length=32)  # its id
    words = models.JSONField()  # folded

    def __str__(self) -> str:
        return self.id
