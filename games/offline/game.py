"""What a game gives the shell. It is registered in `phone/game.py` of the game's folder."""

from typing import Any

from django.urls import reverse

from games.kit.groups import Group


class PhoneGame:
    """Its page loads FOLDER/js/phone/main.js and FOLDER/css/phone.css from the game's static files."""

    slug: str  # served at /play/SLUG/, or if it is empty at /play/
    name: str  # this and the tagline are translated where they are shown
    tagline: str
    suits: tuple[Group, ...] = (Group.PARTY,)
    links: dict[Group, dict[str, str]] = {}  # what a link for each group adds to the query
    picture: str  # a static file, beside the rest of the game's art
    rules_template: str  # served at rules/, below the game's page
    icon = ""  # for the browser's tab, if not the picture
    home_screen_icons: dict[int, str] = {}  # PNG files by size: 180 for iPhones, 192 and 512 for the rest
    orientation = "portrait"  # once it is on the home screen; "any" lets it turn

    def page_data(self) -> dict[str, Any]:
        """For the scripts and the rules template, in the active language. The same for every visitor."""
        return {}

    @property
    def app(self) -> str:
        return self.__module__.removesuffix(".phone.game")

    @property
    def folder(self) -> str:
        return self.app.rpartition(".")[2]

    def url(self, name: str = "play", **query: str) -> str:
        return reverse(f"offline:{name}", args=[self.slug] if self.slug else [], query=query)


PHONE_GAMES: dict[str, PhoneGame] = {}


def register(game: type[PhoneGame]) -> type[PhoneGame]:
    PHONE_GAMES[game.slug] = game()
    return game
