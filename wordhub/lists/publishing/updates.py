"""Works out what followers are told when outsiders are served another version."""

from collections.abc import Iterable

from wordhub.lists.access import outsiders_number
from wordhub.lists.models import Update, Version, WordList
from wordhub.lists.storing import chunks
from wordhub.lists.storing.versions import numbered
from wordhub.words.terms import ADULT_AGE
from wordhub.words.word import Word

KEPT_A_LIST = 20
WORDS_IN_A_SAMPLE = 8
_DETAILS = ("title", "description", "language", "license", "cover_id")


def next_update(word_list: WordList, served_before: int | None) -> Update | None:
    """Unsaved. Call with the list changed, still locked, and its `published_at` not yet set."""
    last, number = word_list.followers_number or served_before, outsiders_number(word_list)
    is_held_back = word_list.in_catalogue or word_list.rejected_number == word_list.newest_number
    if is_held_back and last and last > (approved := word_list.approved_number or 0):
        # What was served while unlisted has since been refused, or waits for review.
        word_list.updates.filter(number__gt=approved).delete()
        if approved:  # A reissue may have numbered it above some of those updates.
            _withdraw_samples(
                word_list, *_differing(numbered(word_list, last), numbered(word_list, approved))
            )
        last = word_list.approved_number
    word_list.followers_number = number or last
    is_debut = word_list.in_catalogue and word_list.published_at is None
    if not number or not (is_debut or (last and last != number)):
        return None
    version = numbered(word_list, number)
    update = Update(
        word_list=word_list, number=number, in_catalogue=word_list.in_catalogue, is_debut=is_debut
    )
    if not version.is_reissue and word_list.waiting_since is None:
        update.editor_id = version.editor_id
    if last and last != number:
        _compare(numbered(word_list, last), version, update)
    if is_debut:
        update.added, update.removed, update.changed, update.details = version.word_count, 0, 0, []
        update.sample = _sample(chunks.unmarked_words(chunks.ids_in(version.word_set_id)[:1]))
    if not (update.added or update.removed or update.changed or update.details):
        return None
    surplus = word_list.updates.order_by("-pk").values_list("pk", flat=True)[KEPT_A_LIST - 1 :]
    Update.objects.filter(pk__in=list(surplus)).delete()
    return update


def _compare(before: Version, after: Version, update: Update) -> None:
    old, new = _differing(before, after)
    added = [word for text, word in new.items() if text not in old]
    update.added, update.removed, update.sample = len(added), len(old.keys() - new), _sample(added)
    update.changed = sum(old[text].as_json() != new[text].as_json() for text in old.keys() & new)
    update.details = [name for name in _DETAILS if getattr(before, name) != getattr(after, name)]
    if set(before.themes.all()) != set(after.themes.all()):
        update.details.append("themes")
    if before.judged_age != after.judged_age:
        update.details.append("min_age")
    _withdraw_samples(after.word_list, old, new)


def _differing(before: Version, after: Version) -> tuple[dict[str, Word], dict[str, Word]]:
    old, new = chunks.unshared(before.word_set_id, after.word_set_id)
    return {word.text: word for word in old}, {word.text: word for word in new}


def _withdraw_samples(word_list: WordList, old: dict[str, Word], new: dict[str, Word]) -> None:
    withdrawn = {text for text in old if text not in new or not _is_fit(new[text])}
    for earlier in word_list.updates.all() if withdrawn else ():
        if not withdrawn.isdisjoint(earlier.sample):
            earlier.sample = [text for text in earlier.sample if text not in withdrawn]
            earlier.save(update_fields=["sample"])


def _sample(words: Iterable[Word]) -> list[str]:
    return [word.text for word in words if _is_fit(word)][:WORDS_IN_A_SAMPLE]


def _is_fit(word: Word) -> bool:
    return not word.floor and word.age < ADULT_AGE
