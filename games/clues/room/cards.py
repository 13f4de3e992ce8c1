"""Draws a quiz's words and makes their cards. static/clues/js/phone/cards.js does so on one phone."""

import random
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import chain

from django.utils.translation import gettext_noop

from games.clues.rules.answers import is_near, is_right, key, spellings
from games.clues.rules.ladder import ladder
from games.clues.rules.quiz import Card
from games.kit.parsing import Json
from games.kit.rules import require
from games.supply.pool import Pool
from wordhub.words.cleaning import bare
from wordhub.words.languages import language_of
from wordhub.words.lexicon import lexicon
from wordhub.words.word import Word

OPTIONS = 4


def deal(pool: Pool, settings: Json, memory: Json) -> list[Card]:
    words = pool.entries()
    require(
        words or len(pool.named) == len(settings["named"]),
        gettext_noop("A chosen list has changed or is not open to this host. Choose the lists again."),
    )
    require(words, gettext_noop("No words fit these settings. Add a list or a level."))
    random.shuffle(words)
    words = _in_turn(words, settings["count"], memory)
    drawn, spare = words[: settings["count"]], words[settings["count"] :]
    random.shuffle(drawn)
    if settings["answering"] == "pick":
        return [Card(word, ladder(word, settings["order"]), _options(word, spare, drawn)) for word in drawn]
    known = _known_words(pool)
    return [Card(word, ladder(word, settings["order"]), [], _lookalikes(word, known)) for word in drawn]


def _in_turn(words: list[Word], count: int, memory: Json) -> list[Word]:
    """Missed words fill up to half of a quiz. Then come new words, and then those played longest ago."""
    missed = set(memory.get("missed", ()))
    played = {each: place for place, each in enumerate(memory.get("played", ()))}
    returning = [word for word in words if bare(word.text) in missed][: (count + 1) // 2]
    rest = (word for word in words if not any(word is each for each in returning))
    return returning + sorted(rest, key=lambda word: played.get(bare(word.text), -1))


def _options(word: Word, spare: Sequence[Word], drawn: Sequence[Word]) -> list[str]:
    """One decoy is of the word's category. The quiz's other answers serve only when nothing else is left."""
    akin = next(([each] for each in spare if word.category and each.category == word.category), [])
    options = [word.text]
    for each in chain(akin, random.sample(spare, min(len(spare), 20)), random.sample(drawn, len(drawn))):
        is_decoy = each.text not in options and not is_right(each.text, [word.text, *word.aliases])
        if is_decoy and len(options) < OPTIONS:
            options.append(each.text)
    return random.sample(options, len(options)) if len(options) > 1 else []


def _known_words(pool: Pool) -> list[dict[str, list[str]]]:
    languages = {language_of(source.language).code for source in set(pool.sources.values())}
    own = (word.text for source in pool.named if not source.is_starter for word in source.words)
    return [_by_initial(own), *map(_lexicon_words, languages)]


@cache
def _lexicon_words(language: str) -> dict[str, list[str]]:
    return _by_initial(entry.text for entry in lexicon(language).entries)


def _by_initial(texts: Iterable[str]) -> dict[str, list[str]]:
    keys: dict[str, list[str]] = {}
    for each in set(map(key, texts)):
        keys.setdefault(each[0], []).append(each)
    return keys


def _lookalikes(word: Word, known: list[dict[str, list[str]]]) -> list[str]:
    answers = spellings([word.text, *word.aliases])
    pairs = ((each, answer) for answer in answers for keys in known for each in keys.get(answer[0], ()))
    return sorted({each for each, answer in pairs if is_near(each, answer)} - answers)
