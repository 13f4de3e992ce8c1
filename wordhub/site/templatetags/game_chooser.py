from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django.template import Library
from django.urls import reverse

from games.kit.groups import Group
from games.offline.game import PHONE_GAMES, PhoneGame
from games.rooms.game import GAMES, Game
from wordhub.words.terms import TIERS

register = Library()


@dataclass(frozen=True)
class Way:
    game: PhoneGame | Game[Any]
    address: str
    is_room: bool


@register.inclusion_tag("site/game_chooser.html")
def game_chooser(
    lists: str | None = None,
    age: int | None = None,
    fragment: str = "",
    room_form: str = "",
    tiers: Sequence[int] = (),
) -> dict[str, Any]:
    """Words in no stored list reach a phone in `fragment`, and a room by the form whose id is `room_form`."""
    query = {"lists": lists, "age": age, "tiers": ",".join(map(str, tiers)) or None}
    chosen = {name: str(value) for name, value in query.items() if value is not None}
    groups = {group.value: list(_ways(group, chosen, fragment)) for group in Group}
    return {"groups": {name: ways for name, ways in groups.items() if ways}, "room_form": room_form}


def _ways(group: Group, query: Mapping[str, str], fragment: str) -> Iterator[Way]:
    for on_phone in PHONE_GAMES.values():
        if group in on_phone.suits:
            yield Way(
                on_phone,
                on_phone.url(**{**_set_up(on_phone, group, query), **query}) + (fragment and f"#{fragment}"),
                is_room=False,
            )
    for game in GAMES.values():
        if group in game.suits:
            yield Way(game, reverse("rooms:start", query={"game": game.slug, **query}), is_room=True)


def _set_up(game: PhoneGame, group: Group, query: Mapping[str, str]) -> dict[str, str]:
    """A link with a set-up would otherwise leave out a list's hard words."""
    own = game.links.get(group, {})
    return own | {"tiers": ",".join(map(str, TIERS))} if own and "lists" in query else own
