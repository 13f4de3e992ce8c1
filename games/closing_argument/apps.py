from django.apps import AppConfig


class ClosingArgumentConfig(AppConfig):
    name = "games.closing_argument"

    def ready(self) -> None:
        # The game uses models, which cannot be imported until now.
        from games.closing_argument.room.game import ClosingArgument
        from games.rooms.game import register

        register(ClosingArgument())
