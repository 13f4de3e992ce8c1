"""Finds the words in a JSON document: arrays, records, mappings and nested groups."""

import re
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import NamedTuple, TypeGuard

from wordhub.words.limits import MAX_COLUMNS, MAX_JSON_DEPTH
from wordhub.words.messages import gettext_noop
from wordhub.words.reading.columns import columns_differ, word_column
from wordhub.words.reading.json_syntax import Json, too_deep
from wordhub.words.reading.labels import Role, named_tier, parse_age, parse_tier, role_of
from wordhub.words.reading.layout import lay_out
from wordhub.words.reading.tables import EVERY_CELL, Row, Table, check_cell_count, grouped_table
from wordhub.words.sifting import Sieve, check_entry_count

NOT_WORDS = gettext_noop("describes the list; not a word")

_SIDE_LISTS = re.compile(
    "(?i)tags|themes|authors|sources|meta|metadata|info|dropped|taboo.*|forbidden.*|synonyms|hints|clues"
)
_KEY, _VALUE = "", " "  # the two nameless columns of a mapping


class _Place(NamedTuple):
    """Where a value stands, with the tier and age of the groups around it."""

    depth: int = 1
    tier: int | None = None
    age: int | None = None

    def below(self, tier: int | None = None) -> "_Place":
        return _Place(self.depth + 1, tier or self.tier, self.age)

    def rated_by(self, fields: dict[str, str]) -> "_Place":
        by_role = {role_of(key): value for key, value in fields.items()}
        tier = parse_tier(by_role.get(Role.TIER, "")) or named_tier(by_role.get(Role.NAME, ""))
        return _Place(self.depth, tier or self.tier, parse_age(by_role.get(Role.AGE, "")) or self.age)


def json_tables(document: Json, sieve: Sieve) -> list[Table]:
    walk = _Walk(sieve)
    walk.visit(document, _Place())
    tables = [Table(walk.words)]
    if walk.groups:
        tables.append(grouped_table(walk.groups))
    if walk.records:
        records = Table(walk.records, [key.strip() for key in walk.keys])
        records.guess = word_column(records)
        tables.append(records)
    if walk.arrays:
        arrays = lay_out(walk.arrays, sieve)
        if arrays.guess and not arrays.header and not columns_differ(arrays):
            arrays.guess = EVERY_CELL
        tables.append(arrays)
    return tables


class _Walk:
    """Sorts a document's values into four kinds of row."""

    def __init__(self, sieve: Sieve) -> None:
        self.sieve = sieve
        self.words: list[Row] = []
        self.groups: list[Row] = []
        self.arrays: list[Row] = []
        self.records: list[Row] = []
        self.keys: dict[str, None] = {}
        self.visited = 0

    def visit(self, node: Json, place: _Place, *, has_likes: bool = False) -> None:
        self.visited += 1
        check_entry_count(self.visited)
        if place.depth > MAX_JSON_DEPTH:
            raise too_deep()
        if isinstance(node, dict):
            self._object(node, place, has_likes)
        elif _is_flat(node):
            _add(self.words, _texts(node), place)
        elif isinstance(node, list):
            self._array(node, place)

    def _array(self, items: list[Json], place: _Place) -> None:
        check_entry_count(len(items))
        first = next((item for item in items if isinstance(item, dict)), {})
        word_key = next((key for key in first if role_of(key) is Role.WORD), None)
        alike, below = _are_alike(items), place.below()
        for item in items:
            if isinstance(item, str) and word_key:
                self._record({word_key: item}, place)
            elif isinstance(item, str):
                _add(self.words, [item.strip()], place)
            elif _is_flat(item) and any(cells := _texts(item)):
                _add(self.arrays, cells, place)
            else:
                self.visit(item, below, has_likes=alike)

    def _object(self, node: dict[str, Json], place: _Place, has_likes: bool) -> None:
        check_entry_count(len(node))
        fields = _fields(node)
        roles = list(map(role_of, fields))
        is_record = has_likes or 2 * roles.count(None) <= len(roles)
        nested = {k: v for k, v in node.items() if isinstance(v, dict | list)}
        nested = {k: v for k, v in nested.items() if not (fields and _SIDE_LISTS.fullmatch(k))}
        named = {k: v for k, v in nested.items() if role_of(k) is Role.WORD}
        if is_record and (not nested or "word" in fields or (has_likes and Role.WORD in roles and not named)):
            self._record(fields, place)
        elif not nested:
            for key, value in fields.items():
                self._record({_KEY: key, _VALUE: value}, place)
        elif has_likes and Role.NAME in roles and not named and all(map(_is_detail, nested.items())):
            members = [text for value in nested.values() if _is_flat(value) for text in _texts(value)]
            _add(
                self.groups, [list(fields.values())[roles.index(Role.NAME)], *members], place.rated_by(fields)
            )
        else:
            nested = named if named and fields else nested
            for key in (key for key in node if key not in nested and node[key]):
                self.sieve.drop(f"{key}: {fields[key]}" if key in fields else key, NOT_WORDS)
            self._members(nested, place.rated_by(fields))

    def _members(self, members: Mapping[str, Json], place: _Place) -> None:
        alike = _are_alike(members.values())
        for key, value in members.items():
            tier = named_tier(key)
            is_label = len(members) <= 8 and (tier or role_of(key) is Role.WORD)
            if _is_flat(value) and not is_label and len(members) > 1:
                _add(self.groups, [key, *_texts(value)], place)
            elif isinstance(value, dict) and not is_label and alike and _describes_its_key(value):
                self._record({_KEY: key, **_fields(value)}, place)
            else:
                self.visit(value, place.below(tier), has_likes=alike and not is_label)

    def _record(self, fields: dict[str, str], place: _Place) -> None:
        for key in fields:
            if len(self.keys) < MAX_COLUMNS:
                self.keys[key] = None
        if fields:
            _add(self.records, [fields.get(key, "") for key in self.keys], place)
            check_cell_count(len(self.records) * len(self.keys))


def _add(rows: list[Row], cells: list[str], place: _Place) -> None:
    rows.append(Row(len(rows) + 1, cells, place.tier, place.age))
    check_entry_count(len(rows))


def _are_alike(nodes: Iterable[Json]) -> bool:
    """Whether neighbouring objects share a key, as records do and mappings of words do not."""
    objects = list(islice((node for node in nodes if isinstance(node, dict)), 2))
    return len(objects) == 2 and not objects[0].keys().isdisjoint(objects[1])


def _is_detail(member: tuple[str, Json]) -> bool:
    key, value = member
    return not named_tier(key) and _is_flat(list(value.values()) if isinstance(value, dict) else value)


def _describes_its_key(node: dict[str, Json]) -> bool:
    """As in {"apple": {"tier": 1}}."""
    return not {Role.WORD, Role.NAME} & set(map(role_of, node)) and all(
        not isinstance(value, dict | list) or _SIDE_LISTS.fullmatch(key) for key, value in node.items()
    )


def _fields(node: dict[str, Json]) -> dict[str, str]:
    return {key: value.strip() for key, value in node.items() if isinstance(value, str)}


def _is_flat(node: Json) -> TypeGuard[list[Json]]:
    return isinstance(node, list) and not any(isinstance(item, dict | list) for item in node)


def _texts(items: list[Json]) -> list[str]:
    return [item.strip() if isinstance(item, str) else "" for item in items]
