"""What a host vouches for. Thousands of words fit no socket message, so they travel over HTTP."""

from collections.abc import Iterable

from games.kit.rules import require
from games.magic_word.models import Vouching
from games.rooms.commands import STALE, account_of
from games.rooms.game import Json
from games.rooms.state import Room
from games.supply import sources
from games.supply.pool import Pool
from wordhub.words.cleaning import fold

REQUESTS_A_MINUTE = 60


def review(room: Room, vouch: Iterable[str] = (), withdraw: Iterable[str] = ()) -> Json:
    """The unchecked words that the settings would let in, after these changes. For the host's eyes only.

    Vouching is for a text, so no edit of a list can put another word in its place.
    """
    settings = room.settings
    require("vouching" in settings, STALE)
    named = sources.named(settings["lists"], account_of(room, room.host), settings["age"]).values()
    pool = Pool(settings, named)
    vouched = pool.vouched
    if vouch or withdraw:
        unchecked = {key for key, word in pool.words.items() if word.unchecked}
        vouched = ((vouched | set(map(fold, vouch))) - set(map(fold, withdraw))) & unchecked
        fields = {"room_id": room.id, "words": sorted(vouched)}
        Vouching.objects.update_or_create(pk=settings["vouching"], defaults=fields)
    # Every player is sent a paste's code, and could take it to a room of their own to read ahead.
    readable = {fold(word.text) for each in named if each.paster in ("", room.host) for word in each.words}
    withheld = pool.select(vouched=vouched).withheld
    texts = [word.text for word in pool.select(vouched=()).withheld if fold(word.text) in readable]
    return {
        "unchecked": [text for text in texts if fold(text) not in vouched],
        "vouched": [text for text in texts if fold(text) in vouched],
        "unchecked_count": len(withheld),
    }
