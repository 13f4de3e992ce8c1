from django.apps import AppConfig
from django.utils.module_loading import autodiscover_modules


class RoomsConfig(AppConfig):
    name = "games.rooms"

    def ready(self) -> None:
        autodiscover_modules("room.game")
