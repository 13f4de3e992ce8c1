"""Gives each column its role: the one that a person chose, or else a guess from its header and cells."""

import re
from collections import Counter
from statistics import median_low

from wordhub.words.dictionary import dictionary
from wordhub.words.limits import MAX_COLUMNS
from wordhub.words.reading.cells import (
    NUMBER,
    hold_lists,
    kind,
    mostly,
    repeats,
    splitter,
    usual_kind,
    usual_spaces,
)
from wordhub.words.reading.choices import LIST_ROLES, Layout, Role
from wordhub.words.reading.labels import (
    is_category,
    is_part_of_speech,
    label_of,
    loose_label,
    named_tier,
    parse_age,
    parse_tier,
    stem,
)
from wordhub.words.reading.tables import Listed, Table
from wordhub.words.reading.vocabulary import Label, Vague
from wordhub.words.sifting import is_emoji

_MAY_BE_WORDS = (None, Role.WORD, Vague.NAME, Vague.LANGUAGE, Vague.NOTE)
_MOST_FORBIDDEN = 6  # a card with more holds roles or decoys


def assign_roles(table: Table, chosen: dict[int, Role]) -> None:
    columns = _Columns(table)
    words = [number for number, role in chosen.items() if role is Role.WORD]
    if table.layouts[:1] == [Layout.WORDS] and table.header:
        words += columns.lists()
    elif not words and not table.is_notes:
        taken = {number for number, role in chosen.items() if role is not Role.UNUSED}
        words = sorted(set(columns.samples) - taken, key=lambda n: (columns.unlikeliness(n), n))[:1]
    guessed = columns.beside(words) if words else {}
    taken_roles = set(chosen.values()) - {Role.WORD, *LIST_ROLES}
    guessed = {number: role for number, role in guessed.items() if role not in taken_roles}
    width = min(max((len(row.cells) for row in table.rows), default=0), MAX_COLUMNS)
    roles = dict.fromkeys(range(1, max(width, len(columns.samples)) + 1), Role.UNUSED)
    table.roles = roles | guessed | chosen


class _Columns:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.samples = table.samples()
        self.height = len(table.top)
        self.labels: dict[int, Label | None] = {
            number: table.roles.get(number) or loose_label(table.title(number)) for number in self.samples
        }

    def lists(self) -> list[int]:
        """All columns, but for one that numbers the rows of lists side by side."""
        return [
            number
            for number, cells in self.samples.items()
            if number != self.table.whole_line
            and not (self.table.is_side_by_side and number == 1 and self._counts(number, cells))
        ]

    def _counts(self, number: int, cells: list[str]) -> bool:
        return label_of(self.table.title(number)) is Role.UNUSED and usual_kind(cells) == NUMBER

    def unlikeliness(self, number: int) -> tuple[bool, ...]:
        """That it holds the words."""
        label, cells, title = self.labels[number], self.samples[number], self.table.title(number)
        is_named = self.table.roles.get(number) or (not title[-1:].isdigit() and label_of(title))
        is_question = title.lower() == "text" and "answer" in map(stem, self.table.header or ())
        return (
            is_question,
            is_named is not Role.WORD,
            not cells,
            label not in _MAY_BE_WORDS and self.table.roles.get(number) is not Role.HINT,
            mostly(lambda cell: kind(cell) == NUMBER or named_tier(cell) or isinstance(cell, Listed), cells),
            repeats(cells),
            2 * len(cells) < self.height,
            usual_spaces(cells) > 5 or mostly(lambda cell: cell.endswith("?"), cells),
            label is Vague.NOTE,
            label is not Role.WORD or title[-1:].isdigit(),
        )

    def beside(self, words: list[int]) -> dict[int, Role]:
        roles = dict.fromkeys(words, Role.WORD)
        if self.table.is_side_by_side or words == [self.table.whole_line]:
            return roles
        others = [number for number in self.samples if number not in roles]
        # Headers come first, so that cells decide only the roles that no header claims.
        for number in others:
            if role := self._named(number, roles):
                self._give(number, role, roles)
        for number in sorted(others, key=lambda number: self.labels[number] is None):
            if number not in roles and (role := self._evident(number, roles)):
                self._give(number, role, roles)
        texts = [number for number in others if number not in roles and self.samples[number]]
        for number, role in self._details(texts, self.samples.get(words[0], []), roles).items():
            self._give(number, role, roles)
        return roles

    def _give(self, number: int, role: Role, roles: dict[int, Role]) -> None:
        """A field of one value has one column, or several of one name: hint 1, hint 2."""
        name = stem(self.table.title(number))
        rivals = [other for other, taken in roles.items() if taken is role]
        may_share = role in LIST_ROLES or (
            role is Role.HINT
            and (all(stem(self.table.title(other)) == name for other in rivals) or self._overflows(number))
            and (name or self._runs_on(number))
        )
        roles[number] = role if may_share or not rivals else Role.UNUSED

    def _runs_on(self, number: int) -> bool:
        """Whether a column only holds the end of a meaning that had the separator in it."""
        cells, before = self.samples[number], self.samples[number - 1] if number > 1 else []
        is_unnamed = not self.table.header or self._overflows(number)
        return is_unnamed and len(cells) < len(before) + (len(before) < self.height)

    def _overflows(self, number: int) -> bool:
        return 0 < len(self.table.header or ()) < number

    def _named(self, number: int, roles: dict[int, Role]) -> Role | None:
        label, cells = self.labels[number], self.samples[number]
        if not self.table.title(number) and self.table.title(1) and roles.get(number - 1) in LIST_ROLES:
            return roles[number - 1]  # one header over several columns
        if label is Role.EMOJI and cells and not any(map(is_emoji, cells)):
            return Role.UNUSED
        if label is Role.HINT and self.table.roles.get(number) and self._are_no_meanings(cells):
            return None
        return label if isinstance(label, Role) and label is not Role.WORD else None

    def _are_no_meanings(self, cells: list[str]) -> bool:
        return mostly(named_tier, cells) or hold_lists(cells) or repeats(cells) or usual_kind(cells) == NUMBER

    def _evident(self, number: int, roles: dict[int, Role]) -> Role | None:
        """By cells that can be nothing else."""
        label, cells = self.labels[number], self.samples[number]
        if not cells:
            return None
        if label is Vague.LEVEL:
            return Role.TIER if mostly(parse_tier, cells) else Role.UNUSED
        if mostly(named_tier, cells) or mostly(lambda cell: cell[0] in "★⭐" and parse_tier(cell), cells):
            return Role.TIER
        if mostly(lambda cell: parse_age(cell) and re.search(r"[^\d.,-]", cell), cells):
            return Role.AGE
        if mostly(is_emoji, cells):
            return Role.EMOJI
        if usual_kind(cells) == NUMBER or mostly(_is_grammar_or_switch, cells):
            return Role.UNUSED
        if label is Vague.NOTE and Role.HINT not in roles.values() and not repeats(cells):
            return Role.HINT
        are_names = usual_spaces(cells) < 4 and not any(isinstance(cell, Listed) for cell in cells)
        if are_names and (repeats(cells) or mostly(is_category, cells) or label is Vague.KIND):
            return Role.CATEGORY
        return Role.UNUSED if label in (Vague.NOTE, Vague.KIND) else None

    def _details(self, numbers: list[int], words: list[str], roles: dict[int, Role]) -> dict[int, Role]:
        """Text like the words is forbidden or related; text that is longer or foreign is a hint."""
        script = usual_kind(words)
        alike = [
            number
            for number in numbers
            if usual_kind(self.samples[number]) == script
            and mostly(lambda cell: cell.count(" ") <= min(usual_spaces(words) + 1, 2), self.samples[number])
            and self.labels[number] not in (Vague.LANGUAGE, Role.HINT)
        ]
        stems = Counter(stem(self.table.title(number)) for number in alike)
        found: dict[int, Role] = {}
        for number in numbers:
            cells, name = self.samples[number], stem(self.table.title(number))
            is_unknown = bool(name) and self.labels[number] is None
            if (found | roles).get(number - 1) is Role.HINT and self._runs_on(number):
                found[number] = Role.HINT
            elif usual_kind(cells) == script and hold_lists(cells) and Role.FORBIDDEN not in roles.values():
                size = median_low(map(len, map(splitter(cells), cells)))
                found[number] = Role.FORBIDDEN if 1 < size <= _MOST_FORBIDDEN else Role.RELATED
            elif number in alike and stems[name] >= 3:
                found[number] = Role.FORBIDDEN
            elif number in alike and _share_a_language(words, cells):
                found[number] = Role.UNUSED if is_unknown and len(self.samples) > 2 else Role.RELATED
            else:
                found[number] = Role.HINT
        return found


def _is_grammar_or_switch(cell: str) -> bool:
    return is_part_of_speech(cell) or cell.lower() in ("true", "false", "yes", "no", "y", "o", "x")


def _share_a_language(first: list[str], second: list[str]) -> bool:
    """Of two columns in one script. Many languages share Latin letters, so there both must be English."""
    if usual_kind(first) != "LATIN":
        return True
    is_english = dictionary("en").is_checked
    return all(mostly(is_english, " ".join(cells).lower().split()[:400]) for cells in (first, second))
