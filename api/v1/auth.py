from typing import Any

from django.conf import settings
from django.utils.translation import gettext as _
from rest_framework.authentication import SessionAuthentication, TokenAuthentication
from rest_framework.exceptions import AuthenticationFailed, NotAuthenticated
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request

from wordhub.accounts.models import User
from wordhub.accounts.rates import address, require_within_limit
from wordhub.accounts.tokens import user_for_token


class BearerAuthentication(TokenAuthentication):
    keyword = "Bearer"

    def authenticate(self, request: Request) -> Any:
        try:
            return super().authenticate(request)
        except AuthenticationFailed:
            # REST framework throttles only those whom it has let in.
            require_within_limit("refused-token", address(request), most=settings.READS_PER_MINUTE)
            raise

    def authenticate_credentials(self, key: str) -> tuple[User, None]:
        user = user_for_token(key)
        if user is None:
            raise AuthenticationFailed(_("That token is unknown or revoked. Make one on your account page."))
        if user.is_suspended:
            raise AuthenticationFailed(
                _("Your account is suspended. Your notices say why, and how to appeal.")
            )
        return user, None


class CookieReads(SessionAuthentication):
    """Lets the hub's own pages read a signed-in user's lists. A cookie never authorises a write."""

    def authenticate(self, request: Request) -> Any:
        return super().authenticate(request) if request.method in SAFE_METHODS else None


def signed_in(request: Request) -> User:
    if not isinstance(request.user, User):
        raise NotAuthenticated(_("Send an API token as “Authorization: Bearer TOKEN”."))
    return request.user
