"""What changed from one version to another."""

from dataclasses import dataclass
from operator import attrgetter

from wordhub.lists.storing.content import Content
from wordhub.words.entries import FIELDS
from wordhub.words.word import Word

COMPARED_FIELDS = ("title", "description", "language", "themes", "license", "min_age", "cover_id")
_entry_fields = attrgetter(*FIELDS)


@dataclass(frozen=True)
class Difference:
    fields: dict[str, tuple[object, object]]
    added: list[Word]
    removed: list[Word]
    changed: list[tuple[Word, Word]]
    is_first: bool = False

    @property
    def longest(self) -> int:
        return max(len(self.added), len(self.removed), len(self.changed))


def compare(before: Content | None, after: Content) -> Difference:
    if before is None:
        return Difference({}, list(after.words), [], [], is_first=True)
    values = {name: (getattr(before, name), getattr(after, name)) for name in COMPARED_FIELDS}
    old = {word.text: word for word in before.words}
    new = {word.text: word for word in after.words}
    kept = [(old[text], word) for text, word in new.items() if text in old]
    return Difference(
        fields={name: (was, now) for name, (was, now) in values.items() if was != now},
        added=[word for text, word in new.items() if text not in old],
        removed=[word for text, word in old.items() if text not in new],
        changed=[(was, now) for was, now in kept if _entry_fields(was) != _entry_fields(now)],
    )
