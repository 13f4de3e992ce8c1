"""Parses YAML. Every value stays text as it was written, so `no` is a word and not false."""

import re
from collections.abc import Iterator
from typing import Any

from wordhub.words.limits import MAX_FILE_BYTES, MAX_JSON_DEPTH
from wordhub.words.messages import RefusalError, gettext_noop
from wordhub.words.reading.formats.trees import Tree, merged, too_deep
from wordhub.words.reading.tables import check_cell_count

_LOOKED_AT = 20_000
_KEY = r"[^\s#:-][^\n:]{0,80}:"
_RECORD = rf"^ *- {_KEY} .*\n +{_KEY}\s"
# What a typed list does not have. One that is also valid YAML, such as "- cat", is left to be read as text.
_STRUCTURE = re.compile(
    rf"(?m)^ *(?:- )?{_KEY} *(?:[#&].*)?\n(?: *(?:#.*)?\n)*+(?: +- | +{_KEY}\s|- [\[{{\"'])"  # nesting
    rf"|{_RECORD}"
    rf"|^ *(?:-|{_KEY}) (?:&\w+ )?[\[{{].*[\]}}] *$"  # brackets
    rf"|\A(?:{_KEY} .+\n+)+{_KEY} *\n- "  # a description above a list
)
_SURELY_YAML = re.compile(_RECORD, re.MULTILINE)


class _NotYamlError(Exception):
    pass


def parse_yaml(text: str) -> Tree:
    """The document, or None for text that is not meant as YAML."""
    start = "\n".join(text[:_LOOKED_AT].splitlines()) + "\n"
    if (":" not in start and "- [" not in start) or not _STRUCTURE.search(start):
        return None
    import yaml

    builder = _Builder(yaml.parse(text.encode(errors="replace"), yaml.CBaseLoader))
    try:
        documents = builder.documents()
    except _NotYamlError:
        return None
    except yaml.YAMLError as error:
        if not (
            _SURELY_YAML.search(start) and isinstance(error, yaml.MarkedYAMLError) and error.problem_mark
        ):
            return None
        raise RefusalError(
            gettext_noop("The YAML is broken at line %(line)s. Check the indentation and quotes there."),
            line=error.problem_mark.line + 1,
        ) from None
    return documents[0] if len(documents) == 1 else documents


class _Builder:
    """From the parser's events, since the library's own builder bounds neither depth nor aliases."""

    def __init__(self, events: Iterator[Any]) -> None:
        self.events = events
        self.anchors: dict[str, tuple[Tree, int]] = {}
        self.size = 0  # in characters, with every alias written out
        self.count = 0

    def documents(self) -> list[Tree]:
        starts = (event for event in self.events if type(event).__name__ == "DocumentStartEvent")
        return [document for _ in starts if (document := self._node(next(self.events), 1))]

    def _node(self, event: Any, depth: int, key_line: int = -1) -> Tree:
        if depth > MAX_JSON_DEPTH:
            raise too_deep()
        check_cell_count(2 * (count := self.count + 1))
        kind, before, self.count = type(event).__name__, self.size, count
        if kind == "AliasEvent":
            return self._alias(event.anchor)
        node: Tree
        if kind == "ScalarEvent":
            node = self._scalar(event, key_line)
        elif kind == "SequenceStartEvent":
            node = [self._node(item, depth + 1) for item in self._members()]
        else:
            node = merged([pair for key in self._members() for pair in self._pairs(key, depth + 1)])
        self.size += 1
        if event.anchor:
            self.anchors[event.anchor] = node, self.size - before
        return node

    def _members(self) -> Iterator[Any]:
        while not type(event := next(self.events)).__name__.endswith("EndEvent"):
            yield event

    def _pairs(self, key: Any, depth: int) -> list[tuple[str, Tree]]:
        name, value = self._node(key, depth), self._node(next(self.events), depth, key.start_mark.line)
        if not isinstance(name, str):
            raise _NotYamlError
        return list(value.items()) if name == "<<" and isinstance(value, dict) else [(name, value)]

    def _scalar(self, event: Any, key_line: int) -> str:
        """YAML would make one phrase of words indented on lines of their own, or of "cat - a pet"."""
        text: str = event.value
        first, last = event.start_mark.line, event.end_mark.line
        if not event.style and first != key_line and (last > first or " - " in text):
            raise _NotYamlError
        self.size += len(text)
        return "" if not event.style and key_line >= 0 and text in ("~", "null") else text

    def _alias(self, name: str) -> Tree:
        if name not in self.anchors:
            raise _NotYamlError
        node, size = self.anchors[name]
        self.size += size
        if self.size > MAX_FILE_BYTES:
            raise RefusalError(gettext_noop("The YAML's aliases repeat too much. Write the words out."))
        return node
