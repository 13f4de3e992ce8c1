import logging
from typing import Any, NoReturn

from allauth.core.exceptions import ImmediateHttpResponse
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.models import SocialLogin
from django.conf import settings
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from wordhub.accounts.models import User
from wordhub.accounts.other_sites.connections import connected_sites

logger = logging.getLogger(__name__)


class OtherSitesAdapter(DefaultSocialAccountAdapter):  # type: ignore[misc]
    error_messages = DefaultSocialAccountAdapter.error_messages | {
        "email_taken": gettext_lazy("Another account has that address. Sign in to it, and connect %s there.")
    }

    def get_provider(self, request: HttpRequest, provider: str, client_id: str | None = None) -> Any:
        from wordhub.accounts.other_sites.providers import provider_for

        if provider not in settings.SIGN_IN_SITES:
            raise ValueError(provider)  # which makes allauth forget a sign-up that was begun with it
        return provider_for(request, settings.SIGN_IN_SITES[provider])

    def get_connect_redirect_url(self, request: HttpRequest, socialaccount: object) -> str:
        return reverse("account")

    def pre_social_login(self, request: HttpRequest, sociallogin: SocialLogin) -> None:
        # Otherwise these would wait in the session while a newcomer picks a name.
        sociallogin.token = None
        sociallogin.state.pop("id_token", None)
        if not request.user.is_authenticated or sociallogin.user == request.user:
            return
        site = settings.SIGN_IN_SITES[sociallogin.account.provider]
        if sociallogin.state["process"] != "connect" or site in connected_sites(request.user):
            _stop(
                request, _("That is not the %(site)s account that is connected here.") % {"site": site.name}
            )

    def save_user(self, request: HttpRequest, sociallogin: SocialLogin, form: Any = None) -> User:
        with transaction.atomic():
            user: User = super().save_user(request, sociallogin, form)
        return user

    def on_authentication_error(
        self, request: HttpRequest, provider: Any, error: str, exception: Exception | None, extra_context: Any
    ) -> NoReturn:
        names = {"site": provider.app.name}
        if request.GET.get("error") == "access_denied":
            _stop(request, _("You did not sign in with %(site)s. Nothing has changed.") % names)
        if extra_context.get("state") or exception:
            reason = exception or request.GET.get("error", "")[:50]
            logger.warning("Signing in with %s failed: %r", provider.app.provider_id, reason)
            advice = _("Signing in with %(site)s failed. If it fails again, tell whoever runs this hub.")
            _stop(request, advice % names)
        _stop(request, _("That sign-in took too long, or began in another browser. Try again."))


def back_with(request: HttpRequest, problem: str) -> HttpResponse:
    messages.error(request, problem)
    return redirect("account" if request.user.is_authenticated else "account_login")


def _stop(request: HttpRequest, problem: str) -> NoReturn:
    raise ImmediateHttpResponse(back_with(request, problem))
