"""Who may see or change what. Whoever may not see a list is told that it does not exist."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from uuid import UUID

from django.contrib.auth.models import AnonymousUser
from django.core.exceptions import PermissionDenied
from django.db.models import Case, F, Q, QuerySet, When, prefetch_related_objects
from django.http import Http404
from django.utils.translation import gettext as _

from wordhub.accounts.models import User
from wordhub.lists import codes
from wordhub.lists.models import Cover, Suggestion, Version, Visibility, WordBox, WordList
from wordhub.lists.storing.versions import newest_and_approved, numbered, summaries
from wordhub.words.authorship import vouched_by
from wordhub.words.cleaning import fold
from wordhub.words.terms import ADULT_AGE
from wordhub.words.word import Word

Viewer = User | AnonymousUser
_IN_CATALOGUE = Q(word_list__visibility=Visibility.PUBLIC, word_list__approved_number__isnull=False)


def is_owner(viewer: Viewer, word_list: WordList) -> bool:
    return viewer.is_authenticated and word_list.owner_id == viewer.pk


def may_edit(viewer: Viewer, word_list: WordList) -> bool:
    """Its words, details and cover. Its visibility, licence, editors and deletion are for its owner alone.

    So is a list that is withheld. Never cached, so that a removal holds from the next request.
    """
    if is_owner(viewer, word_list):
        return True
    return (
        isinstance(viewer, User)
        and word_list.owner_id is not None
        and not word_list.is_withheld
        and any(editor.user_id == viewer.pk for editor in word_list.editors.all())
    )


def is_moderator(viewer: Viewer) -> bool:
    return isinstance(viewer, User) and viewer.is_moderator and not viewer.is_suspended


def may_moderate(viewer: Viewer, word_list: WordList) -> bool:
    return is_moderator(viewer) and (word_list.visibility != Visibility.PRIVATE or word_list.taken_down)


def outsiders_number(word_list: WordList) -> int | None:
    """The version that anyone with the code is served, if any."""
    if word_list.is_withheld or word_list.visibility == Visibility.PRIVATE:
        return None
    is_held_back = word_list.in_catalogue or word_list.holds_rejected
    return word_list.approved_number if is_held_back else word_list.newest_number


def catalogue() -> QuerySet[Version]:
    return summaries().filter(
        _IN_CATALOGUE, number=F("word_list__approved_number"), word_list__owner_suspended=False
    )


def shared_versions() -> QuerySet[Version]:
    """`outsiders_number` as a query. Narrow it to lists whose codes the viewer knows."""
    held_back = _IN_CATALOGUE | Q(word_list__holds_rejected=True)
    served = Case(When(held_back, then="word_list__approved_number"), default="word_list__newest_number")
    shown = summaries().filter(number=served, word_list__taken_down=False, word_list__owner_suspended=False)
    return shown.exclude(word_list__visibility=Visibility.PRIVATE)


def favourite_versions(user: User) -> QuerySet[Version]:
    return shared_versions().filter(word_list__favourites__user=user)


def own_versions(user: User) -> QuerySet[Version]:
    return summaries().filter(word_list__owner=user, number=F("word_list__newest_number"))


def editable_versions(user: User) -> QuerySet[Version]:
    """`may_edit` as a query."""
    shared = user.editorships.filter(word_list__taken_down=False, word_list__owner_suspended=False)
    lists = user.lists.values("pk").union(shared.values("word_list"))
    return summaries().filter(word_list__in=lists, number=F("word_list__newest_number"))


def readable_versions(user: User, list_ids: Collection[int]) -> dict[int, Version]:
    """What they are served of each of these lists that they may still see."""
    shelves = (shared_versions(), editable_versions(user))
    found = (
        each for shelf in shelves for each in shelf.filter(word_list__in=list_ids).prefetch_related(None)
    )
    return {version.word_list_id: version for version in found}


def named_versions(typed_codes: Iterable[str]) -> list[Version]:
    """What outsiders are served of the lists with these codes."""
    named = codes.well_formed(*typed_codes)
    return list(shared_versions().filter(word_list__code__in=named)) if named else []


def served_version(code: str, viewer: Viewer) -> Version:
    word_list = _find(code)
    return numbered(word_list, require_reader(viewer, word_list))


def served_versions(asked: Collection[tuple[str, Viewer]]) -> dict[tuple[str, Viewer], Version]:
    """`served_version` for many codes and viewers, in as few queries. Leaves out what they may not see."""
    found = newest_and_approved({code for code, _viewer in asked})
    versions = {(version.word_list.code, version.number): version for version in found}
    lists = {version.word_list.code: version.word_list for version in found}
    known = [(lists[code], viewer) for code, viewer in asked if code in lists]
    others = {word_list for word_list, viewer in known if viewer.pk not in (None, word_list.owner_id)}
    prefetch_related_objects(list(others), "editors")
    served = {}
    for word_list, viewer in known:
        with suppress(Http404):
            version = served[word_list.code, viewer] = versions[
                word_list.code, require_reader(viewer, word_list)
            ]
            version.word_list = word_list
    return served


def playable_version(code: str, host: Viewer) -> Version:
    """An owner or a moderator may open what was rejected or taken down, but not show it to a room."""
    version = served_version(code, host)
    word_list = version.word_list
    if not (word_list.is_withheld or word_list.holds_rejected):
        return version
    if word_list.is_withheld or word_list.approved_number is None:
        raise Http404
    return numbered(word_list, word_list.approved_number)


def own_words(viewer: Viewer, word_list: WordList, words: Iterable[Word]) -> set[str]:
    """What the viewer is taken to vouch for, as `Audience.vouched` holds it: what they wrote or accepted."""
    if not (viewer.pk and may_edit(viewer, word_list)):
        return set()
    return {fold(own) for word in words if (own := vouched_by(viewer.pk, word))}


def wrote_detail(viewer: Viewer, version: Version, name: str) -> bool:
    """Whether the viewer was the first to save this title or description, here or in an unapproved source."""
    word_list, saying = version.word_list, Version.objects.filter(**{name: getattr(version, name)})
    if not may_edit(viewer, word_list):
        return False
    approved = saying.filter(number=F("word_list__approved_number")).values("word_list")
    sources = word_list.origins.exclude(source__in=approved).values_list("source", flat=True)
    first = saying.filter(word_list__in=[word_list.pk, *sources]).order_by("pk").first()
    return first is not None and first.editor_id == viewer.pk


def past_versions(served: Version, viewer: Viewer) -> QuerySet[Version]:
    """Outsiders look back only on what was approved, and is fit for whoever the list is now fit for."""
    word_list = served.word_list
    versions = word_list.versions.select_related("editor").prefetch_related("themes").order_by("-number")
    if may_edit(viewer, word_list):
        return versions
    fit = Q(min_age__lte=served.min_age) | Q(flag_count=0, min_age__lt=ADULT_AGE)
    return versions.filter(fit, number__in=word_list.public_numbers if word_list.in_catalogue else [])


def visible_cover(code: str, cover_id: UUID, viewer: Viewer) -> QuerySet[Cover]:
    served = served_version(code, viewer)
    word_list = served.word_list
    if served.cover_id == cover_id or may_edit(viewer, word_list) or may_moderate(viewer, word_list):
        return word_list.covers.filter(pk=cover_id, state=Cover.State.READY)
    raise Http404


def contributor(user: User) -> User:
    """A suspended user can still sign in, to read why, appeal, and take or delete their data."""
    if user.is_suspended:
        raise PermissionDenied
    return user


def require_reader(viewer: Viewer, word_list: WordList) -> int:
    """The number of the version that they are served."""
    if may_edit(viewer, word_list) or (word_list.is_withheld and may_moderate(viewer, word_list)):
        return word_list.newest_number
    if (number := outsiders_number(word_list)) is None:
        raise Http404
    return number


def require_editor(actor: User, word_list: WordList) -> WordList:
    require_reader(contributor(actor), word_list)
    if not may_edit(actor, word_list):
        raise PermissionDenied
    return word_list


def require_owner(actor: User, word_list: WordList) -> WordList:
    if not is_owner(actor, require_editor(actor, word_list)):
        raise PermissionDenied(_("Only the list's owner can do that."))
    return word_list


def editable_list(code: str, user: User) -> WordList:
    return require_editor(user, _find(code))


def owned_list(code: str, user: User) -> WordList:
    return require_owner(user, _find(code))


def require_rater(actor: User, word_list: WordList) -> None:
    require_reader(contributor(actor), word_list)
    if may_edit(actor, word_list):
        raise PermissionDenied(_("You cannot rate your own list."))


def takes_suggestions(word_list: WordList) -> bool:
    """The starter library has nobody to decide on them."""
    return word_list.takes_suggestions and word_list.owner_id is not None and not word_list.is_withheld


def require_suggester(actor: User, word_list: WordList) -> int:
    """The number of the version that they are served."""
    number = require_reader(contributor(actor), word_list)
    if not takes_suggestions(word_list):
        raise PermissionDenied(_("This list takes no suggestions."))
    return number


def visible_suggestions(viewer: User, word_list: WordList) -> QuerySet[Suggestion]:
    require_reader(viewer, word_list)
    suggestions = word_list.suggestions.select_related("author")
    if may_edit(viewer, word_list):
        return suggestions.filter(author__is_suspended=False)
    return suggestions.filter(author=viewer)


def guests_box(code: str) -> WordBox:
    """Its code lets anyone drop words in, and read none."""
    box = WordBox.objects.filter(code__in=codes.well_formed(code), owner__is_suspended=False).first()
    if box is None:
        raise Http404
    return box


def require_box_owner(actor: User, box: WordBox) -> WordBox:
    if box.owner_id != contributor(actor).pk:
        raise Http404
    return box


def owned_box(code: str, user: User) -> WordBox:
    return require_box_owner(user, guests_box(code))


def require_box_reader(actor: User, box: WordBox) -> None:
    if require_box_owner(actor, box).is_surprise:
        raise PermissionDenied(_("The guests were promised that nobody reads these words before the game."))


def require_moderator(viewer: Viewer) -> None:
    if not is_moderator(viewer):
        raise PermissionDenied


def moderated_list(code: str, viewer: Viewer) -> WordList:
    require_moderator(viewer)
    word_list = _find(code)
    if not may_moderate(viewer, word_list):
        raise Http404
    return word_list


def _find(code: str) -> WordList:
    word_list = WordList.objects.select_related("owner").filter(code__in=codes.well_formed(code)).first()
    if word_list is None:
        raise Http404
    return word_list
