"""Downloads of a list, for every viewer but one with a session."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from django.conf import settings
from django.contrib.auth.models import AnonymousUser

from api.v1.downloads import Download, outsiders_key
from wordhub.accounts import rates
from wordhub.accounts.tokens import users_seen_today
from wordhub.lists import access
from wordhub.lists.editing.services import add_downloads
from wordhub.lists.storing import chunks
from wordhub.web.batches import Batches
from wordhub.web.held import held
from wordhub.web.ready import Asked, Messages, Outcome, Reply

# A larger list is built by the view, where it takes turns with other large work.
MOST_WORDS_BUILT = 1000
VISITOR = AnonymousUser()
_BEARER = re.compile(rb"bearer ([\w-]+)", re.IGNORECASE)


class Wish(NamedTuple):
    code: str
    site: str
    token: str = ""


class Found(NamedTuple):
    reply: Reply
    is_counted: bool
    was_held: bool


class Lists:
    def __init__(self) -> None:
        self._downloads: Counter[str] = Counter()
        # Apart, so that no visitor waits for Redis, which counts the tokens' reads.
        self._for_visitors, self._for_tokens = Batches(_find_for_visitors), Batches(_find_for_tokens)

    async def for_visitor(self, code: str, site: str, asked: Asked) -> Outcome:
        """Only while the watcher is current."""
        if entry := held.get(outsiders_key(code, site)):
            return self._counted(code, entry[0].messages_for(asked)), True
        return self._outcome(code, await self._for_visitors.ask(Wish(code, site)), asked)

    async def for_token(self, code: str, site: str, asked: Asked) -> Outcome:
        """The token and the access rules are checked afresh, so a change anywhere holds at once."""
        token = _BEARER.fullmatch(asked[b"authorization"])
        found = await self._for_tokens.ask(Wish(code, site, token[1].decode())) if token else None
        return self._outcome(code, found, asked)

    def save_downloads(self) -> None:
        downloads, self._downloads = self._downloads, Counter()
        if downloads:
            add_downloads(downloads.copy())

    def _outcome(self, code: str, found: Found | None, asked: Asked) -> Outcome:
        if found is None:
            return None, False
        messages = found.reply.messages_for(asked)
        return self._counted(code, messages) if found.is_counted else messages, found.was_held

    def _counted(self, code: str, messages: Messages) -> Messages:
        if messages[0]["status"] == 200:
            self._downloads[code] += 1
        return messages


def _find_for_visitors(wishes: Sequence[Wish]) -> list[Found | None]:
    found = _find(dict.fromkeys(wishes, VISITOR))
    return [found.get(wish) for wish in wishes]


def _find_for_tokens(wishes: Sequence[Wish]) -> list[Found | None]:
    users = users_seen_today({wish.token for wish in wishes})
    found = _find({wish: users[wish.token] for wish in wishes if wish.token in users})

    def is_within_limit(wish: Wish) -> bool:
        who = rates.account(users[wish.token])
        return not rates.seconds_to_wait("read", who, most=settings.READS_PER_MINUTE)

    return [found[wish] if wish in found and is_within_limit(wish) else None for wish in wishes]


def _find(viewers: Mapping[Wish, access.Viewer]) -> dict[Wish, Found]:
    moment = held.moment
    versions = access.served_versions({(wish.code, viewer) for wish, viewer in viewers.items()})
    found, missing = {}, {}
    for wish, viewer in viewers.items():
        if version := versions.get((wish.code, viewer)):
            download = Download(version, viewer, wish.site)
            if reply := download.held_reply():
                found[wish] = Found(reply, not download.is_editors, was_held=True)
            elif version.word_count <= MOST_WORDS_BUILT:
                missing[wish] = download
    word_sets = chunks.load({each.version.word_set_id for each in missing.values()}) if missing else {}
    for wish, download in missing.items():
        if words := word_sets.get(download.version.word_set_id):
            reply = download.held_reply() or download.build(words, moment)
            found[wish] = Found(reply, not download.is_editors, was_held=False)
    return found
