"""Following lists and authors. What a follower may see is decided as they read, never when it is stored."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import Exists, Max, OuterRef, Q, QuerySet
from django.http import Http404

from wordhub.accounts.models import User
from wordhub.lists import access
from wordhub.lists.models import Follow, Listing, PersonalFeed, Update, Version, WordList, new_secret
from wordhub.runtime import disk
from wordhub.words.messages import RefusalError, gettext_noop
from wordhub.words.terms import ADULT_AGE

MAX_FOLLOWED = 500
UPDATES_SHOWN = 50


@dataclass(frozen=True)
class News:
    update: Update
    version: Version  # what outsiders are served today, and so the only title that may be shown


def author_named(name: str) -> User:
    found = User.objects.filter(username__iexact=name.replace("\0", ""), is_suspended=False).first()
    if found is None:
        raise Http404
    return found


def follow_list(actor: User, code: str, wanted: bool) -> None:
    """One can stop following a list that one may no longer see."""
    if wanted or not actor.follows.filter(word_list__code=code.upper()).delete()[0]:
        word_list = access.served_version(code, actor).word_list
        _set(actor, wanted, word_list=word_list)


def follow_author(actor: User, name: str, wanted: bool) -> None:
    if wanted or not actor.follows.filter(author__username__iexact=name.replace("\0", "")).delete()[0]:
        if (author := author_named(name)) == actor and wanted:
            raise RefusalError(gettext_noop("You cannot follow yourself."))
        _set(actor, wanted, author=author)


def followed_versions(user: User) -> QuerySet[Version]:
    return (
        access.shared_versions()
        .filter(word_list__in=user.follows.values("word_list"))
        .order_by("search_title")
    )


def followed_authors(user: User) -> QuerySet[User]:
    return User.objects.filter(pk__in=user.follows.values("author"), is_suspended=False).order_by("username")


def list_updates(word_list: WordList) -> QuerySet[Update]:
    return Update.objects.filter(word_list=word_list)


def author_updates(author: User) -> QuerySet[Update]:
    return Update.objects.filter(_of_authors([author.pk]))


def followed_updates(user: User, *, unread: bool = False) -> QuerySet[Update]:
    """Since they began to follow, and without their own saves."""
    followed = list(user.follows.values_list("word_list", "author"))
    if not followed:
        return Update.objects.none()
    later = user.follows.filter(**{"read_up_to__lt" if unread else "began_after__lt": OuterRef("pk")})
    shared = access.shared_versions().filter(word_list__in=[pk for pk, _author in followed if pk])
    of_lists = Q(
        Exists(later.filter(word_list=OuterRef("word_list"))), word_list__in=shared.values("word_list")
    )
    of_authors = _of_authors([pk for _list, pk in followed if pk]) & Q(
        Exists(later.filter(author=OuterRef("word_list__owner")))
    )
    return Update.objects.filter(of_lists | of_authors).exclude(editor=user)


def news_of(updates: QuerySet[Update], most: int = UPDATES_SHOWN) -> list[News]:
    """The newest first, of the lists that outsiders are served."""
    latest = list(updates.order_by("-pk")[:most])
    versions = access.shared_versions().filter(word_list__in={update.word_list_id for update in latest})
    served = {version.word_list_id: version for version in versions}
    return [News(update, served[update.word_list_id]) for update in latest if update.word_list_id in served]


@disk.skipped_when_full()
def mark_read(user: User, last_update: int) -> None:
    user.follows.filter(read_up_to__lt=last_update).update(read_up_to=last_update)


def feed_of(user: User) -> PersonalFeed | None:
    return PersonalFeed.objects.filter(user=user).first()


@disk.using_reserve()
def renew_feed(user: User) -> PersonalFeed:
    """The old address stops working."""
    return PersonalFeed.objects.update_or_create(user=user, defaults={"secret": new_secret()})[0]


def _of_authors(ids: Iterable[int]) -> Q:
    """Only what the catalogue shows, since an unlisted list's code is its secret."""
    listed = Listing.objects.filter(owner__in=ids, min_age__lt=ADULT_AGE)
    return Q(in_catalogue=True, word_list__in=listed.values("word_list"))


def _set(actor: User, wanted: bool, **followed: User | WordList) -> None:
    if not wanted:
        actor.follows.filter(**followed).delete()
        return
    if actor.follows.exclude(**followed).count() >= MAX_FOLLOWED:
        _make_room(actor)
    last = Update.objects.aggregate(last=Max("pk", default=0))["last"]
    Follow.objects.get_or_create(user=actor, **followed, defaults={"began_after": last, "read_up_to": last})
    PersonalFeed.objects.get_or_create(user=actor)


def _make_room(actor: User) -> None:
    """Drops those that they can no longer see, and so could not drop themselves."""
    shown = Q(word_list__in=followed_versions(actor).values("word_list")) | Q(
        author__in=followed_authors(actor)
    )
    kept = list(actor.follows.filter(shown).values_list("pk", flat=True))
    if len(kept) >= MAX_FOLLOWED:
        raise RefusalError(
            gettext_noop("You can follow at most %(most)s lists and authors."), most=MAX_FOLLOWED
        )
    actor.follows.exclude(pk__in=kept).delete()
