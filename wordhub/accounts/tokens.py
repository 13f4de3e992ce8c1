import secrets
from collections.abc import Iterable
from hashlib import sha256

from django.utils import timezone

from wordhub.accounts.models import ApiToken, User
from wordhub.runtime import disk


def digest(secret: str) -> str:
    # The secrets are 256 random bits, so a slow password hash would add nothing.
    return sha256(secret.encode()).hexdigest()


def issue_token(user: User, name: str) -> str:
    """Make a token and return its secret, which is not stored."""
    secret = f"wh_{secrets.token_urlsafe(32)}"
    ApiToken.objects.create(user=user, name=name, digest=digest(secret))
    return secret


@disk.using_reserve()
def revoke_token(user: User, token_id: int) -> bool:
    deleted, _ = user.tokens.filter(pk=token_id).delete()
    return bool(deleted)


def user_for_token(secret: str) -> User | None:
    found = ApiToken.objects.filter(digest=digest(secret), user__is_active=True)
    token = found.select_related("user").first()
    if token is None:
        return None
    if token.last_used_on != (today := timezone.localdate()):
        with disk.skipped_when_full():
            found.update(last_used_on=today)
    return token.user


def users_seen_today(offered: Iterable[str]) -> dict[str, User]:
    """By secret. Only reads, and leaves a token's first use of the day, or a refusal, to `user_for_token`."""
    by_digest = {digest(secret): secret for secret in offered}
    valid = ApiToken.objects.filter(user__is_active=True, user__is_suspended=False)
    found = valid.filter(digest__in=by_digest, last_used_on=timezone.localdate())
    return {by_digest[token.digest]: token.user for token in found.select_related("user")}
