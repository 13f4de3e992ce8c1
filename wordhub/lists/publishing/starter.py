"""Publishes the starter library as lists without an owner, and keeps them current."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256

from django.db import transaction
from django.utils import translation
from django.utils.translation import gettext as _

from wordhub.lists.labels import TIER_NAMES
from wordhub.lists.models import Theme, Visibility, WordList
from wordhub.lists.publishing.changes import changing
from wordhub.lists.storing.content import Content, Details
from wordhub.lists.storing.versions import append_version, content_of
from wordhub.lists.themes import STARTER_THEMES
from wordhub.words.cleaning import fold
from wordhub.words.entries import Entry
from wordhub.words.languages import STARTER_LANGUAGES
from wordhub.words.lexicon import lexicon
from wordhub.words.screening import edition
from wordhub.words.terms import TIERS

# Lists for young children, by age and theme. No theme means all of them.
YOUNG_THEMES = (
    *((4, ""), (4, "home"), (5, "animals"), (5, "food"), (5, ""), (5, "toys")),
    *((6, "transport"), (6, ""), (6, "nature"), (7, "jobs"), (7, "myth"), (7, "")),
)
# A young child knows "tomorrow" long before they could guess it.
HARDEST_TIER_FOR_THE_YOUNG = 2


@dataclass(frozen=True)
class StarterList:
    key: str
    details: Details
    entries: Sequence[Entry]

    @property
    def digest(self) -> str:
        return sha256(repr(self).encode()).hexdigest()


def starter_lists() -> list[StarterList]:
    lists: list[StarterList] = []
    for language in STARTER_LANGUAGES:
        with translation.override(language):
            lists += _lists_of(language)
    return lists


def load_starter_library(lists: Sequence[StarterList]) -> None:
    """Touches no user's list. What moderators took down, struck or raised stays so."""
    themes = [Theme(slug=slug, names=names) for slug, names in STARTER_THEMES.items()]
    Theme.objects.bulk_create(themes, ignore_conflicts=True)
    starters = WordList.objects.exclude(starter_key=None)
    loaded = dict(starters.values_list("starter_key", "starter_digest"))
    # A word is in its theme's list, its tier's and those for the young: struck from one, it leaves them all.
    struck = {
        (language, fold(text))
        for language in STARTER_LANGUAGES
        for texts in starters.filter(starter_key__startswith=language).values_list("struck_words", flat=True)
        for text in texts
    }
    for whole in lists:
        kept = (
            [e for e in whole.entries if (whole.details["language"], fold(e.text)) not in struck]
            if struck
            else whole.entries
        )
        starter = replace(whole, entries=kept)
        if kept and loaded.get(starter.key) != starter.digest:
            _publish(starter, has_struck_words=len(kept) < len(whole.entries))


def put_back_in_library(texts: Collection[str]) -> None:
    for word_list in WordList.objects.exclude(starter_key=None):
        word_list.struck_words = [text for text in word_list.struck_words if text not in texts]
        word_list.save(update_fields=["struck_words"])


@transaction.atomic
def _publish(starter: StarterList, *, has_struck_words: bool) -> None:
    word_list, _created = WordList.objects.get_or_create(
        starter_key=starter.key, defaults={"screened_with": edition()}
    )
    newest = word_list.versions.order_by("number").last()
    before = content_of(newest) if newest else Content()
    content = (
        replace(before, words=(), cover_id=None).with_details(starter.details).with_entries(starter.entries)
    )
    with changing(word_list) as locked:
        locked.starter_digest, locked.visibility = starter.digest, Visibility.PUBLIC
        if content != before:
            append_version(locked, content, None, like=[newest] if newest else [])
        if has_struck_words:
            locked.public_numbers = []
        if not locked.taken_down:
            locked.approved_number, locked.holds_rejected = locked.newest_number, False


def _lists_of(language: str) -> Iterator[StarterList]:
    def starter(name: str, title: str, about: str, entries: Iterable[Entry], *themes: str) -> StarterList:
        details = Details(
            title=title, description=about, language=language, themes=tuple(sorted(themes)), license="CC0-1.0"
        )
        return StarterList(f"{language}/{name}", details, list(entries))

    roots = [root for root in lexicon(language).roots if root.slug in STARTER_THEMES]
    everything = list({fold(entry.text): entry for root in roots for entry in root.entries}.values())
    for root in roots:
        yield starter(root.slug, root.name, root.description, root.entries, root.slug)
    for tier in TIERS:
        title = _("A bit of everything: %(tier)s") % {"tier": TIER_NAMES[tier]}
        about = _("Every starter word of this difficulty, from all themes.")
        yield starter(f"tier-{tier}", title, about, (e for e in everything if e.tier == tier), "general")
    for age, theme in YOUNG_THEMES:
        about = _("Things that most children know by %(age)s and can guess.") % {"age": age}
        if themed := lexicon(language).topics.get(theme):
            title = _("%(theme)s for %(age)s-year-olds") % {"theme": themed.name, "age": age}
            yield starter(f"{theme}-age-{age}", title, about, _for_age(themed.entries, age), theme, "kids")
        else:
            title = _("For %(age)s-year-olds") % {"age": age}
            yield starter(f"age-{age}", title, about, _for_age(everything, age), "kids")


def _for_age(entries: Iterable[Entry], age: int) -> Iterator[Entry]:
    return (e for e in entries if e.age and e.age <= age and e.tier and e.tier <= HARDEST_TIER_FOR_THE_YOUNG)
