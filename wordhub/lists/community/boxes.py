"""The word box as its owner uses it: opening, closing, and turning its words into a list or a surprise."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import timedelta

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Count, Max, QuerySet
from django.http import Http404
from django.utils import timezone
from django.utils.translation import gettext as _
from msgspec.structs import replace

from wordhub.accounts.models import User
from wordhub.accounts.workload import expect_words
from wordhub.lists import access
from wordhub.lists.editing import services
from wordhub.lists.editing.details import clean_details
from wordhub.lists.models import WordBox, WordList
from wordhub.lists.storing.versions import newest, newest_word_count, words_of
from wordhub.runtime import disk
from wordhub.words.assessment import assess, load_language
from wordhub.words.cleaning import bare
from wordhub.words.entries import Entry
from wordhub.words.messages import RefusalError, gettext_noop
from wordhub.words.screening import screen_text
from wordhub.words.terms import ADULT_AGE
from wordhub.words.word import Word

LIFETIME = timedelta(days=30)
MOST_BOXES = 50
WORDS_EACH = (1, 2, 3, 5, 10)


@dataclass(frozen=True)
class Contents:
    words: list[Word]  # each once, in an order that does not tell who wrote what
    flagged_count: int  # left out of `words`
    last_slip: int


def open_box(
    actor: User,
    *,
    title: str,
    language: str,
    words_each: int,
    age: int | None = None,
    is_surprise: bool = False,
    word_list: WordList | None = None,
) -> WordBox:
    details = clean_details({"title": title, "language": language})
    box = WordBox(owner=access.contributor(actor), age=age, words_each=words_each, is_surprise=is_surprise)
    box.title, box.language = details["title"], details["language"]
    if is_surprise and box.is_for_children:
        message = _("For children under 13 you read the words first, so they cannot be a surprise.")
        raise ValidationError({"is_surprise": message})
    load_language(box.language)
    if (found := screen_text(box.title, box.language)) and found.floor > (age or ADULT_AGE):
        raise ValidationError({"title": _("That does not suit players of this age. Try other words.")})
    if actor.boxes.count() >= MOST_BOXES:
        raise RefusalError(gettext_noop("You have %(most)s word boxes. Delete one first."), most=MOST_BOXES)
    if word_list and not is_surprise:
        box.word_list = access.require_editor(actor, word_list)
    box.save()
    return box


def set_open(actor: User, box: WordBox, *, is_open: bool) -> None:
    unemptied = _row(access.require_box_owner(actor, box)).exclude(state=WordBox.State.EMPTIED)
    unemptied.update(state=WordBox.State.OPEN if is_open else WordBox.State.CLOSED)


@disk.using_reserve()
def delete_box(actor: User, box: WordBox) -> None:
    with transaction.atomic():
        locked(access.require_box_owner(actor, box)).delete()


def delete_old() -> None:
    WordBox.objects.filter(created_at__lt=timezone.now() - LIFETIME).delete()
    WordBox.objects.filter(state=WordBox.State.EMPTIED, word_list=None).delete()


def counts(box: WordBox) -> dict[str, int]:
    """Repeats count, or the number on the wall would tell a guest that their word was in already."""
    return box.slips.aggregate(words=Count("pk"), guests=Count("guest", distinct=True))


def read(actor: User, box: WordBox) -> Contents:
    """Without what is flagged above the box's age: the owner's screen may be the classroom's."""
    access.require_box_reader(actor, box)
    return _contents(box, highest_floor=0 if box.is_for_children else box.age or ADULT_AGE)


def deal(actor: User, box: WordBox) -> Contents:
    """A surprise, for a game and no page. Nobody can strike a word, so every flagged one is left out."""
    if not access.require_box_owner(actor, box).is_surprise or box.state != WordBox.State.CLOSED:
        raise Http404
    return _contents(box, highest_floor=0)


def empty_into_list(
    actor: User, box: WordBox, target: WordList | None, *, struck: Collection[str], last_slip: int
) -> None:
    """Into a new private list if there is no `target`. `last_slip` is that of the contents that they read."""
    words = [word for word in read(actor, box).words if word.text not in struck]
    expect_words(newest_word_count(target) if target else 0)
    with transaction.atomic():
        User.objects.select_for_update().get(pk=actor.pk)  # before the box, as deleting an account does
        box = locked(box)
        if box.state == WordBox.State.EMPTIED:
            return
        if box.state == WordBox.State.OPEN or box.slips.filter(pk__gt=last_slip).exists():
            raise RefusalError(gettext_noop("The box was opened again meanwhile. Read its words once more."))
        if not words:
            raise RefusalError(gettext_noop("Keep at least one word."))
        box.word_list, box.state = _save(actor, box, target, words), WordBox.State.EMPTIED
        box.save()
        box.slips.all().delete()


def locked(box: WordBox) -> WordBox:
    if (found := _row(box).select_for_update().first()) is None:
        raise Http404
    return found


def _row(box: WordBox) -> QuerySet[WordBox]:
    return WordBox.objects.filter(pk=box.pk)


def _contents(box: WordBox, highest_floor: int) -> Contents:
    last = box.slips.aggregate(last=Max("pk"))["last"] or 0
    texts = list(box.slips.filter(pk__lte=last).order_by("pk").values_list("text", flat=True))
    expect_words(len(texts))
    distinct = {text: Entry(text) for text in texts}
    words = assess(list(distinct.values()), box.language)
    # Screened first, so that a flagged spelling does not take an innocent one out with it.
    fit = {bare(word.text): word for word in reversed(words) if word.floor <= highest_floor}
    flagged = {bare(word.text) for word in words if word.floor > highest_floor}
    return Contents([fit[key] for key in sorted(fit)], len(flagged), last)


def _save(actor: User, box: WordBox, target: WordList | None, words: list[Word]) -> WordList:
    if target:
        held = {bare(word.text) for word in words_of(newest(access.require_editor(actor, target)))}
        words = [word for word in words if bare(word.text) not in held]
    entries = [_as_known_at(word, box.age) for word in words]
    if target is None:
        return services.create_list(actor, {"title": box.title, "language": box.language}, entries).word_list
    return services.update_list(actor, target, {}, entries, append=True).word_list


def _as_known_at(word: Word, age: int | None) -> Entry:
    """The players wrote it and the owner kept it, so no estimate may hold it back from their game."""
    return replace(word.as_estimated(), age=age) if age and word.age > age else word.as_estimated()
