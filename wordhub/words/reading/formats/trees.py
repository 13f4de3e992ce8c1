"""Finds the rows in a JSON, YAML or XML document: lists, records, mappings and nested groups."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import NamedTuple, TypeAlias, TypeGuard

from wordhub.words.limits import MAX_COLUMNS, MAX_JSON_DEPTH
from wordhub.words.messages import RefusalError, gettext_noop
from wordhub.words.reading.cells import NUMBER, kind
from wordhub.words.reading.choices import LIST_ROLES, Role
from wordhub.words.reading.labels import label_of, loose_label, named_tier, parse_age, parse_tier
from wordhub.words.reading.tables import ABSENT, HEADING, PLAIN_DEPTH, Listed, Row, Table, check_cell_count
from wordhub.words.reading.vocabulary import Vague
from wordhub.words.sifting import Sieve, check_entry_count

Tree: TypeAlias = "dict[str, Tree] | list[Tree] | str | bool | None"

NOT_WORDS = gettext_noop("describes the list; not a word")
OWN_TEXT = "text"  # the key of an XML element's text, when it also has attributes
SERVED_MARKS = frozenset(("unchecked", "unchecked_fields", "floor", "flag"))  # the hub's own, in its exports

_SIDE_LISTS = re.compile("(?i)tags|themes|authors|sources|meta|metadata|info|dropped")
_WRAPPERS = re.compile(r"(?i)data|items?|entries|list|cards?|pairs?|results?|categor(?:y|ies)|[\d\W]*")
_DETAILS = (*LIST_ROLES, Role.HINT)
_KEY = ""  # the nameless column of records that stand under their words


class _Place(NamedTuple):
    """Where a value stands, with what the groups around it say."""

    depth: int = 1
    category: str | None = None
    tier: int | None = None
    age: int | None = None

    def below(self, key: str = "", *, is_one_of_many: bool = False) -> "_Place":
        tier = named_tier(key)
        is_name = is_one_of_many and not (tier or _WRAPPERS.fullmatch(key))
        is_name = is_name and label_of(key) not in (Role.WORD, Vague.LANGUAGE)
        return _Place(self.depth + 1, key if is_name else self.category, tier or self.tier, self.age)

    def described_by(self, fields: dict[str, str], name: str) -> "_Place":
        labelled = {loose_label(key): value for key, value in fields.items()}
        tier = parse_tier(labelled.get(Role.TIER) or labelled.get(Vague.LEVEL, "")) or named_tier(name)
        category = labelled.get(Role.CATEGORY) or ("" if named_tier(name) else name)
        age = parse_age(labelled.get(Role.AGE, ""))
        return _Place(self.depth, category or self.category, tier or self.tier, age or self.age)


def tree_tables(document: Tree, sieve: Sieve) -> list[Table]:
    walk = _Walk(sieve)
    walk.visit(document, _Place())
    for row in walk.records:
        row.cells += [ABSENT] * (len(walk.keys) - len(row.cells))
    keys = list(walk.keys)
    widths = {len(row.cells) for row in walk.arrays}
    are_records = len(widths) == 1 and (widths == {2} or (len(walk.arrays) >= 10 and max(widths) <= 7))
    return [
        Table(walk.words, [], is_literal=True),
        Table(walk.groups, [], is_literal=True, is_keyed=True),
        Table(
            walk.records,
            keys,
            roles={keys.index(_KEY) + 1: Role.WORD} if _KEY in keys else {},
            is_literal=True,
        ),
        Table(walk.pairs, [], roles={2: Role.HINT}, is_literal=True),
        Table(walk.arrays, is_literal=True, is_run=not are_records),
    ]


class _Walk:
    """Sorts a document's values into five kinds of row."""

    def __init__(self, sieve: Sieve) -> None:
        self.sieve = sieve
        self.words: list[Row] = []
        self.groups: list[Row] = []
        self.records: list[Row] = []
        self.pairs: list[Row] = []
        self.arrays: list[Row] = []
        self.keys: dict[str, None] = {}
        self.visited = self.group_count = 0

    def visit(self, node: Tree, place: _Place, *, has_likes: bool = False) -> None:
        self.visited += 1
        check_entry_count(self.visited)
        if place.depth > MAX_JSON_DEPTH:
            raise too_deep()
        if isinstance(node, dict):
            self._object(node, place, has_likes)
        elif _is_flat(node):
            for text in filter(None, _texts(node)):
                _add(self.words, [text], place)
        elif isinstance(node, list):
            self._array(node, place)

    def _array(self, items: list[Tree], place: _Place) -> None:
        check_entry_count(len(items))
        items = _as_pairs(items)
        first = next((item for item in items if isinstance(item, dict)), {})
        word_key = next((key for key in first if label_of(key) is Role.WORD), None)
        alike, below = _are_alike(items), place.below()
        if not alike and not word_key and all(isinstance(item, dict) and len(item) == 1 for item in items):
            pairs = [pair for item in items if isinstance(item, dict) for pair in item.items()]
            return self.visit(merged(pairs), below)  # as YAML's "- cat: a pet" gives
        for item in items:
            if isinstance(item, dict) and self._is_one_more_record(item, word_key):
                _add(self.records, [str(value).strip() for value in item.values()], place)
                check_cell_count(len(self.records) * len(item))
            elif isinstance(item, str) and word_key:
                self._record({word_key: item}, place)
            elif isinstance(item, str):
                self.visit([item], place)
            elif _is_flat(item) and any(cells := _texts(item)):
                _add(self.arrays, cells, place)
            elif isinstance(item, list) and len(item) == 2 and isinstance(item[0], str) and _is_flat(item[1]):
                self._keyed(item[0], item[1], place)
            else:
                self.visit(item, below, has_likes=alike)
        return None

    def _is_one_more_record(self, node: dict[str, Tree], word_key: str | None) -> bool:
        """Spares a long run of plain records the guessing."""
        return word_key in node and list(node) == list(self.keys) and set(map(type, node.values())) == {str}

    def _object(self, node: dict[str, Tree], place: _Place, has_likes: bool) -> None:
        check_entry_count(len(node))
        fields = {key: value.strip() for key, value in node.items() if isinstance(value, str)}
        labels = list(map(label_of, fields))
        is_record = has_likes or 2 * labels.count(None) <= len(labels)
        nested = {k: v for k, v in node.items() if isinstance(v, dict | list)}
        nested = {
            k: v for k, v in nested.items() if not (fields and (_SIDE_LISTS.fullmatch(k) or _is_detail(k, v)))
        }
        named = {k: v for k, v in nested.items() if label_of(k) is Role.WORD}
        if (
            ("word" in fields and (is_record or any(map(_is_detail, node, node.values()))))
            or (is_record and (not nested or (place.depth > 1 and Role.WORD in labels and not named)))
            or (not nested and any(isinstance(value, dict | list) for value in node.values()))
        ):
            self._record(node, place)
        elif not nested:
            for pair in fields.items():
                _add(self.pairs, [text.strip() for text in pair], place)
        else:
            self._group(node, fields, named if named and fields else nested, place, has_likes)

    def _group(
        self,
        node: dict[str, Tree],
        fields: dict[str, str],
        nested: Mapping[str, Tree],
        place: _Place,
        has_likes: bool,
    ) -> None:
        texts = {
            key: value
            for key, value in fields.items()
            if value and (kind(value) != NUMBER or label_of(key) is Vague.NAME)
        }
        names = sorted(
            texts, key=lambda key: (loose_label(key) not in (Role.CATEGORY, Vague.NAME), key == "id")
        )
        names = [key for key in names if key == "id" or loose_label(key) not in (Role.UNUSED, Role.EMOJI)]
        is_named = names and (has_likes or loose_label(names[0]) is Role.CATEGORY)
        name = texts[names[0]] if is_named else ""
        (key, members), *others = nested.items()
        is_unnamed = label_of(key) is not Role.WORD and not _WRAPPERS.fullmatch(key) and not named_tier(key)
        may_be_word = name and is_unnamed and loose_label(names[0]) is not Role.CATEGORY
        if (
            may_be_word
            and (others or len(texts) > 1 or not _is_flat(members))
            and all(map(_is_shallow, nested.values()))
        ):
            return self._record(node, place)
        for each in (each for each in node if each not in nested and node[each] and fields.get(each) != name):
            if loose_label(each) not in (Role.TIER, Role.AGE):
                self.sieve.drop(f"{each}: {fields[each]}" if each in fields else each, NOT_WORDS)
        if may_be_word and _is_flat(members) and not others:
            return self._keyed(name, members, place.described_by(fields, ""))
        return self._members(nested, place.described_by(fields, name))

    def _members(self, members: Mapping[str, Tree], place: _Place) -> None:
        alike = _are_alike(members.values())
        for key, value in members.items():
            is_label = len(members) <= 8 and (named_tier(key) or label_of(key) in (Role.WORD, Vague.LANGUAGE))
            if _is_flat(value) and not is_label and len(members) > 1:
                self._keyed(key, value, place)
            elif isinstance(value, dict) and not is_label and _describes_its_key(value, alike):
                self._record({_KEY: key, **value}, place)
            else:
                is_titled = isinstance(value, dict) and any(map(_names_itself, value, value.values()))
                below = place.below(key, is_one_of_many=len(members) > 1 and not is_titled)
                self.visit(value, below, has_likes=alike and not is_label)

    def _keyed(self, key: str, members: list[Tree], place: _Place) -> None:
        self.group_count += 1
        where = place.category, place.tier, place.age
        self.groups.append(Row(self.group_count, [key.strip()], HEADING, PLAIN_DEPTH, *where))
        self.groups += [Row(self.group_count, [text], "", 0, *where) for text in _texts(members) if text]
        check_cell_count(3 * len(self.groups))

    def _record(self, node: dict[str, Tree], place: _Place) -> None:
        cells = dict(_cells(node, "", place.depth))
        if not cells.keys() <= self.keys.keys():
            self.keys |= dict.fromkeys(
                islice(cells, MAX_COLUMNS + 1) if len(self.keys) <= MAX_COLUMNS else ()
            )
        _add(self.records, [cells.get(key, ABSENT) for key in self.keys], place)
        check_cell_count(len(self.records) * len(self.keys))


def _as_pairs(items: list[Tree]) -> list[Tree]:
    """Many records such as {"words": ["tea", "coffee"]} are each a word and its partner."""
    first = items[0] if isinstance(items[0], dict) else {}
    keys = [key for key, value in first.items() if not isinstance(value, str)]
    labels = set(map(label_of, first.keys() - keys))
    if len(keys) != 1 or labels & {Role.WORD, Vague.NAME} or (len(items) < 8 and keys != ["pair"]):
        return items
    records: list[Tree] = []
    for item in items:
        if not isinstance(item, dict) or not _is_flat(pair := item.get(keys[0])) or len(pair) != 2:
            return items
        records.append(
            {key: item[key] for key in item if key != keys[0]} | {"word": pair[0], "related": pair[1:]}
        )
    return records if label_of(keys[0]) is Role.WORD or keys == ["pair"] else items


def _cells(node: dict[str, Tree], path: str, depth: int) -> Iterator[tuple[str, str]]:
    if depth > MAX_JSON_DEPTH:
        raise too_deep()
    for key, value in node.items():
        if isinstance(value, str):
            yield path + key, value.strip()
        elif key in SERVED_MARKS:
            continue
        elif isinstance(value, dict):
            yield from _cells(value, f"{path}{key}.", depth + 1)
        elif isinstance(value, list):
            yield path + key, Listed(map(_text_of, value))
        else:
            yield path + key, "" if value is None else str(value).lower()


def _text_of(item: Tree) -> str:
    """An item of a record's list. One that is itself a record, such as a role, stands for its name."""
    if isinstance(item, dict):
        texts = {
            key: value for key, value in item.items() if isinstance(value, str) and kind(value) != NUMBER
        }
        names = (value for key, value in texts.items() if label_of(key) in (Role.WORD, Vague.NAME, *_DETAILS))
        return next(names, next(iter(texts.values()), ""))
    return ", ".join(_texts(item)) if isinstance(item, list) else _texts([item])[0]


def _add(rows: list[Row], cells: list[str], place: _Place) -> None:
    rows.append(Row(len(rows) + 1, cells, "", 0, place.category, place.tier, place.age))
    check_entry_count(len(rows))


def _are_alike(nodes: Iterable[Tree]) -> bool:
    """Whether neighbouring objects share a key, as records do and mappings of words do not."""
    objects = list(islice((node for node in nodes if isinstance(node, dict)), 2))
    return len(objects) == 2 and not objects[0].keys().isdisjoint(objects[1])


def _is_detail(key: str, value: Tree) -> bool:
    """As "forbidden": ["fur"] is. "pairs": [["tea", "coffee"]] holds words."""
    return (
        loose_label(key) in _DETAILS
        and isinstance(value, list)
        and not any(isinstance(v, list) for v in value[:1])
    )


def _is_shallow(node: Tree) -> bool:
    return _is_flat(list(node.values()) if isinstance(node, dict) else node)


def _names_itself(key: str, value: Tree) -> bool:
    return isinstance(value, str) and label_of(key) in (Role.WORD, Vague.NAME)


def _describes_its_key(node: dict[str, Tree], has_likes: bool) -> bool:
    """As in {"apple": {"tier": 1}}."""
    labels = set(map(label_of, node))
    if {Role.WORD, Vague.NAME} & labels or not (has_likes or (node and None not in labels)):
        return False
    lists = [key for key, value in node.items() if isinstance(value, dict | list)]
    return all(_SIDE_LISTS.fullmatch(key) or _is_detail(key, node[key]) for key in lists)


def _is_flat(node: Tree) -> TypeGuard[list[Tree]]:
    return isinstance(node, list) and not any(isinstance(item, dict | list) for item in node)


def _texts(items: list[Tree]) -> list[str]:
    return [item.strip() if isinstance(item, str) else "" for item in items]


def merged(pairs: list[tuple[str, Tree]]) -> dict[str, Tree]:
    """An object in which a repeated key adds to its list rather than replacing it."""
    if len(whole := dict(pairs)) == len(pairs):
        return whole
    whole, copied = {}, set()
    for key, value in pairs:
        if isinstance(value, list) and isinstance(earlier := whole.get(key), list):
            if key not in copied:  # an alias may share it
                earlier = whole[key] = earlier.copy()
                copied.add(key)
            earlier.extend(value)
        else:
            whole[key] = value
            copied.discard(key)
    return whole


def too_deep() -> RefusalError:
    return RefusalError(
        gettext_noop("The file is nested over %(limit)s levels deep. Put the words in one plain list."),
        limit=MAX_JSON_DEPTH,
    )
