"""A list as one viewer is sent it. The view and the read path both ask here, and share what is built."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from django.http import Http404
from msgspec import json

from api.v1.etags import etag_of
from api.v1.headers import json_headers
from api.v1.replies import SummarySerializer
from wordhub.accounts.workload import expect_words
from wordhub.lists import access
from wordhub.lists.models import Version
from wordhub.lists.storing import chunks
from wordhub.moderation.notices import standing_refusal
from wordhub.web.held import held
from wordhub.web.ready import Reply
from wordhub.words.cleaning import fold
from wordhub.words.word import Word

CACHING = (("Cache-Control", "no-cache"), ("Vary", "Accept-Encoding, Authorization, Cookie"))


def outsiders_key(code: str, site: str) -> tuple[str, str, None]:
    return code, site, None


@dataclass
class Download:
    version: Version
    viewer: access.Viewer
    site: str  # the hub's address, as links give it

    @cached_property
    def is_editors(self) -> bool:
        return access.may_edit(self.viewer, self.version.word_list)

    @cached_property
    def etag(self) -> str:
        """An editor's reply has their own `vouched`, so a browser must not reuse it for anyone else."""
        return etag_of(self._summary | ({"vouched": self.viewer.pk} if self.is_editors else {}))

    def reply(self, moment: int) -> Reply:
        """`moment` is `held.moment` from before the version was read. May wait for a turn."""
        if reply := self.held_reply():
            return reply
        expect_words(self.version.word_count)
        with held.building(self._key):
            if reply := self.held_reply():
                return reply
            for words in chunks.load([self.version.word_set_id]).values():
                return self.build(words, moment)
        raise Http404

    def held_reply(self) -> Reply | None:
        reply, made_from = held.get(self._key) or (None, None)
        return reply if made_from == (self.etag, self._reason) else None

    def build(self, words: list[Word], moment: int) -> Reply:
        body = self._summary | {"words": list(map(Word.as_json, words))}
        if self.is_editors and (own := access.own_words(self.viewer, self.version.word_list, words)):
            body["vouched"] = [word.text for word in words if fold(word.wording) in own]
        if self._reason is not None:
            body["reason"] = self._reason
        reply = Reply(json_headers(*CACHING), json.encode(body), self.etag.encode())
        subjects = [self.version.word_list.code]
        held.keep(self._key, (reply, (self.etag, self._reason)), reply.size, subjects, moment)
        return reply

    @cached_property
    def _key(self) -> tuple[str, str, int | None]:
        word_list = self.version.word_list
        if self.is_editors or self.version.number != access.outsiders_number(word_list):
            return word_list.code, self.site, self.viewer.pk
        return outsiders_key(word_list.code, self.site)

    @cached_property
    def _reason(self) -> str | None:
        refusal = standing_refusal(self.version.word_list) if self.is_editors else None
        return refusal.reason if refusal else None

    @cached_property
    def _summary(self) -> dict[str, Any]:
        return _summariser(self.site).to_representation(self.version)


@lru_cache(maxsize=8)
def _summariser(site: str) -> SummarySerializer:
    """Making one takes ten times as long as using it."""
    serializer = SummarySerializer()
    serializer.site = site
    return serializer
