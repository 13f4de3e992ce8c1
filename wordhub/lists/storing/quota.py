"""How much one account may store."""

from django.conf import settings
from django.db.models import Count, Sum
from django.db.models.functions import Length

from wordhub.lists.models import Cover, Draft, WordList
from wordhub.words.limits import MEGABYTE
from wordhub.words.messages import RefusalError, gettext_noop

# What each version, cover and upload counts for beside its words or picture, so that tiny ones add up too.
ROW_BYTES = 4096
FULL = gettext_noop(
    "This account has used its %(megabytes)s MB. To make room, delete a list that you do not need: "
    "its old versions and covers go with it."
)
OWNER_IS_FULL = gettext_noop("This list's owner has used their %(megabytes)s MB. Ask them to make room.")


class QuotaError(RefusalError):
    pass


def bytes_used(owner_id: int) -> int:
    """Reads no words or pictures: both databases know a binary value's length without loading it."""
    rows = Count("pk") * ROW_BYTES
    sizes = (
        (WordList.objects.filter(owner_id=owner_id), Sum("stored_bytes")),
        (
            Cover.objects.filter(word_list__owner_id=owner_id),
            rows + Sum(Length("original") + Length("small") + Length("large")),
        ),
        (Draft.objects.filter(owner_id=owner_id), rows + Sum(Length("data"))),
    )
    return sum(stored.aggregate(size=size)["size"] or 0 for stored, size in sizes)


def require_room(owner_id: int | None, message: str = FULL) -> None:
    """Asked before a save, so the one that fills the account still fits. The starter library has no owner."""
    if owner_id and bytes_used(owner_id) >= settings.QUOTA_MEGABYTES * MEGABYTE:
        raise QuotaError(message, megabytes=f"{settings.QUOTA_MEGABYTES:,}")
