import secrets

from allauth.account.forms import default_token_generator
from allauth.account.utils import user_pk_to_url_str
from django.contrib.auth.hashers import make_password
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.urls import reverse
from django.utils.translation import gettext as _

from wordhub.accounts.models import FounderInvitation, User
from wordhub.accounts.other_sites.connections import connected_sites
from wordhub.accounts.tokens import digest


def create_user(name: str, *, password: str | None = None, moderator: bool = False) -> User:
    """For operators, who may take the names that sign-up reserves."""
    user = User(
        username=User.normalize_username(name),
        password=make_password(password),
        is_moderator=moderator,
    )
    if User.objects.filter(username__iexact=user.username).exists():
        raise ValidationError(_("That username is taken."))
    user.full_clean()
    user.save()
    return user


def set_moderator(user: User, moderator: bool) -> None:
    user.is_moderator = moderator
    user.save(update_fields=["is_moderator"])


def begin_password_reset(user: User) -> None:
    """Gives a user without a password one that nobody knows, so that replacing it revokes their tokens.

    Not one who signs in through another site, who could then disconnect it and be locked out.
    """
    if not user.has_usable_password() and not connected_sites(user):
        user.set_password(secrets.token_urlsafe(32))
        user.save(update_fields=["password"])


def password_reset_path(user: User) -> str:
    key = default_token_generator.make_token(user)
    return reverse("account_reset_password_from_key", kwargs={"uidb36": user_pk_to_url_str(user), "key": key})


@transaction.atomic
def invite_founder() -> str | None:
    """The path of a new link that creates the first moderator, or None once the hub has one."""
    FounderInvitation.objects.all().delete()
    if _has_moderator():
        return None
    key = secrets.token_urlsafe(32)
    FounderInvitation.objects.create(digest=digest(key))
    return reverse("founder", args=[key])


def invitation_is_open(key: str) -> bool:
    return FounderInvitation.objects.filter(digest=digest(key)).exists() and not _has_moderator()


@transaction.atomic
def create_founder(key: str, username: str, password: str) -> User | None:
    """None unless the invitation is open. Of two who use it at once, only one deletes it."""
    if not invitation_is_open(key) or not FounderInvitation.objects.filter(digest=digest(key)).delete()[0]:
        return None
    return create_user(username, password=password, moderator=True)


def is_last_moderator(user: User) -> bool:
    return list(_moderators().values_list("pk", flat=True)[:2]) == [user.pk]


def _has_moderator() -> bool:
    return _moderators().exists()


def _moderators() -> QuerySet[User]:
    return User.objects.filter(is_moderator=True, is_suspended=False)
