from django.apps import AppConfig


class MagicWordConfig(AppConfig):
    name = "games.magic_word"
    label = "live"  # which its released migration and tables are named after

    def ready(self) -> None:
        # Games use models, which cannot be imported until now.
        from games.magic_word.room.game import MagicWord
        from games.rooms.game import register

        register(MagicWord())
