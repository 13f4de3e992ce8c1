from contextlib import nullcontext

from allauth.account import views as allauth_views
from allauth.account.models import EmailAddress
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from wordhub.accounts import mail, services, tokens
from wordhub.accounts.forms import FounderForm, TokenForm
from wordhub.accounts.recent_sign_in import ask_again, is_recent
from wordhub.accounts.requests import SignedInRequest
from wordhub.runtime import disk


@never_cache
@login_required
def account(request: SignedInRequest) -> HttpResponse:
    form = TokenForm(request.POST if request.method == "POST" else None)
    secret = None
    if form.is_valid():
        secret = tokens.issue_token(request.user, form.cleaned_data["name"])
        form = TokenForm()
    context = {"form": form, "secret": secret, "tokens": request.user.tokens.all()}
    address = EmailAddress.objects.filter(user=request.user, verified=False).first()
    if settings.MAIL_URL and address:
        context |= {"unconfirmed": address, "mail_trouble": mail.trouble_for(address.email)}
    return render(request, "accounts/account.html", context)


@require_POST
@login_required
def revoke_token(request: SignedInRequest, token_id: int) -> HttpResponse:
    if not tokens.revoke_token(request.user, token_id):
        raise Http404
    messages.success(request, _("The token no longer works."))
    return redirect("account")


@never_cache
def founder(request: HttpRequest, key: str) -> HttpResponse:
    form = FounderForm(request.POST if request.method == "POST" else None)
    try:
        if form.is_valid() and (user := services.create_founder(key, **form.cleaned_data)):
            login(request, user)
            messages.success(request, _("You are this hub's first moderator."))
            return redirect("moderation:queue")
    except ValidationError as error:
        form.add_error("username", error.messages)
    if not services.invitation_is_open(key):
        return render(request, "accounts/founder_used.html", status=404)
    return render(request, "accounts/founder.html", {"form": form})


def sign_in(request: HttpRequest) -> HttpResponse:
    """Signing in notes the time, which must not fail it on a full disk."""
    with disk.using_reserve() if request.method == "POST" else nullcontext():
        response: HttpResponse = allauth_views.login(request)
    return response


@login_required
def sign_in_again(request: SignedInRequest) -> HttpResponse:
    if not request.user.has_usable_password():
        return render(request, "account/reauthenticate.html")
    response: HttpResponse = allauth_views.reauthenticate(request)
    return response


@login_required
def set_password(request: SignedInRequest) -> HttpResponse:
    if not request.user.has_usable_password() and not is_recent(request):
        return ask_again("account_set_password")
    response: HttpResponse = allauth_views.password_set(request)
    return response
