"""Both libraries behind one face, so that one test holds for both. Each call is as from a new program."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tests.clients.line import Line
from wordhub_client import Hub, HubError, Mirror, select
from wordhub_client.same_word import bare
from wordhub_client.selection import wording


@dataclass
class Library:
    line: Line
    folder: Path
    engine: Any
    waits: list = field(default_factory=list)

    def held(self):
        return {body["code"]: body for body in self.lists()}


class Python(Library):
    def ask(self, method, **filters):
        return self.line.during(getattr(self.engine, method), **filters)

    def search(self, **filters):
        return self.line.during(list, self.engine.search(**filters))

    def sync(self, **filters):
        return self.line.during(Mirror(self.engine, self.folder, **filters).sync).written

    def lists(self):
        return Mirror(self.engine, self.folder).lists()

    def draw(self, own=None, **filters):
        return Mirror(self.engine, self.folder, **own or {}).draw(**filters)

    def on_one_mirror(self, *steps):
        mirror = Mirror(self.engine, self.folder)
        return [self.line.during(getattr(mirror, method), **filters) for method, filters in steps]

    def get(self, path, query):
        return self.line.during(self.engine.get, path, query)

    def connect(self, url, token=None):
        Hub(url, token).close()

    def select(self, words, audience):
        return [list(map(wording, part)) for part in select(words, **audience)]

    def bare(self, texts):
        return list(map(bare, texts))

    def file_of(self, code):
        return self.folder / f"{code}.json"


class JavaScript(Library):
    def ask(self, method, **filters):
        return self._call("hub", self.line.url, method, filters)

    def search(self, **filters):
        return self._call("search", self.line.url, filters)

    def sync(self, **filters):
        return self._mirror(filters, "sync")["written"]

    def lists(self):
        bodies = self._mirror({}, "lists")
        return [{name: value for name, value in body.items() if name != "judged_age"} for body in bodies]

    def draw(self, own=None, **filters):
        return self._mirror(own or {}, "draw", filters)

    def on_one_mirror(self, *steps):
        return self._call("oneMirror", self.line.url, str(self.folder), steps)

    def get(self, path, query):
        return self._call("hub", self.line.url, "get", path, query)

    def connect(self, url, token=None):
        self._call("connect", url, token)

    def select(self, words, audience):
        return self._call("select", words, audience)

    def bare(self, texts):
        return self._call("bare", texts)

    def file_of(self, code):
        return self.folder / "wordhub-mirror.json"

    def _mirror(self, filters, *call):
        return self._call("mirror", self.line.url, str(self.folder), filters, *call)

    def _call(self, *call):
        print(json.dumps(call), file=self.engine.stdin, flush=True)
        answer = json.loads(self.line.during(self.engine.stdout.readline))
        self.waits += answer["waits"]
        if "mistake" in answer:
            raise HubError(*answer["refusal"]) if answer["refusal"] else ValueError(answer["mistake"])
        return answer["result"]
