"""An editor's view of suggestions, and their decisions."""

from collections.abc import Collection, Container, Sequence
from dataclasses import dataclass, field

from django.db import transaction
from django.utils import timezone
from msgspec import to_builtins
from msgspec.structs import replace

from wordhub.accounts.models import User
from wordhub.accounts.workload import expect_words
from wordhub.lists import access
from wordhub.lists.community.proposals import Outcome, WorkingCopy
from wordhub.lists.community.suggestion_notices import tell_suggester
from wordhub.lists.community.suggestions import locked_list, proposals_of, waiting
from wordhub.lists.editing import services
from wordhub.lists.models import Suggestion, Version, WordList
from wordhub.lists.storing.versions import newest, words_of
from wordhub.words.assessment import load_language
from wordhub.words.messages import gettext_noop

STALE = gettext_noop("The list has changed there since it was suggested. Look at it again.")
TAKEN = gettext_noop("Another entry has that spelling already.")


@dataclass(frozen=True)
class Preview:
    suggestion: Suggestion
    outcomes: list[Outcome]

    @property
    def is_stale(self) -> bool:
        return any(outcome.is_stale for outcome in self.outcomes)

    @property
    def is_plain(self) -> bool:
        return not any(o.is_stale or o.is_taken or o.lowers_age or o.after.floor for o in self.outcomes)


@dataclass(frozen=True)
class Accepted:
    suggestions: list[Suggestion] = field(default_factory=list)
    refusals: list[str] = field(default_factory=list)  # one for each that still waits


def previews(actor: User, version: Version, suggestions: Sequence[Suggestion]) -> list[Preview]:
    """Each as it alone would change the version."""
    access.require_editor(actor, version.word_list)
    if not suggestions:
        return []
    expect_words(sum(len(each.proposals) for each in suggestions))
    copy = _working_copy(version, suggestions)
    return [Preview(each, list(map(copy.outcome, proposals_of(each)))) for each in suggestions]


def accept(
    actor: User,
    word_list: WordList,
    ids: Collection[int],
    *,
    overwriting: int | None = None,
    left_out: Container[tuple[int, int]] = (),
) -> Accepted:
    """Those of them that wait, oldest first, as one edit by the actor.

    A stale one is accepted only if `overwriting` is the newest version's number, which shows that they saw
    what it would undo. `left_out` holds a suggestion's id with the place of an entry in it.
    """
    current = newest(access.require_editor(actor, word_list))
    expect_words(current.word_count)
    load_language(current.language)
    with transaction.atomic():
        version = newest(locked := access.require_editor(actor, locked_list(word_list)))
        chosen = list(waiting(locked).filter(pk__in=ids).order_by("pk"))
        copy, accepted = _working_copy(version, chosen), Accepted()
        changing = []
        for suggestion in chosen:
            proposals = [
                replace(proposal, is_left_out=(suggestion.pk, place) in left_out)
                for place, proposal in enumerate(proposals_of(suggestion))
            ]
            outcomes = [copy.outcome(proposal) for proposal in proposals if not proposal.is_left_out]
            if refusal := _refusal(locked, outcomes, may_overwrite=overwriting == version.number):
                accepted.refusals.append(refusal)
                continue
            steps = [each for each in outcomes if not each.changes_nothing]
            for step in steps:
                copy.put(step.before, step.after)
            changing += [suggestion] if steps else []
            suggestion.proposals = to_builtins(proposals)
            accepted.suggestions.append(suggestion)
        if changing:
            graded = list(copy.changed.values())
            saved = services.update_list(
                actor, locked, {}, copy.entries(), based_on=version.number, graded=graded
            )
            for suggestion in changing:
                suggestion.version_number = saved.number
        _settle(actor, accepted.suggestions, Suggestion.Status.ACCEPTED)
    return accepted


@transaction.atomic
def decline(actor: User, word_list: WordList, ids: Collection[int]) -> list[Suggestion]:
    """Those of them that wait."""
    chosen = list(waiting(access.require_editor(actor, locked_list(word_list))).filter(pk__in=ids))
    _settle(actor, chosen, Suggestion.Status.DECLINED)
    return chosen


def _working_copy(version: Version, suggestions: Sequence[Suggestion]) -> WorkingCopy:
    proposals = (proposal for each in suggestions for proposal in proposals_of(each))
    return WorkingCopy(words_of(version), version.language, proposals)


def _refusal(word_list: WordList, outcomes: Sequence[Outcome], *, may_overwrite: bool) -> str:
    if not outcomes:
        return gettext_noop("Every entry of it is left out. Decline it instead.")
    if any(each.is_taken for each in outcomes):
        return TAKEN
    if services.struck_among(word_list, (string for each in outcomes for string in each.new_strings)):
        return gettext_noop("A moderator struck a word of it. Leave that entry out, or decline it.")
    return STALE if any(each.is_stale for each in outcomes) and not may_overwrite else ""


def _settle(actor: User, suggestions: Sequence[Suggestion], status: Suggestion.Status) -> None:
    for suggestion in suggestions:
        suggestion.status, suggestion.decided_at = status, timezone.now()
        suggestion.save(update_fields=["status", "decided_at", "proposals", "version_number"])
        tell_suggester(suggestion, actor)
