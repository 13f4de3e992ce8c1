"""Keeps a folder equal to a hub's feed, and draws from it offline."""

import random
from collections.abc import Collection, Iterable, Iterator, Mapping
from copy import deepcopy
from dataclasses import replace
from difflib import get_close_matches
from functools import partial
from os import PathLike
from pathlib import Path
from typing import NamedTuple, TypeVar

from .drawing import pool_of
from .errors import NoListsError, SyncError
from .feed import Page, codes_in_feed, read_page
from .folder import Folder, State
from .hub import Hub
from .queries import Query, Texts, Tiers, query_of, values_of
from .selection import Selection
from .shapes import Drawn, WordList

Value = TypeVar("Value")


class Synced(NamedTuple):
    written: int
    removed: int
    held: int


class Mirror:
    """The lists that match a filter, as FOLDER/CODE.json. Only `sync` needs the hub."""

    def __init__(
        self,
        hub: Hub,
        folder: str | PathLike[str],
        *,
        language: Texts | None = None,
        theme: Texts | None = None,
        age: int | None = None,
        lists: Texts | None = None,
        unchecked: bool = False,
    ) -> None:
        self.hub, self._folder = hub, Folder(Path(folder))
        self._filters = query_of(language=language, theme=theme, age=age, lists=lists, unchecked=unchecked)
        # Kept, since a game draws again and again, and reading a whole catalogue takes a second.
        self._last_pool: tuple[object, Selection] | None = None

    def sync(self) -> Synced:
        """If it fails, the folder keeps the pages that came whole, and the next sync goes on from there."""
        state, self._last_pool = self._folder.load_state(), None
        if not all(self._folder.is_intact(code, state) for code in state.held):
            state = replace(state, cursor="", settled="")
        written = removed = 0
        more = True
        while more:
            held = partial(self._folder.read, state=state)
            page = read_page(self.hub, self._filters, state.cursor, state.settled, held)
            if page.reset or not state.cursor:
                self._check_new_filters(state)
                state = replace(state, cursor="", settled="", unconfirmed=state.held)
            before, state = {*state.held, *page.changed}, self._apply(page, state)
            written += len(page.changed)
            removed += len(before) - len(state.held)
            more = page.more
        return Synced(written, removed, len(state.held))

    def lists(self) -> Iterator[WordList]:
        """Those that are held, but for any whose file is damaged, which the next sync mends."""
        state = self._folder.load_state()
        return filter(None, (self._folder.read(code, state) for code in state.held))

    def get_list(self, code: str) -> WordList:
        return self._held(code.upper(), self._folder.load_state())

    def draw(
        self,
        count: int = 10,
        *,
        lists: Texts | None = None,
        language: Texts | None = None,
        theme: Texts | None = None,
        tier: Tiers | None = None,
        age: int | None = None,
        unchecked: bool = False,
    ) -> Drawn:
        """As `Hub.draw`. The mirror's filters are the defaults, or with none those of the last sync."""
        state = self._folder.load_state()
        query = {
            name: value for name, value in (self._filters or state.filters).items() if name != "unchecked"
        }
        if query.get("theme") == state.filters.get("theme") and not state.unconfirmed:
            query.pop("theme", None)  # The hub chose the lists by it, and knows if its slug has changed.
        query |= query_of(
            lists=lists, language=language, theme=theme, tier=tier, age=age, unchecked=unchecked
        )
        asked = (state, query, bool(lists))
        if not self._last_pool or self._last_pool[0] != asked:
            pool = pool_of(self._sources(state, query, is_named=bool(lists)), state.judged_ages, query)
            self._last_pool = asked, pool
        served, withheld = self._last_pool[1]
        return {"words": deepcopy(random.sample(served, min(count, len(served)))), "withheld": len(withheld)}

    def _sources(self, state: State, query: Query, *, is_named: bool) -> Iterable[WordList]:
        codes = [code.upper() for code in values_of(query, "lists")]
        if is_named:
            return [self._held(code, state) for code in codes]
        # One of the mirror's own lists may have been deleted.
        return (each for each in self.lists() if not codes or each["code"] in codes)

    def _held(self, code: str, state: State) -> WordList:
        if code in state.held and (word_list := self._folder.read(code, state)):
            return word_list
        raise SyncError(f"This mirror holds no list {code}. Check its filter, and sync it.")

    def _check_new_filters(self, state: State) -> None:
        """A slip that the hub cannot tell from a real wish must not cost the folder its lists."""
        new = {name: value for name, value in self._filters.items() if value != state.filters.get(name)}
        if "lists" in new:
            known = {*state.held, *codes_in_feed(self.hub, self._filters, with_removed=True)}
            for code in map(str.upper, values_of(new, "lists")):
                if code not in known:
                    hint = "".join(
                        f" Did you mean {near}?" for near in get_close_matches(code, state.held, 1)
                    )
                    raise SyncError(f"The hub shares no list {code}: it is mistyped or private.{hint}")
        elif "language" in new and state.held and not any(codes_in_feed(self.hub, self._filters)):
            raise NoListsError(
                f"No list in {new['language']} matches, so this would empty the folder."
                " To follow that language, sync it into another folder."
            )

    def _apply(self, page: Page, state: State) -> State:
        folder = self._folder
        for code in page.changed.keys() - set(state.held):
            if folder.file_of(code).exists() and not folder.is_intact(code, state):
                raise SyncError(f"{folder.file_of(code)} is in the way, and is not a synced list. Move it.")
        # Claimed before they are written, so that a crash in between leaves no file that we would not own.
        state = replace(
            state,
            held=sorted({*state.held, *page.changed}),
            filters=self._filters,
            digests=_without(state.digests, page.changed),
            judged_ages=_without(state.judged_ages, page.changed),
        )
        folder.save_state(state)
        digests = {code: folder.write(body) for code, body in page.changed.items()}
        unconfirmed = set(state.unconfirmed) - page.changed.keys()
        gone = set(state.held) & {*page.removed, *(() if page.more else unconfirmed)}
        for code in gone:
            folder.file_of(code).unlink(missing_ok=True)
        state = replace(
            state,
            cursor=page.cursor,
            settled=state.settled if page.more else page.cursor,
            held=sorted(set(state.held) - gone),
            unconfirmed=sorted(unconfirmed - gone),
            digests=_without(state.digests, gone) | digests,
            judged_ages=_without(state.judged_ages, gone) | page.judged_ages,
        )
        folder.save_state(state)
        return state


def _without(by_code: Mapping[str, Value], codes: Collection[str]) -> dict[str, Value]:
    return {code: value for code, value in by_code.items() if code not in codes}
