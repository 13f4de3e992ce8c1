"""What a host vouches for. Thousands of words fit no socket message, so they travel over HTTP."""

from games.kit.parsing import Json
from games.kit.rules import Value
from games.supply import sources
from games.supply.models import Vouching
from games.supply.pool import Pool
from wordhub.accounts.rates import CrowdLimit
from wordhub.lists.access import Viewer
from wordhub.words.cleaning import fold

REQUESTS = CrowdLimit(a_minute=600, an_hour=3600, a_device=60)


class Changes(Value):
    vouch: list[str] = []
    withdraw: list[str] = []


def review(room_id: str, settings: Json, host_id: str, host: Viewer, changes: Changes) -> Json:
    """The unchecked words that the settings would let in, after these changes. For the host's eyes only.

    Vouching is for a wording, so no edit of a list can put another word in its place.
    """
    named = sources.named(settings["lists"], host, settings["age"]).values()
    pool = Pool(settings, named)
    vouched = pool.vouched
    if changes.vouch or changes.withdraw:
        unchecked = {fold(word.wording) for word in pool.words.values() if word.needs_vouching}
        vouched = ((vouched | set(map(fold, changes.vouch))) - set(map(fold, changes.withdraw))) & unchecked
        fields = {"room": room_id, "words": sorted(vouched)}
        Vouching.objects.update_or_create(pk=settings["vouching"], defaults=fields)
    # Every player is sent a paste's code, and could take it to a room of their own to read ahead.
    readable = {fold(word.text) for each in named if each.paster in ("", host_id) for word in each.words}
    now, unvouched = pool.select(vouched=vouched), pool.select(vouched=())
    texts = [
        word.wording for word in (*unvouched.withheld, *unvouched.trimmed) if fold(word.text) in readable
    ]
    return {
        "unchecked": [text for text in texts if fold(text) not in vouched],
        "vouched": [text for text in texts if fold(text) in vouched],
        "unchecked_count": len(now.withheld) + len(now.trimmed),
    }
