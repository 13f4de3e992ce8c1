from collections.abc import Callable
from typing import Any

from allauth.account.utils import get_next_redirect_url
from allauth.core import ratelimit
from allauth.decorators import rate_limit
from allauth.socialaccount import forms as allauth_forms
from allauth.socialaccount import views as allauth_views
from allauth.socialaccount.adapter import get_adapter
from allauth.socialaccount.helpers import render_authentication_error
from allauth.socialaccount.models import SocialAccount
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from wordhub.accounts.forms import ExplainsEmail
from wordhub.accounts.other_sites import connections
from wordhub.accounts.other_sites.adapter import back_with
from wordhub.accounts.recent_sign_in import ask_again, is_recent
from wordhub.accounts.requests import SignedInRequest
from wordhub.runtime import disk
from wordhub.runtime.sign_in_sites import Site


@require_POST
def sign_in(request: HttpRequest, slug: str) -> HttpResponse:
    return _leave_for(request, _site(slug), "login")


@require_POST
@login_required
def connect(request: SignedInRequest, slug: str) -> HttpResponse:
    site = _site(slug)
    return _leave_for(request, site, "connect") if is_recent(request) else ask_again("account")


@require_POST
@login_required
def disconnect(request: SignedInRequest, slug: str) -> HttpResponse:
    site = _site(slug)
    if not is_recent(request):
        return ask_again("account")
    try:
        connections.disconnect(request.user, site)
    except ValidationError as error:
        return back_with(request, error.messages[0])
    messages.success(request, _("%(site)s no longer signs you in here.") % {"site": site.name})
    return redirect("account")


@never_cache
@require_safe
def callback(request: HttpRequest, slug: str) -> HttpResponse:
    provider = get_adapter().get_provider(request, _site(slug).slug)
    from allauth.socialaccount.providers.oauth2.views import OAuth2CallbackView

    view = OAuth2CallbackView.adapter_view(provider.get_oauth2_adapter(request))
    with disk.using_reserve():
        return _unless_it_fails(request, provider, lambda: view(request))


class NameForm(ExplainsEmail, allauth_forms.SignupForm):  # type: ignore[misc]
    pass


class PickName(allauth_views.SignupView):  # type: ignore[misc]
    form_class = NameForm
    template_name = "accounts/pick_name.html"

    def get_authenticated_redirect_url(self) -> str:
        return str(get_adapter().get_connect_redirect_url(self.request, None))

    def form_valid(self, form: NameForm) -> Any:
        account = self.sociallogin.account
        if SocialAccount.objects.filter(provider=account.provider, uid=account.uid).exists():
            return back_with(self.request, _("You have made an account meanwhile. Sign in to it."))
        return super().form_valid(form)


pick_name = never_cache(rate_limit(action="signup")(PickName.as_view()))


def _site(slug: str) -> Site:
    if slug not in settings.SIGN_IN_SITES:
        raise Http404
    return settings.SIGN_IN_SITES[slug]


def _leave_for(request: HttpRequest, site: Site, process: str) -> HttpResponse:
    if refusal := ratelimit.consume_or_429(request, action="login"):
        return refusal  # type: ignore[no-any-return]
    provider = get_adapter().get_provider(request, site.slug)
    # Someone who is signed in is being asked who they are, and the other site must not answer for them.
    options = provider.get_auth_params()
    if request.user.is_authenticated:
        options.setdefault("prompt", "login")

    def leave() -> HttpResponse:
        url = provider.redirect(request, process, get_next_redirect_url(request), auth_params=options).url
        # Not a 302: browsers hold a form's redirects to form-action, and a provider's own may lead anywhere.
        response = render(request, "accounts/leaving.html", {"site": site, "url": url})
        response["Refresh"] = f"0; url={url}"
        return response

    return _unless_it_fails(request, provider, leave)


def _unless_it_fails(request: HttpRequest, provider: Any, step: Callable[[], HttpResponse]) -> HttpResponse:
    try:
        return step()
    # What allauth lets through when a provider is away, or answers with something other than OpenID Connect.
    except (OSError, KeyError, AttributeError) as error:
        return render_authentication_error(request, provider, exception=error)  # type: ignore[no-any-return]
