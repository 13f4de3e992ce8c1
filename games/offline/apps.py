from django.apps import AppConfig
from django.utils.module_loading import autodiscover_modules


class OfflineConfig(AppConfig):
    name = "games.offline"

    def ready(self) -> None:
        autodiscover_modules("phone.game")
