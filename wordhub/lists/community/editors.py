"""Who edits a list: adding, inviting, removing and leaving, and handing the list over."""

from datetime import timedelta

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.http import Http404
from django.utils import timezone
from django.utils.translation import gettext as _

from wordhub.accounts.models import User
from wordhub.accounts.rates import require_within_limit
from wordhub.lists import access
from wordhub.lists.community.reactions import withdraw_own_rating
from wordhub.lists.models import Draft, Editor, EditorNotice, Invitation, WordList
from wordhub.lists.publishing.changes import changing
from wordhub.lists.storing.quota import bytes_used
from wordhub.runtime import disk
from wordhub.words.limits import MEGABYTE
from wordhub.words.messages import RefusalError, gettext_noop

MAX_EDITORS = 50
ADDED_AN_HOUR = 100
INVITATION_LASTS = timedelta(days=14)
NOTICES_LAST = timedelta(days=90)
Kind = EditorNotice.Kind


class NoSuchUserError(RefusalError):
    def __init__(self) -> None:
        super().__init__(gettext_noop("Nobody has that name. Check the spelling, or send them a link."))


def editors_of(word_list: WordList) -> QuerySet[Editor]:
    return word_list.editors.select_related("user").order_by("pk")


def add_editor(actor: User, word_list: WordList, name: str) -> None:
    with changing(word_list) as locked:
        access.require_owner(actor, locked)
        require_within_limit("add-editor", f"user:{actor.pk}", most=ADDED_AN_HOUR, seconds=3600)
        if not (user := _named(name).filter(is_suspended=False).first()):
            raise NoSuchUserError
        if user == actor:
            raise RefusalError(gettext_noop("You own this list, so you can edit it already."))
        if _admit(user, locked):
            _tell(user, locked, actor, Kind.ADDED)


@disk.using_reserve()
def remove_editor(actor: User, word_list: WordList, name: str) -> None:
    """The owner removes anyone, and an editor themselves."""
    with changing(word_list) as locked:
        editor = editors_of(locked).filter(user__in=_named(name)).first()
        if editor and editor.user == actor:
            _tell(locked.owner, locked, actor, Kind.LEFT)
        else:
            access.require_owner(actor, locked)
            if editor is None:
                return
            Invitation.objects.filter(word_list=locked).delete()  # or they could come back by it
            _tell(editor.user, locked, actor, Kind.REMOVED)
        Draft.objects.filter(owner=editor.user, target=locked).delete()
        editor.delete()


def invitation_of(word_list: WordList) -> Invitation | None:
    return _open_invitations().filter(word_list=word_list).first()


def invite(actor: User, word_list: WordList) -> Invitation:
    """The link that is open, or else a new one."""
    with changing(word_list) as locked:
        if invitation := invitation_of(access.require_owner(actor, locked)):
            return invitation
        Invitation.objects.filter(word_list=locked).delete()
        return Invitation.objects.create(word_list=locked, expires_at=timezone.now() + INVITATION_LASTS)


@disk.using_reserve()
def withdraw_invitation(actor: User, word_list: WordList) -> None:
    with changing(word_list) as locked:
        Invitation.objects.filter(word_list=access.require_owner(actor, locked)).delete()


def invited_to(secret: str) -> WordList:
    found = _open_invitations().select_related("word_list__owner").filter(secret=secret).first()
    if found is None or found.word_list.is_withheld:
        raise Http404
    return found.word_list


def accept_invitation(actor: User, secret: str) -> WordList:
    with changing(invited_to(secret)) as locked:
        invited_to(secret)  # again, since it may have been withdrawn meanwhile
        if not access.is_owner(access.contributor(actor), locked) and _admit(actor, locked):
            _tell(locked.owner, locked, actor, Kind.JOINED)
    return locked


def offer_list(actor: User, word_list: WordList, name: str) -> None:
    """To one of its editors, in place of any other. Nothing changes until they accept."""
    with changing(word_list) as locked:
        _check_may_change_hands(access.require_owner(actor, locked))
        heir = editors_of(locked).filter(user__in=_named(name), user__is_suspended=False).first()
        if heir is None:
            raise RefusalError(gettext_noop("A list can be handed only to one of its editors."))
        if not heir.is_offered_list:
            _end_offer(locked)
            locked.editors.filter(pk=heir.pk).update(is_offered_list=True)
            _tell(heir.user, locked, actor, Kind.OFFERED)


def end_offer(actor: User, word_list: WordList) -> None:
    """The owner withdraws it, or its receiver declines."""
    with changing(word_list) as locked:
        if _is_heir(actor, locked):
            _tell(locked.owner, locked, actor, Kind.DECLINED)
        else:
            access.require_owner(actor, locked)
        _end_offer(locked)


@transaction.atomic
def accept_list(actor: User, word_list: WordList) -> None:
    """The former owner stays as an editor. What moderators said of the list goes with it."""
    # Locking the accounts keeps a suspension or a deletion from missing this list.
    both = User.objects.select_for_update().filter(pk__in=[actor.pk, word_list.owner_id]).order_by("pk")
    if not (heir := {user.pk: user for user in both}.get(actor.pk)):
        raise PermissionDenied
    with changing(word_list) as locked:
        if not (_is_heir(heir, locked) and (former := locked.owner)):
            raise PermissionDenied(_("This list is not on offer to you."))
        _check_may_change_hands(locked)
        locked.editors.filter(user=heir).update(user=former, is_offered_list=False)
        Invitation.objects.filter(word_list=locked).delete()
        EditorNotice.objects.filter(word_list=locked, kind=Kind.OFFERED).delete()
        locked.owner = heir
        locked.save(update_fields=["owner"])
        if bytes_used(heir.pk) > settings.QUOTA_MEGABYTES * MEGABYTE:
            raise RefusalError(gettext_noop("You have no room for this list. Delete one of yours first."))
        _tell(former, locked, heir, Kind.ACCEPTED)
    withdraw_own_rating(heir, word_list)


def delete_expired() -> None:
    Invitation.objects.filter(expires_at__lte=timezone.now()).delete()
    EditorNotice.objects.filter(created_at__lt=timezone.now() - NOTICES_LAST).delete()


def _named(name: str) -> QuerySet[User]:
    return User.objects.filter(username__iexact=User.normalize_username(name.replace("\0", "").strip()))


def _open_invitations() -> QuerySet[Invitation]:
    return Invitation.objects.filter(expires_at__gt=timezone.now())


def _admit(user: User, word_list: WordList) -> bool:
    """Whether they are new."""
    if word_list.editors.filter(user=user).exists():
        return False
    if word_list.editors.count() >= MAX_EDITORS:
        raise RefusalError(gettext_noop("A list can have at most %(most)s editors."), most=MAX_EDITORS)
    word_list.editors.create(user=user)
    return True


def _is_heir(actor: User, word_list: WordList) -> bool:
    return access.require_editor(actor, word_list).editors.filter(user=actor, is_offered_list=True).exists()


def _end_offer(word_list: WordList) -> None:
    word_list.editors.update(is_offered_list=False)
    EditorNotice.objects.filter(word_list=word_list, kind=Kind.OFFERED).delete()


def _check_may_change_hands(word_list: WordList) -> None:
    """A refusal, and the right to appeal it, stay with the person who was told."""
    if word_list.taken_down or word_list.rejected_number == word_list.newest_number:
        raise RefusalError(gettext_noop("Mend what the moderators refused before you hand the list over."))


def _tell(user: User | None, word_list: WordList, actor: User, kind: Kind) -> None:
    """In place of the last from this person about this list, so that nobody can be flooded."""
    if user:
        user.editor_notices.filter(word_list=word_list, actor=actor).delete()
        user.editor_notices.create(word_list=word_list, actor=actor, kind=kind)
