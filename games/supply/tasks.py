from django.utils import timezone

from games.supply.models import PastedList
from games.supply.pasting import LIFETIME


def sweep() -> None:
    PastedList.objects.filter(created_at__lt=timezone.now() - LIFETIME).delete()
