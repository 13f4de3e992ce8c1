"""The hub's own entries, by topic. Packs, the builder, hints and the grader's known words come from here."""

from wordhub.words.lexicon.checking import fields_not_its_own
from wordhub.words.lexicon.filling import filled, related_for_age
from wordhub.words.lexicon.tree import Lexicon, Topic, lexicon

__all__ = ["Lexicon", "Topic", "fields_not_its_own", "filled", "lexicon", "related_for_age"]
