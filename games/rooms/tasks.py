from games.rooms.models import StoredRoom
from games.rooms.store import remove_idle_rooms
from games.supply.models import Vouching


def sweep() -> None:
    remove_idle_rooms()
    Vouching.objects.exclude(room__in=StoredRoom.objects.values("pk")).delete()
